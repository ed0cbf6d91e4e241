// What a value costs if it passes untouched. An SDK then writes it with `JSON.stringify`, which spells a
// Buffer as numbers, at several times the size of our base64.
import { utf8Bytes } from '@x/budget-core';
import {
  countInSteps,
  countPlain,
  STEP,
  type Work,
  writePlain,
  writeWithin,
} from '@x/budget-core/internal';

/** The value's bytes, or `Infinity` once they are known to be over `limit`. */
export function bytesUpTo(value: unknown, limit: number): number {
  const plainBytes = countPlain(value, limit);
  if (plainBytes >= 0) return plainBytes > limit ? Infinity : plainBytes;
  const json = writeWithin(value, limit)?.toString();
  if (json === undefined) return Infinity;
  const sent = json.includes('{"base64":"') ? writePlain(value) : undefined;
  return Math.max(utf8Bytes(json), utf8Bytes(sent ?? ''));
}

/** The bytes of a value of any size. Beyond one step it is over any budget, so base64 is near enough. */
export function* countJson(value: unknown): Work<number> {
  const bytes = bytesUpTo(value, STEP);
  return bytes < Infinity ? bytes : yield* countInSteps(value);
}
