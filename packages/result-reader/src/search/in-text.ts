import { decodeText } from '@x/budget-core';
import { characterStart } from '@x/budget-core/internal';
import { MIB } from '../limits';
import { bytePositions } from '../positions';
import { eachMatch } from './hits';
import { HYPHEN_WRAPS, type Literal, mayHyphenate } from './literal';
import type { Pattern } from './patterns';

/** A scan pauses after each so many bytes, so that other calls can run. */
const TURN_BYTES = MIB;
/** Where candidates lie close together, this much is decoded at once. */
const STRIDE_BYTES = 32 * 1024;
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
): Generator<void> {
  /** Visits those that begin before `limit`, and gives the place from which to go on. */
  const scan = (start: number, limit: number, end: number): number => {
    const decoded = decodeText(text, start, end);
    const limitIndex = decoded.length - decodeText(text, limit, end).length;
    let byteAt: ((index: number) => number) | undefined;
    const placeOf = (index: number): number => {
      byteAt ??= bytePositions(decoded);
      return start + byteAt(index);
    };
    let lastEnd = 0;
    eachMatch(decoded, regex, (from, to) => {
      if (from >= limitIndex && limit < end) return;
      lastEnd = to;
      if (wants()) take(placeOf(from), placeOf(to));
    });
    return lastEnd > limitIndex ? placeOf(lastEnd) : limit;
  };
  if (!literal) {
    if (text.length > 0) scan(0, text.length, text.length);
    return;
  }

  const reach = literal.maxBytes;
  const word = rarestWord(text, literal);
  const signs = word ? [word, ...(mayHyphenate(word) ? HYPHEN_WRAPS : [])] : [''];
  const edge = (at: number): number => characterStart(text, Math.min(at, text.length));
  let from = 0;
  for (let turn = 0; turn < text.length; turn += TURN_BYTES) {
    if (turn > 0) yield;
    const stop = Math.min(text.length, turn + TURN_BYTES);
    const piece = text.subarray(0, stop + reach);
    let places = signs.map(() => -1);
    while (from < stop) {
      const first = Math.max(from, turn);
      places = places.map((place, index) => {
        const found = place < first ? piece.indexOf(signs[index] as string, first) : place;
        return found < 0 ? Infinity : found;
      });
      const at = Math.min(...places);
      if (at >= stop) break;
      const limit = edge(at + (at - from < reach + 256 ? STRIDE_BYTES : 4));
      from = scan(Math.max(from, edge(Math.max(0, at - reach))), limit, edge(limit + reach + 4));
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
