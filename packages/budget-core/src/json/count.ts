import { utf8Bytes } from '../utf8';
import { countNumber } from './count-number';
import { countString } from './count-string';
import { RawJson } from './raw';
import { hasToJson, isOrdinaryObject, MAX_PLAIN_DEPTH, mayHaveToJson, toJson } from './write';

const NOT_PLAIN = -1;

// Records repeat their keys, so the last short key at each depth and position is remembered.
const KEY_SLOTS = 512;
const recentKeys: string[] = new Array(KEY_SLOTS).fill('');
const recentKeyBytes = new Uint8Array(KEY_SLOTS).fill(2);

/** The exact UTF-8 length of `toJson(value)`. Plain data is counted without being written. */
export function jsonBytes(value: unknown): number {
  try {
    const bytes = countValue(value, 0);
    if (bytes !== NOT_PLAIN) return bytes;
  } catch {
    // A getter threw, which the writer handles.
  }
  return utf8Bytes(toJson(value));
}

function countValue(value: unknown, depth: number): number {
  if (typeof value === 'string') return countString(value);
  if (typeof value === 'number') return countNumber(value);
  if (typeof value === 'boolean') return value ? 4 : 5;
  if (value === null || value === undefined) return 4;
  if (typeof value !== 'object' || depth > MAX_PLAIN_DEPTH) return NOT_PLAIN;
  if (Array.isArray(value)) return countArray(value, depth + 1);
  if (hasToJson(value)) return NOT_PLAIN;
  if (isOrdinaryObject(value)) return countObject(value as Record<string, unknown>, depth + 1);
  return value instanceof RawJson ? value.bytes.length : NOT_PLAIN;
}

function countArray(items: unknown[], depth: number): number {
  if (mayHaveToJson(items)) return NOT_PLAIN;
  let bytes = 1;
  for (let i = 0; i < items.length; i++) {
    const itemBytes = countValue(items[i], depth);
    if (itemBytes === NOT_PLAIN) return NOT_PLAIN;
    bytes += itemBytes + 1;
  }
  return Math.max(bytes, 2);
}

function countObject(object: Record<string, unknown>, depth: number): number {
  let bytes = 1;
  let slot = depth * 64;
  for (const key in object) {
    const field = object[key];
    // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 removes this check inside for-in, but not Object.hasOwn
    if (field === undefined || !Object.prototype.hasOwnProperty.call(object, key)) continue;
    const fieldBytes = countValue(field, depth);
    if (fieldBytes === NOT_PLAIN) return NOT_PLAIN;
    bytes += countKey(key, slot++ & (KEY_SLOTS - 1)) + fieldBytes + 2;
  }
  return Math.max(bytes, 2);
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
