// What to keep of nested data that breaks off. Nothing is made up but the closing brackets.
import { decodeText } from '@x/budget-core';
import { Byte, lineEnd, readString, skipValue } from '@x/budget-core/internal';
import { formatPath, type Step } from '../path';
import { notes } from '../wording';
import { isProseAfter, MAX_FRAME_BYTES, tidy } from './frame';
import type { JsonWriter } from './json-writer';

const LETTER_N = 0x6e;

/** A list or an object that has been opened, and not yet closed. */
export interface Level {
  /** The byte that closes it in the source. */
  closer: number;
  /** Where its opening bracket and its current key are in the output. */
  openedAt: number;
  keyAt: number;
  expectsKey: boolean;
  /** In Python, braces without keys are a set. */
  hasKeys: boolean;
  /** How many whole members it has, and where the last of them ends in the output and the source. */
  count: number;
  writtenEnd: number;
  sourceEnd: number;
}

export interface Salvage {
  /** Where what was kept ends in the source, and where the remains of the data do. */
  keptEnd: number;
  end: number;
  note: string;
}

/**
 * Closes the output after its last whole record, if the source breaks off at `breakAt` near its end.
 * The records are in the outermost list with several whole items, or else in the outermost part
 * whose whole members are most of the text. What is open around that part is closed too.
 */
export function closeCut(
  source: Buffer,
  breakAt: number,
  open: readonly Level[],
  writer: JsonWriter,
): Salvage | undefined {
  const stop = lineEnd(source, breakAt);
  const isInString = /["']/.test(source.toString('latin1', breakAt, breakAt + 1));
  if (source.length - (isInString ? stop : breakAt) > MAX_FRAME_BYTES) return undefined;

  const steps: Step[] = [];
  const close = (depth: number, keptEnd: number, kept: string): Salvage => {
    for (const { openedAt } of open.slice(0, depth).reverse()) {
      writer.close(openedAt);
    }
    // A remark on the cut, which may say how to get the rest, becomes the frame.
    const gap = source.subarray(0, stop).indexOf('\n\n', keptEnd);
    const lastLineEnd = gap < 0 ? stop : gap;
    const isRemark =
      source.length - lastLineEnd <= MAX_FRAME_BYTES &&
      isProseAfter(tidy(decodeText(source, lastLineEnd)));
    const end = isRemark ? lastLineEnd : source.length;
    const rest = decodeText(source, keptEnd, end);
    return { keptEnd, end, note: notes.cut(formatPath(steps), kept, rest) };
  };
  for (const [depth, level] of open.entries()) {
    const { openedAt, keyAt, count, sourceEnd } = level;
    const isList = writer.buffer[openedAt] === Byte.OpenBracket;
    if ((isList && count > 1) || sourceEnd * 2 > stop) {
      writer.length = level.writtenEnd;
      return close(depth + 1, sourceEnd, notes.wholeMembers(count, isList));
    }
    if (level.expectsKey) return undefined;
    steps.push(isList ? count : readString(writer.buffer, keyAt));
  }
  const kept = keptOfString(source.subarray(breakAt, stop));
  if (!kept || kept.length * 2 <= stop) return undefined;
  writer.copy(kept);
  writer.byte(Byte.Quote);
  return close(open.length, breakAt + kept.length, notes.beginningOfText);
}

/** A JSON string that lacks its end, up to its last whole line or else its last whole escape. */
function keptOfString(open: Buffer): Buffer | undefined {
  if (open[0] !== Byte.Quote) return undefined;
  let end = open.length;
  let lastLineEnd = 0;
  for (let at = open.indexOf(Byte.Backslash); at >= 0; at = open.indexOf(Byte.Backslash, at + 2)) {
    if (open[at + 1] === LETTER_N) lastLineEnd = at + 2;
    if (at + (open[at + 1] === Byte.LetterU ? 6 : 2) > open.length) end = Math.min(end, at);
  }
  const kept = open.subarray(0, lastLineEnd * 2 > end ? lastLineEnd : end);
  const closed = Buffer.concat([kept, Buffer.of(Byte.Quote)]);
  return skipValue(closed, 0) === closed.length ? kept : undefined;
}
