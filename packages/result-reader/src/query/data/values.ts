// Reads JSON values where they stand in a buffer, and gives them the meaning that they have in jq.
import { isUtf8 } from 'node:buffer';
import { decodeText } from '@x/budget-core';
import { Byte, skipChildren, skipSpace, skipString, skipValue } from '@x/budget-core/internal';
import { mendJson } from '../../document/compact';

/** Stands for the place of a value whose key is missing, and which jq reads as null. */
export const MISSING = -1;

/** A string is its UTF-8 bytes, one to a character, so that `<` orders strings as jq does. */
export type Scalar = null | boolean | number | string;

/** Two different decimals of up to this many digits never round to the same double. */
const MAX_EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: MAX_EXACT_DIGITS + 1 }, (_, n) => Number(`1e${n}`));

export function isNullAt(json: Buffer, at: number): boolean {
  return at === MISSING || json[at] === 0x6e;
}

/** The value at `at`, unless it is an array, an object, or a number that a double may not hold. */
export function scalarAt(json: Buffer, at: number): Scalar | undefined {
  if (isNullAt(json, at)) return null;
  const first = json[at];
  if (first === Byte.Quote) return stringAt(json, at);
  return first === 0x74 || first === 0x66 ? first === 0x74 : numberAt(json, at);
}

export function stringAt(json: Buffer, at: number): string {
  const end = plainEnd(json, at);
  if (json[end] === Byte.Quote) return json.toString('latin1', at + 1, end);
  return asBytes(textAt(json, at));
}

/** The string whose quote is at `at`, with one U+FFFD for half a surrogate pair, as jq is given it. */
export function textAt(json: Buffer, at: number): string {
  return JSON.parse(mendJson(decodeText(json, at, skipString(json, at))));
}

/** The same JSON with U+FFFD for each half of a surrogate pair that stands alone, which jq refuses. */
export function mended(json: Buffer): Buffer {
  const mayHaveHalves = json.includes('\\ud') || json.includes('\\uD') || !isUtf8(json);
  return mayHaveHalves ? Buffer.from(mendJson(decodeText(json))) : json;
}

/** A string in the form that a {@link Scalar} has. */
export function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** Where the printable ASCII without escapes ends, in the string whose quote is at `at`. */
export function plainEnd(json: Buffer, at: number): number {
  for (let end = at + 1; ; end++) {
    const byte = json[end] as number;
    if (byte === Byte.Quote || byte === Byte.Backslash || !(byte < 0x7f)) return end;
  }
}

function numberAt(json: Buffer, start: number): number | undefined {
  const isNegative = json[start] === 0x2d;
  let value = 0;
  let digits = 0;
  let point = -1;
  let at = isNegative ? start + 1 : start;
  for (; at < json.length; at++) {
    const digit = (json[at] as number) - 0x30;
    if (json[at] === 0x2e) point = digits;
    else if (digit < 0 || digit > 9) break;
    else {
      value = value * 10 + digit;
      digits++;
    }
  }
  const hasExponent = json[at] === 0x65 || json[at] === 0x45;
  if (digits === 0 || digits > MAX_EXACT_DIGITS || hasExponent) return undefined;
  return (isNegative ? -value : value) / (POWERS_OF_TEN[point < 0 ? 0 : digits - point] as number);
}

/** jq's order: null, false, true, numbers, strings. */
export function compareScalars(a: Scalar, b: Scalar): number {
  if (a === b) return 0;
  if (typeof a !== typeof b) return rankOf(a) - rankOf(b);
  return (a as number) < (b as number) ? -1 : 1;
}

function rankOf(value: Scalar): number {
  return value === null ? 0 : typeof value === 'boolean' ? 1 : typeof value === 'number' ? 2 : 3;
}

/** Tells whether the string whose quote is at a place is this key, however it is spelled. */
export function keyTest(json: Buffer, key: string): (at: number) => boolean {
  const wanted = asBytes(key);
  return (at) => {
    for (let i = 0; ; i++) {
      const byte = json[at + 1 + i] as number;
      if (byte === Byte.Quote) return i === wanted.length;
      if (byte === Byte.Backslash || byte >= 0x80) return stringAt(json, at) === wanted;
      if (byte !== wanted.charCodeAt(i)) return false;
    }
  };
}

/** Where each value under this key begins, at any depth. It misses a key that is spelled with needless escapes. */
export function* valuesUnder(json: Buffer, key: string): Generator<number> {
  const spelling = Buffer.from(JSON.stringify(key));
  for (let at = json.indexOf(spelling); at >= 0; at = json.indexOf(spelling, at + 1)) {
    const colon = skipSpace(json, at + spelling.length);
    const isKey = json[colon] === Byte.Colon && json[at - 1] !== Byte.Backslash;
    if (isKey) yield skipSpace(json, colon + 1);
  }
}

/**
 * Makes a function that gives where `.key` of the value at a place begins, or nothing if jq would
 * fail on that value. Of two equal keys the later one counts.
 */
export function keyFinder(json: Buffer, key: string): (at: number) => number | undefined {
  const isKey = keyTest(json, key);
  let found = MISSING;
  const visit = (keyStart: number, start: number): number => {
    if (isKey(keyStart)) found = start;
    return skipValue(json, start);
  };
  return (at) => {
    if (isNullAt(json, at)) return MISSING;
    if (json[at] !== Byte.OpenBrace) return undefined;
    found = MISSING;
    skipChildren(json, at, visit);
    return found;
  };
}
