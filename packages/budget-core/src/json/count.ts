import { utf8Bytes } from '../utf8';
import { RawJson } from './raw';
import { hasToJson, isPlainObject, MAX_PLAIN_DEPTH, toJson } from './write';

const NOT_PLAIN = -1;

/** From this length on, the engine's own scans beat a loop over characters. */
const LONG_STRING = 48;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what JSON escapes
const NEEDS_ESCAPE = /["\\\0-\x1f]/;

/** How many bytes JSON's escape adds to each ASCII character. */
const ESCAPE_BYTES = Uint8Array.from(
  { length: 0x80 },
  (_, code) => JSON.stringify(String.fromCharCode(code)).length - 3,
);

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
  if (typeof value !== 'object' || depth > MAX_PLAIN_DEPTH || hasToJson(value)) return NOT_PLAIN;
  if (Array.isArray(value)) return countArray(value, depth + 1);
  if (isPlainObject(value)) return countObject(value, depth + 1);
  return value instanceof RawJson ? value.bytes.length : NOT_PLAIN;
}

function countArray(items: unknown[], depth: number): number {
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
  for (const key in object) {
    const field = object[key];
    // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 removes this check inside for-in, but not Object.hasOwn
    if (field === undefined || !Object.prototype.hasOwnProperty.call(object, key)) continue;
    const fieldBytes = countValue(field, depth);
    if (fieldBytes === NOT_PLAIN) return NOT_PLAIN;
    bytes += countString(key) + fieldBytes + 2;
  }
  return Math.max(bytes, 2);
}

function countNumber(value: number): number {
  if ((value | 0) !== value) return Number.isFinite(value) ? String(value).length : 4;
  const size = Math.abs(value);
  let bytes = value < 0 ? 2 : 1;
  for (let power = 10; power <= size; power *= 10) bytes++;
  return bytes;
}

function countString(text: string): number {
  const { length } = text;
  if (length >= LONG_STRING && !NEEDS_ESCAPE.test(text) && text.isWellFormed()) {
    return utf8Bytes(text) + 2;
  }
  let bytes = length + 2;
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x80) bytes += ESCAPE_BYTES[code] as number;
    else if (code < 0x800) bytes += 1;
    else if ((code & 0xf800) !== 0xd800) bytes += 2;
    else if (code < 0xdc00 && i + 1 < length && (text.charCodeAt(i + 1) & 0xfc00) === 0xdc00) {
      bytes += 2;
      i++;
    } else bytes += 5;
  }
  return bytes;
}
