import { constants } from 'node:buffer';
import { BudgetError } from '../errors';
import { countPlain } from './count';
import { Plain, weigh } from './plain';
import type { JsonText } from './text';
import { writeAnyValue } from './write-any';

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

/**
 * Like {@link toJson}, but it gives `undefined` as soon as the JSON is sure to be over `maxBytes`.
 * What it does give has yet to be measured.
 */
export function writeWithin(value: unknown, maxBytes: number): string | JsonText | undefined {
  let size = weigh(value, maxBytes);
  // A weight is only an estimate.
  if (size > maxBytes) size = countPlain(value, maxBytes);
  if (size > maxBytes) return undefined;
  return (size === Plain.No ? undefined : writePlain(value)) ?? writeAnyValue(value, maxBytes);
}

/** Like {@link jsonBytes}, but it stops at `maxBytes`. Any number above that means "too large". */
export function jsonBytesUpTo(value: unknown, maxBytes: number): number {
  const bytes = countPlain(value, maxBytes);
  if (bytes === Plain.No) return writeAnyValue(value, maxBytes)?.bytes ?? Infinity;
  return bytes > maxBytes ? Infinity : bytes;
}

/** The JSON of a value that was weighed as plain, unless a getter throws this time. */
export function writePlain(value: unknown): string | undefined {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    return undefined;
  }
}

function refuse(): never {
  throw new BudgetError('RESULT_TOO_LARGE', 'The value is too large to be written as JSON.');
}
