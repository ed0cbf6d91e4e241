// Most servers send their data twice: as text, and as structured content.
import type { Entry } from '@x/budget-core';
import {
  Byte,
  decodeString,
  INVALID,
  isSpace,
  lineEnd,
  onlyValue,
  RawJson,
  readString,
  rootStart,
  STEP,
  skipKey,
  skipSpace,
  skipString,
  type Work,
} from '@x/budget-core/internal';
import { isFields } from '../fields';
import { LONGEST_ESCAPE, wholeEscapesEnd } from '../json/string-parts';
import { hasPiecesAt } from '../pieces';

/** Room for the key of an object that only wraps a text, and for the space around its value. */
const WRAPPER_BYTES = 256;

/** Whether structured content is `{ key: text }`. That is the usual copy, and needs no decoding to find. */
export function* wrapsText(structured: unknown, text: unknown): Work<boolean> {
  if (!(structured instanceof RawJson)) {
    const values = isFields(structured) ? Object.values(structured) : [];
    return values.length === 1 && typeof text === 'string' && values[0] === text;
  }
  if (!(text instanceof RawJson)) return false;
  const extraBytes = structured.byteLength - text.byteLength;
  if (extraBytes < 0 || extraBytes > WRAPPER_BYTES) return false;
  const start = wrappedStart(Buffer.concat(structured.pieces, WRAPPER_BYTES));
  // Another field would take more than what is left: a comma, two quotes, a colon and a value.
  const isLast = start !== INVALID && extraBytes - start < ',"":0}'.length;
  return isLast && (yield* hasPiecesAt(structured.pieces, start, text.pieces));
}

/**
 * Whether structured content is the entry again: as the same JSON, or wrapped in one field.
 * `lengths` are those of the entry's blocks.
 */
export function* repeatsEntry(
  structured: Buffer,
  entry: Entry,
  lengths: readonly number[],
): Work<boolean> {
  if (yield* isEntry(structured, entry, lengths)) return true;
  const start = wrappedStart(structured);
  if (start === INVALID) return false;
  let end = structured.length - 1;
  while (isSpace(structured[end - 1])) end--;
  // All that follows the first key, which is one value only if there is no other key.
  return yield* isEntry(structured.subarray(start, end), entry, lengths);
}

function wrappedStart(json: Buffer): number {
  return json[0] === Byte.OpenBrace ? skipKey(json, skipSpace(json, 1)) : INVALID;
}

function* isEntry(json: Buffer, entry: Entry, lengths: readonly number[]): Work<boolean> {
  const { bytes, layout } = entry;
  if ((yield* matchText(json, 0, bytes)) === json.length) return true;
  if (layout.format === 'text') return false;
  if (layout.format === 'json') return (yield* matchJson(json, 0, bytes)) === json.length;

  let at = 0;
  for (const item of layout.format === 'jsonl' ? linesOf(bytes) : cut(bytes, lengths)) {
    if (json[at] !== (at === 0 ? Byte.OpenBracket : Byte.Comma)) return false;
    const start = skipSpace(json, at + 1);
    const isJson = layout.format === 'jsonl' || onlyValue(item) !== undefined;
    at = yield* (isJson ? matchJson : matchText)(json, start, item);
    if (at === INVALID) return false;
    yield;
  }
  return json[at] === Byte.CloseBracket && at === json.length - 1;
}

function* linesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = rootStart(bytes); at < bytes.length; ) {
    const end = lineEnd(bytes, at);
    yield bytes.subarray(at, end);
    at = skipSpace(bytes, end);
  }
}

function* cut(bytes: Buffer, lengths: readonly number[]): Generator<Buffer> {
  let at = 0;
  for (const length of lengths) {
    yield bytes.subarray(at, at + length);
    at += length + 1;
  }
}

/** Skips the JSON at `from` if it is a string with this text, and otherwise gives `INVALID`. */
function* matchText(json: Buffer, from: number, text: Buffer): Work<number> {
  if (json[from] !== Byte.Quote) return INVALID;
  let matched = 0;
  for (let at = from + 1; ; ) {
    // Room for the rest of the text, all escaped, and for a surrogate pair that the chunk may cut.
    const reach = (text.length - matched + 3) * LONGEST_ESCAPE;
    const chunk = json.subarray(at, at + Math.min(STEP, reach));
    const part = chunk.subarray(0, wholeEscapesEnd(chunk, 0));
    const { text: piece, end } = decodeString(part);
    const isSame = piece.equals(text.subarray(matched, matched + piece.length));
    if (part.length === 0 || end === INVALID || !isSame) return INVALID;
    matched += piece.length;
    at += end;
    if (end < part.length) return matched === text.length ? skipSpace(json, at + 1) : INVALID;
    yield;
  }
}

/**
 * Skips the JSON at `from` if it equals `value`, and otherwise gives `INVALID`. Whitespace and the choice
 * of escapes do not count. Key order and the spelling of numbers do.
 */
function* matchJson(json: Buffer, from: number, value: Buffer): Work<number> {
  const end = from + value.length;
  if (json.subarray(from, end).equals(value)) return skipSpace(json, end);
  const place = { i: from, j: rootStart(value), inString: 0 };
  while (place.j < value.length) {
    if (!advance(json, value, place)) return INVALID;
    yield;
  }
  return place.i;
}

/** Positions in two JSON texts. Inside a string, `inString` is the distance from its opening quote. */
interface Place {
  i: number;
  j: number;
  inString: number;
}

/** Compares the next stretch of both texts, and moves `place` past it. `false` if they differ. */
function advance(a: Buffer, b: Buffer, place: Place): boolean {
  let { i, j, inString } = place;
  for (const stop = Math.min(b.length, j + STEP); j < stop; ) {
    const byte = b[j];
    const isEscape = inString > 0 && byte === Byte.Backslash;
    if (a[i] !== byte || (isEscape && a[i + 1] !== b[j + 1])) {
      const [startA, startB] = [i - inString, j - inString];
      const endA = inString > 0 ? skipString(a, startA) : INVALID;
      if (endA === INVALID || readString(a, startA) !== readString(b, startB)) return false;
      [i, j, inString] = [endA, skipString(b, startB), 0];
    } else {
      const length = isEscape ? 2 : 1;
      i += length;
      j += length;
      if (byte === Byte.Quote) inString = inString > 0 ? 0 : 1;
      else if (inString > 0) inString += length;
    }
    if (inString > 0) continue;
    if ((a[i] as number) <= Byte.Space) i = skipSpace(a, i);
    if ((b[j] as number) <= Byte.Space) j = skipSpace(b, j);
  }
  Object.assign(place, { i, j, inString });
  return true;
}
