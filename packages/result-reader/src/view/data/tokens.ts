// Compares pieces of a JSON text where they stand, four bytes at a time. To make a string of each
// one would take several times as long as parsing the text.
import type { ByteRange } from '@x/budget-core';

/** Whether the text from `start` to `end` is spelled like the token. */
export function isSame(json: DataView, token: ByteRange, start: number, end: number): boolean {
  return token.end - token.start === end - start && standsAt(json, token, start);
}

/** Whether the token's bytes come again from `at` on, where the text must have room for them. */
export function standsAt(json: DataView, { start, end }: ByteRange, at: number): boolean {
  const shift = at - start;
  if (end - start < 4) {
    for (let i = start; i < end; i++)
      if (json.getUint8(i) !== json.getUint8(i + shift)) return false;
    return true;
  }
  for (let i = start; i < end - 4; i += 4) {
    if (json.getInt32(i, true) !== json.getInt32(i + shift, true)) return false;
  }
  return json.getInt32(end - 4, true) === json.getInt32(end - 4 + shift, true);
}

/** A hash from 0 to 255. Multiplying by 2³² over the golden ratio carries every bit into the top ones. */
export function hashOf(json: DataView, start: number, end: number): number {
  let sum = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) sum = Math.imul(sum ^ json.getInt32(at, true), 0x9e3779b1);
  for (; at < end; at++) sum = Math.imul(sum ^ json.getUint8(at), 0x9e3779b1);
  return sum >>> 24;
}
