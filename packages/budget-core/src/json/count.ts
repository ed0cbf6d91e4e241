import { utf8Bytes } from '../utf8';
import { countNumber } from './count-number';
import { countString } from './count-string';
import { RawJson } from './raw';
import { Depth, hasToJson, isOrdinaryObject, mayHaveToJson, toJson } from './write';

enum Count {
  NotPlain = -1,
}

// Records repeat their keys, so short ones are remembered. A key's slot is a hash of the lengths of
// its object's keys so far, which tells shapes apart without reading a character.
enum Keys {
  Slots = 2048,
}
const recentKeys: string[] = new Array(Keys.Slots).fill('');
const recentKeyBytes = new Uint8Array(Keys.Slots).fill(2);

/** The exact UTF-8 length of `toJson(value)`. Plain data is counted without being written. */
export function jsonBytes(value: unknown): number {
  return jsonBytesUpTo(value, Infinity);
}

/** As {@link jsonBytes} if that is at most `maxBytes`. Otherwise it may stop at any larger number. */
export function jsonBytesUpTo(value: unknown, maxBytes: number): number {
  try {
    const bytes = addValue(0, value, 0, maxBytes);
    if (bytes !== Count.NotPlain) return bytes;
  } catch {
    // A getter threw, which the writer handles.
  }
  return utf8Bytes(toJson(value));
}

function addValue(sum: number, value: unknown, depth: number, maxBytes: number): number {
  if (typeof value === 'string') return sum + countString(value);
  if (typeof value === 'number') return sum + countNumber(value);
  if (typeof value === 'boolean') return sum + (value ? 4 : 5);
  if (value === null || value === undefined) return sum + 4;
  if (typeof value !== 'object' || depth > Depth.MaxPlain) return Count.NotPlain;
  if (Array.isArray(value)) return addArray(sum, value, depth + 1, maxBytes);
  if (hasToJson(value)) return Count.NotPlain;
  if (isOrdinaryObject(value)) return addObject(sum, value, depth + 1, maxBytes);
  return value instanceof RawJson ? sum + value.bytes.length : Count.NotPlain;
}

function addArray(sum: number, items: unknown[], depth: number, maxBytes: number): number {
  if (mayHaveToJson(items)) return Count.NotPlain;
  let bytes = sum;
  for (let i = 0; i < items.length; i++) {
    // Before each item stands a comma, or the opening bracket.
    bytes = addValue(bytes + 1, items[i], depth, maxBytes);
    if (bytes === Count.NotPlain || bytes > maxBytes) return bytes;
  }
  return Math.max(bytes + 1, sum + 2);
}

function addObject(sum: number, object: object, depth: number, maxBytes: number): number {
  let bytes = sum;
  let slot = 0;
  for (const key in object) {
    const field = (object as Record<string, unknown>)[key];
    // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 removes this check inside for-in, but not Object.hasOwn
    if (field === undefined || !Object.prototype.hasOwnProperty.call(object, key)) continue;
    slot = (slot * 33 + key.length) & (Keys.Slots - 1);
    bytes = addValue(bytes + countKey(key, slot) + 2, field, depth, maxBytes);
    if (bytes === Count.NotPlain || bytes > maxBytes) return bytes;
  }
  return Math.max(bytes + 1, sum + 2);
}

function countKey(key: string, slot: number): number {
  if (recentKeys[slot] === key) return recentKeyBytes[slot] as number;
  const bytes = countString(key);
  if (bytes <= 0xff) {
    recentKeys[slot] = key;
    recentKeyBytes[slot] = bytes;
  }
  return bytes;
}
