// Finds JSON values in bytes without building them, so digits and key order stay as written.
// Each `skip` function returns the position after what it skipped, or INVALID.
import { contentStart } from '../utf8';
import { Byte, isOpener, isSpace } from './syntax';

/** What a scan returns for input that `JSON.parse` would reject. */
export const INVALID = -1;

/** In ASCII, each closing bracket comes two after its opening one. */
const OPENER_TO_CLOSER = 2;

const TRUE = Buffer.from('true');
const FALSE = Buffer.from('false');
const NULL = Buffer.from('null');

const SHORT_ESCAPES = byteSet('"\\/bfnrt');
export const HEX_DIGITS: Uint8Array = byteSet('0123456789abcdefABCDEF');

/** Reused by every scan, which saves an allocation per value. Deeper input gets a larger copy. */
const sharedClosers = new Uint8Array(256);

/** Skips one value of any depth, checking its syntax. `from` is its first byte. */
export function skipValue(bytes: Buffer, from: number): number {
  let closers = sharedClosers;
  let depth = 0;
  let at = from;
  for (;;) {
    const first = bytes[at] ?? 0;
    if (first === Byte.Quote) at = skipString(bytes, at);
    else if (!isOpener(first)) at = skipScalar(bytes, at);
    else {
      at = skipSpace(bytes, at + 1);
      if (bytes[at] !== first + OPENER_TO_CLOSER) {
        if (depth === closers.length) closers = doubled(closers);
        closers[depth++] = first + OPENER_TO_CLOSER;
        if (first === Byte.OpenBrace) at = skipKey(bytes, at);
        if (at === INVALID) return INVALID;
        continue;
      }
      at++;
    }
    if (at === INVALID) return INVALID;

    for (; depth > 0; depth--, at++) {
      at = skipSpace(bytes, at);
      if (bytes[at] !== closers[depth - 1]) break;
    }
    if (depth === 0) return at;
    if (bytes[at] !== Byte.Comma) return INVALID;
    at = skipSpace(bytes, at + 1);
    if (closers[depth - 1] === Byte.CloseBrace) at = skipKey(bytes, at);
    if (at === INVALID) return INVALID;
  }
}

/**
 * Skips the array or object at `from`, letting `skipChild` skip each value in it. In an object
 * `start` is where the key begins; in an array it equals `valueStart`.
 */
export function skipChildren(
  bytes: Buffer,
  from: number,
  skipChild: (start: number, valueStart: number) => number,
): number {
  const closer = (bytes[from] ?? 0) + OPENER_TO_CLOSER;
  let at = skipSpace(bytes, from + 1);
  if (bytes[at] === closer) return at + 1;
  for (;;) {
    const valueStart = closer === Byte.CloseBrace ? skipKey(bytes, at) : at;
    const end = valueStart === INVALID ? INVALID : skipChild(at, valueStart);
    if (end === INVALID) return INVALID;
    at = skipSpace(bytes, end);
    if (bytes[at] === closer) return at + 1;
    if (bytes[at] !== Byte.Comma) return INVALID;
    at = skipSpace(bytes, at + 1);
  }
}

/** Skips whitespace. */
export function skipSpace(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && (bytes[at] as number) <= Byte.Space && isSpace(bytes[at])) at++;
  return at;
}

/** The first byte of the first value in JSON text, past a byte order mark and whitespace. */
export function rootStart(json: Buffer): number {
  return skipSpace(json, contentStart(json));
}

/** The value without the space around it, if the bytes are exactly one JSON value. */
export function onlyValue(bytes: Buffer): Buffer | undefined {
  const start = rootStart(bytes);
  const end = skipValue(bytes, start);
  const isAlone = end !== INVALID && skipSpace(bytes, end) === bytes.length;
  return isAlone ? bytes.subarray(start, end) : undefined;
}

/** Skips a key and its colon, up to the first byte of the value. */
export function skipKey(bytes: Buffer, from: number): number {
  const end = bytes[from] === Byte.Quote ? skipString(bytes, from) : INVALID;
  if (end === INVALID) return INVALID;
  const colon = skipSpace(bytes, end);
  return bytes[colon] === Byte.Colon ? skipSpace(bytes, colon + 1) : INVALID;
}

/** Skips the string whose opening quote is at `from`. */
export function skipString(bytes: Buffer, from: number): number {
  const { length } = bytes;
  for (let at = from + 1; at < length; at++) {
    const byte = bytes[at] as number;
    // Each of these tests nearly always goes one way. A shortcut for letters would be mispredicted.
    if (byte === Byte.Quote) return at + 1;
    if (byte < Byte.Space) return INVALID;
    if (byte !== Byte.Backslash) continue;

    if (SHORT_ESCAPES[bytes[++at] ?? 0]) continue;
    if (bytes[at] !== Byte.LetterU) return INVALID;
    for (let digit = 0; digit < 4; digit++) if (!HEX_DIGITS[bytes[++at] ?? 0]) return INVALID;
  }
  return INVALID;
}

function skipScalar(bytes: Buffer, from: number): number {
  const first = bytes[from];
  if (first === 0x74) return skipWord(bytes, from, TRUE);
  if (first === 0x66) return skipWord(bytes, from, FALSE);
  if (first === 0x6e) return skipWord(bytes, from, NULL);

  // -? (0 | digits) (. digits)? ([eE] [+-]? digits)?
  let at = first === 0x2d ? from + 1 : from;
  at = bytes[at] === 0x30 ? at + 1 : skipDigits(bytes, at);
  if (at !== INVALID && bytes[at] === 0x2e) at = skipDigits(bytes, at + 1);
  if (at !== INVALID && (bytes[at] === 0x65 || bytes[at] === 0x45)) {
    const isSigned = bytes[at + 1] === 0x2b || bytes[at + 1] === 0x2d;
    at = skipDigits(bytes, at + (isSigned ? 2 : 1));
  }
  return at;
}

function skipDigits(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && (bytes[at] as number) >= 0x30 && (bytes[at] as number) <= 0x39) at++;
  return at === from ? INVALID : at;
}

function skipWord(bytes: Buffer, from: number, word: Buffer): number {
  for (let i = 1; i < word.length; i++) if (bytes[from + i] !== word[i]) return INVALID;
  return from + word.length;
}

function byteSet(characters: string): Uint8Array {
  const set = new Uint8Array(256);
  for (const byte of Buffer.from(characters)) set[byte] = 1;
  return set;
}

function doubled(stack: Uint8Array): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(stack.length * 2);
  larger.set(stack);
  return larger;
}
