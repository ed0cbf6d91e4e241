import { decodeText } from '@x/budget-core';
import { characterStart, type Work } from '@x/budget-core/internal';
import { MIB } from '../limits';
import { bytePositions } from '../positions';
import { eachMatch } from './hits';
import { HYPHEN_WRAPS, type Literal, LOOK_BACK_BYTES } from './literal';
import type { Pattern } from './patterns';

/** A scan pauses after each so many bytes that it skips, so that other calls can run. */
const TURN_BYTES = MIB;
/** Where the literal's word comes again this soon, more will follow, so a long stride is decoded at once. */
const DENSE_BYTES = 256;
const STRIDE_BYTES = 16 * 1024;
const MAX_CHARACTER_BYTES = 4;
const SAMPLE_BYTES = 8 * 1024;

/** Takes a match. Its place in bytes costs time, and so is worked out only if `wants` says so. */
interface Visitor {
  wants(): boolean;
  take(start: number, end: number): void;
}

/** Visits the matches in clean text. A literal's regex runs only near its rarest word. */
export function* findInText(
  text: Buffer,
  { regex, literal }: Pattern,
  { wants, take }: Visitor,
): Work<void> {
  /** Visits those that begin before `limit`, and gives the place from which to go on. */
  const scan = (start: number, limit: number, end: number): number => {
    const base = characterStart(text, Math.max(0, start - LOOK_BACK_BYTES));
    const decoded = decodeText(text, base, end);
    const limitIndex = decoded.length - decodeText(text, limit, end).length;
    let byteAt: ((index: number) => number) | undefined;
    const placeOf = (index: number): number => {
      byteAt ??= bytePositions(decoded);
      return base + byteAt(index);
    };
    let lastEnd = 0;
    const visit = (from: number, to: number): void => {
      if (from >= limitIndex && limit < end) return;
      lastEnd = to;
      if (wants()) take(placeOf(from), placeOf(to));
    };
    eachMatch(decoded, regex, visit, decodeText(text, base, start).length);
    return lastEnd > limitIndex ? placeOf(lastEnd) : limit;
  };
  if (!literal) {
    if (text.length > 0) scan(0, text.length, text.length);
    return;
  }

  const reach = literal.maxBytes;
  const word = rarestWord(text, literal);
  const signs = word ? [word, ...(literal.hyphenable.includes(word) ? HYPHEN_WRAPS : [])] : [''];
  const edge = (at: number): number => characterStart(text, Math.min(at, text.length));
  let from = 0;
  for (let turn = 0; turn < text.length; turn += TURN_BYTES) {
    if (turn > 0) yield;
    const stop = Math.min(text.length, turn + TURN_BYTES);
    const piece = text.subarray(0, stop + reach);
    const places = signs.map(() => -1);
    const nextPlace = (sign: string, index: number): number => {
      const first = Math.max(from, turn);
      const place = (places[index] as number) < first ? piece.indexOf(sign, first) : places[index];
      places[index] = place === -1 ? Infinity : (place as number);
      return places[index];
    };
    while (from < stop) {
      const isDense = nextPlace(signs[0] as string, 0) - from < DENSE_BYTES + 4 * reach;
      const at = isDense ? from : Math.min(...signs.map(nextPlace));
      if (at >= stop) break;
      if (isDense && from > 0) yield;
      const limit = edge(at + (isDense ? STRIDE_BYTES : MAX_CHARACTER_BYTES));
      from = scan(
        Math.max(from, edge(Math.max(0, at - reach))),
        limit,
        edge(limit + reach + MAX_CHARACTER_BYTES),
      );
    }
  }
}

/** The word of a literal that is rarest at the beginning of a text, or of those the longest. */
export function rarestWord(text: Buffer, { words }: Literal): string | undefined {
  if (words.length < 2) return words[0];
  const sample = text.toString('latin1', 0, SAMPLE_BYTES);
  const costOf = (word: string): number => sample.split(word).length + 1 / word.length;
  return words.reduce((best, word) => (costOf(word) < costOf(best) ? word : best));
}
