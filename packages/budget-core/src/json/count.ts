// Counts the JSON of plain data without writing it. That is two to five times as fast as `JSON.stringify`,
// and is what makes fitting records to a page fast.
import { countNumber } from './count-number';
import { countString } from './count-string';
import { hasToJson, isOrdinaryObject, mayHaveToJson, Plain } from './plain';
import { RawJson } from './raw';

// Records repeat their keys, so short ones are remembered. A key's slot is a hash of the lengths of
// its object's keys so far, which tells shapes apart without reading a character.
enum Keys {
  Slots = 2048,
}
const recentKeys: string[] = new Array(Keys.Slots).fill('');
const recentKeyBytes = new Uint8Array(Keys.Slots).fill(2);

/**
 * The exact UTF-8 length of plain data as JSON, or `Plain.No`. It stops at some number above `max` once
 * one array or object alone is over that. So going round a cycle never makes a value seem too large.
 */
export function countPlain(value: unknown, max: number): number {
  try {
    return countValue(value, 0, max);
  } catch {
    // A getter threw, which the writer handles.
    return Plain.No;
  }
}

function countValue(value: unknown, depth: number, max: number): number {
  if (typeof value === 'string') return value.length > max ? value.length : countString(value);
  if (typeof value === 'number') return countNumber(value);
  if (typeof value === 'boolean') return value ? 4 : 5;
  if (value === null || value === undefined) return 4;
  if (typeof value !== 'object' || depth > Plain.MaxDepth) return Plain.No;
  if (Array.isArray(value)) return countArray(value, depth + 1, max);
  if (hasToJson(value)) return Plain.No;
  if (isOrdinaryObject(value)) return countObject(value as Record<string, unknown>, depth + 1, max);
  return value instanceof RawJson ? value.byteLength : Plain.No;
}

function countArray(items: unknown[], depth: number, max: number): number {
  if (mayHaveToJson(items)) return Plain.No;
  let bytes = 1;
  for (let i = 0; i < items.length && bytes <= max; i++) {
    const itemBytes = countValue(items[i], depth, max);
    if (itemBytes === Plain.No) return Plain.No;
    bytes += itemBytes + 1;
  }
  return Math.max(bytes, 2);
}

function countObject(object: Record<string, unknown>, depth: number, max: number): number {
  let bytes = 1;
  let slot = 0;
  for (const key in object) {
    const field = object[key];
    // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 removes this check inside for-in, but not Object.hasOwn
    if (field === undefined || !Object.prototype.hasOwnProperty.call(object, key)) continue;
    const fieldBytes = countValue(field, depth, max);
    if (fieldBytes === Plain.No) return Plain.No;
    slot = (slot * 33 + key.length) & (Keys.Slots - 1);
    bytes += countKey(key, slot) + fieldBytes + 2;
    if (bytes > max) break;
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
