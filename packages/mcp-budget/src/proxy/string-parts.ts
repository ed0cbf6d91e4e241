// Decodes a long JSON string part by part, while the rest of it is still on its way.
import { Byte, INVALID, skipString, unescapeString } from '@x/budget-core/internal';

export const LONGEST_ESCAPE: number = '\\u0000'.length;
const HIGH_SURROGATE = /^\\ud[89ab]/i;

interface Decoded {
  text: Buffer;
  /** How much of the part belongs to the string, or `INVALID` if that is damaged. */
  end: number;
  /** Whether the closing quote was in the part. */
  isLast: boolean;
}

/** `part` begins and ends between two characters or escapes, or inside a character's bytes. */
export function decodePart(part: Buffer): Decoded {
  const literal = quoted(part);
  // Latin-1 hands each byte through, and the engine's parser is twice as fast as our scanners.
  const spelled = literal.toString('latin1');
  if (!spelled.includes('\\u')) {
    try {
      const text = Buffer.from(JSON.parse(spelled), 'latin1');
      return { text, end: part.length, isLast: false };
    } catch {
      // The string ends here, or is damaged.
    }
  }
  const end = skipString(literal, 0);
  if (end === INVALID) return { text: Buffer.alloc(0), end, isLast: false };
  const isLast = end < literal.length;
  const text = unescapeString(literal.subarray(0, end));
  return { text, end: isLast ? end - 1 : part.length, isLast };
}

let scratch = Buffer.alloc(0);

/** Valid until the next call. A new buffer for each part would keep the garbage collector busy. */
function quoted(part: Buffer): Buffer {
  if (scratch.length < part.length + 2) scratch = Buffer.allocUnsafeSlow(part.length + 2);
  scratch[0] = Byte.Quote;
  scratch[part.copy(scratch, 1) + 1] = Byte.Quote;
  return scratch.subarray(0, part.length + 2);
}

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
