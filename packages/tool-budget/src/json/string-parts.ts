// A long JSON string is decoded part by part: in steps, or while the rest is still on its way.
import { Byte } from '@x/budget-core/internal';

export const LONGEST_ESCAPE: number = '\\u0000'.length;
const HIGH_SURROGATE = /^\\ud[89ab]/i;

/** The chunk's end, or the start of an escape or a surrogate pair that it may cut. */
export function wholeEscapesEnd(chunk: Buffer, from: number): number {
  const startsEscape = (at: number): boolean => {
    let run = 0;
    while (at - run >= from && chunk[at - run] === Byte.Backslash) run++;
    return run % 2 === 1;
  };
  let last = chunk.length - 1;
  const first = Math.max(from, chunk.length - LONGEST_ESCAPE);
  while (last >= first && chunk[last] !== Byte.Backslash) last--;
  if (last < first || !startsEscape(last) || chunk.includes(Byte.Quote, last + 2)) {
    return chunk.length;
  }
  const before = last - LONGEST_ESCAPE;
  const isPaired =
    startsEscape(before) && HIGH_SURROGATE.test(chunk.toString('latin1', before, last));
  return isPaired ? before : last;
}
