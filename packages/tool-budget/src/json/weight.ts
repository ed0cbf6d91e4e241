import { toJson, utf8Bytes } from '@x/budget-core';
import {
  countPlain,
  hasToJson,
  isOrdinaryObject,
  RawJson,
  STEP,
  writePlain,
} from '@x/budget-core/internal';
import { LongJson } from './long-json';

/** A cycle soon gets deeper than this. */
export const MAX_DEPTH = 64;

/** The bytes of the value's JSON, or `Infinity` if a glance shows that they are over `limit`. */
export function bytesUpTo(value: unknown, limit: number): number {
  return isHeavy(value, limit) ? Infinity : sentBytes(value);
}

/**
 * What a value costs if it passes untouched. An SDK then writes it with `JSON.stringify`, which spells a
 * Buffer as numbers, at several times the size of our base64.
 */
export function sentBytes(value: unknown): number {
  const plainBytes = countPlain(value, Infinity);
  if (plainBytes >= 0) return plainBytes;
  const json = toJson(value);
  const mayBeMore = json.length <= STEP && json.includes('{"base64":"');
  return Math.max(utf8Bytes(json), utf8Bytes((mayBeMore && writePlain(value)) || ''));
}

/** Whether the JSON is sure to be over `limit`, unless the value has a cycle. */
export function isHeavy(value: unknown, limit: number): boolean {
  try {
    return leastBytes(value, limit) > limit;
  } catch {
    // Only the writer itself knows what to make of a cycle, or of a getter that throws.
    return false;
  }
}

/** The fewest bytes that the value's JSON can have. It looks into no string, and stops once past `limit`. */
export function leastBytes(value: unknown, limit: number, depth = 0): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 1;
  if (value instanceof RawJson) {
    return value instanceof LongJson ? value.byteLength : value.bytes.length;
  }
  if (depth > MAX_DEPTH) throw new RangeError('The value is nested too deeply to be weighed.');
  // The JSON of a date, a map or an error is not simply that of its members.
  if (hasToJson(value) || !(Array.isArray(value) || isOrdinaryObject(value))) return 1;

  let weight = 1;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && weight <= limit; i++) {
      weight += 1 + leastBytes(value[i], limit - weight, depth + 1);
    }
    return weight;
  }
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field === undefined || typeof field === 'function' || typeof field === 'symbol') continue;
    weight += key.length + 4 + leastBytes(field, limit - weight, depth + 1);
    if (weight > limit) break;
  }
  return weight;
}
