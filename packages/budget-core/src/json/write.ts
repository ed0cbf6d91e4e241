import { constants } from 'node:buffer';
import { BudgetError } from '../errors';
import { atOnce, type Work } from '../turns';
import { countPlain } from './count';
import { Plain, weigh, writePlain } from './plain';
import { RawJson } from './raw';
import type { JsonText } from './text';
import { type WriteOptions, writeAnyValue } from './write-any';

const COUNTING: WriteOptions = { onlyCounts: true };

/**
 * Writes what `JSON.stringify` would, except that nothing is silently emptied and no value throws.
 * Bytes become `{ base64 }`, a BigInt its digits in a string, a Map its entries, a Set its members, an
 * Error its name, message, own fields and inner errors, and a cycle's back-reference `"[Circular]"`.
 * Only JSON too long for any JavaScript string is refused, with `RESULT_TOO_LARGE`.
 */
export function toJson(value: unknown): string {
  return String(writeWithin(value, constants.MAX_STRING_LENGTH) ?? refuse());
}

/** The exact UTF-8 length of `toJson(value)`. Plain data is counted without being written. */
export function jsonBytes(value: unknown): number {
  const bytes = jsonBytesUpTo(value, constants.MAX_STRING_LENGTH);
  return bytes === Infinity ? refuse() : bytes;
}

/** The bytes of {@link toJson}, written with pauses. */
export function* writeJson(value: unknown): Work<readonly Buffer[]> {
  if (value instanceof RawJson) return value.pieces;
  return yield* ((yield* writeAnyValue(value, constants.MAX_STRING_LENGTH)) ?? refuse()).encode();
}

/** {@link jsonBytes}, counted with pauses. */
export function* countInSteps(value: unknown): Work<number> {
  return ((yield* writeAnyValue(value, constants.MAX_STRING_LENGTH, COUNTING)) ?? refuse()).bytes;
}

/**
 * Like {@link toJson}, but it gives `undefined` as soon as the JSON is sure to be over `maxBytes`.
 * What it does give may still be over, so the caller measures it.
 */
export function writeWithin(
  value: unknown,
  maxBytes: number,
  options?: WriteOptions,
): string | JsonText | undefined {
  let size = weigh([value], 0, maxBytes);
  // A weight is only an estimate.
  if (size > maxBytes) size = countPlain(value, maxBytes);
  if (size > maxBytes) return undefined;
  const json = size === Plain.No ? undefined : writePlain(value);
  return json ?? atOnce(writeAnyValue(value, maxBytes, options));
}

/** Like {@link jsonBytes}, but it stops at `maxBytes`, and gives `Infinity` for more. */
export function jsonBytesUpTo(value: unknown, maxBytes: number): number {
  let bytes = countPlain(value, maxBytes);
  if (bytes === Plain.No)
    bytes = atOnce(writeAnyValue(value, maxBytes, COUNTING))?.bytes ?? Infinity;
  return bytes > maxBytes ? Infinity : bytes;
}

function refuse(): never {
  throw new BudgetError('RESULT_TOO_LARGE', 'The value is too large to be written as JSON.');
}
