import type { Entry } from '@x/budget-core';
import {
  Byte,
  INVALID,
  isSpace,
  RawJson,
  readString,
  rootStart,
  skipKey,
  skipSpace,
  skipString,
  unescapeString,
} from '@x/budget-core/internal';
import { storedJson } from '@x/result-reader/internal';
import { isFields } from '../fields';

/** The common case, settled without scanning: the only text, as the only field of an object. */
export function wrapsText(structured: unknown, text: unknown): boolean {
  if (structured instanceof RawJson) {
    return text instanceof RawJson && unwrap(structured.bytes)?.equals(text.bytes) === true;
  }
  const values = isFields(structured) ? Object.values(structured) : [];
  return values.length === 1 && typeof text === 'string' && values[0] === text;
}

/** Whether structured content is the entry again: as the same JSON, or wrapped in one field. */
export function repeatsEntry(structured: Buffer, entry: Entry): boolean {
  const value = storedJson(entry);
  const isSame = (json: Buffer | undefined): boolean => {
    if (json === undefined) return false;
    const isString = json[0] === Byte.Quote && skipString(json, 0) === json.length;
    if (isString && unescapeString(json).equals(entry.bytes)) return true;
    return value !== undefined && isSameJson(json, value.bytes);
  };
  return isSame(structured) || isSame(unwrap(structured));
}

/** All that follows an object's first key. That is one value only if there is no other key. */
function unwrap(json: Buffer): Buffer | undefined {
  const start = json[0] === Byte.OpenBrace ? skipKey(json, skipSpace(json, 1)) : INVALID;
  if (start === INVALID) return undefined;
  let end = json.length - 1;
  while (isSpace(json[end - 1])) end--;
  return json.subarray(start, end);
}

/** Whitespace and the choice of escapes do not count. Key order and the spelling of numbers do. */
function isSameJson(a: Buffer, b: Buffer): boolean {
  let i = skipSpace(a, 0);
  let j = rootStart(b);
  while (i < a.length && a[i] === b[j]) {
    const isString = a[i] === Byte.Quote;
    const endA = isString ? skipString(a, i) : i + 1;
    const endB = isString ? skipString(b, j) : j + 1;
    let same = 1;
    while (i + same < endA && a[i + same] === b[j + same]) same++;
    if (i + same < endA && readString(a, i) !== readString(b, j)) return false;
    i = skipSpace(a, endA);
    j = skipSpace(b, endB);
  }
  return i === a.length && j === b.length;
}
