// What Python's `repr` makes of lists, tuples, sets and dicts.
import { decodeText } from '@x/budget-core';
import { Byte, INVALID, skipValue } from '@x/budget-core/internal';
import { startsWith } from '../byte-sink';
import { type Dialect, findOpeners, type JsonDraft, rewrite, writeNonFinite } from './brackets';
import type { DataFormat } from './format';
import { jsonNumber } from './numbers';

const APOSTROPHE = 0x27;
const MINUS = 0x2d;
const LESS_THAN = 0x3c;
const OPEN_PAREN = 0x28;

const WORDS = Object.entries({
  None: 'null',
  True: 'true',
  False: 'false',
  'np.True_': 'true',
  'np.False_': 'false',
}).map(([word, json]) => ({ source: Buffer.from(word), json }));
/** A call that only gives a number its type, as `Decimal('1.5')` and NumPy's `np.int64(3)` do. */
const TYPED_NUMBER = /^(?:(?:decimal\.)?Decimal|np\.(?:u?int|float)\d+)\('?([^']*)'?\)$/;
const ESCAPES: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

const PYTHON: Dialect = {
  isPython: true,
  readScalar(bytes, at, out) {
    const first = bytes[at] ?? 0;
    if (isQuote(first)) return readString(bytes, at, out);
    if (first === LESS_THAN) return writeSource(bytes, at, skipNested(bytes, at), out);
    const end = skipName(bytes, at + Number(first === MINUS));
    if (end === INVALID) return copyNumber(bytes, at, out);

    if (bytes[end] === OPEN_PAREN) return readCall(bytes, at, skipNested(bytes, end), out);
    for (const { source, json } of WORDS) {
      if (source.length !== end - at || !startsWith(bytes, at, source)) continue;
      out.writer.ascii(json);
      return end;
    }
    const name = bytes.toString('latin1', at, end);
    if (name === 'b' && isQuote(bytes[end]))
      return writeSource(bytes, at, skipQuoted(bytes, end), out);
    if (name === 'u' && isQuote(bytes[end])) return readString(bytes, end, out);
    return /^(?:nan|-?inf)$/.test(name) ? writeNonFinite(at, end, out) : INVALID;
  },
};

export const python: DataFormat = {
  findStarts: ({ bytes }) => findOpeners(bytes, PYTHON),

  parse(bytes) {
    const { value } = rewrite(bytes, PYTHON);
    return value && { name: 'python', ...value };
  },
};

function copyNumber(bytes: Buffer, at: number, { writer }: JsonDraft): number {
  const end = skipValue(bytes, at);
  if (end !== INVALID) writer.copy(bytes, at, end);
  return end;
}

function readString(bytes: Buffer, at: number, { writer }: JsonDraft): number {
  const copied = writer.quoted(bytes, at);
  if (copied !== INVALID) return copied;
  const end = skipQuoted(bytes, at);
  if (end !== INVALID) writer.string(resolveEscapes(decodeText(bytes, at + 1, end - 1)));
  return end;
}

function resolveEscapes(text: string): string {
  return text.replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g, (escaped) =>
    escaped.length > 2
      ? String.fromCodePoint(Number.parseInt(escaped.slice(2), 16))
      : (ESCAPES[escaped.slice(1)] ?? escaped),
  );
}

/** A call that is no number, such as a date, is its source text. */
function readCall(bytes: Buffer, at: number, end: number, out: JsonDraft): number {
  if (end === INVALID) return INVALID;
  const source = decodeText(bytes, at, end);
  const digits = TYPED_NUMBER.exec(source)?.[1] ?? '';
  if (/nan|inf/i.test(digits)) return writeNonFinite(at, end, out);
  const number = jsonNumber(digits, '.');
  if (number) out.writer.ascii(number);
  else out.writer.string(source);
  return end;
}

function writeSource(bytes: Buffer, at: number, end: number, { writer }: JsonDraft): number {
  if (end !== INVALID) writer.string(decodeText(bytes, at, end));
  return end;
}

/** Skips a dotted name. */
function skipName(bytes: Buffer, from: number): number {
  const isLetter = (byte = 0): boolean =>
    ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a) || byte === 0x5f;
  const isInside = (byte = 0): boolean =>
    isLetter(byte) || byte === 0x2e || (byte >= 0x30 && byte <= 0x39);
  if (!isLetter(bytes[from])) return INVALID;
  let at = from + 1;
  while (isInside(bytes[at])) at++;
  return at;
}

function skipQuoted(bytes: Buffer, from: number): number {
  for (let at = from + 1; at < bytes.length && bytes[at] !== Byte.Newline; at++) {
    if (bytes[at] === Byte.Backslash) at++;
    else if (bytes[at] === bytes[from]) return at + 1;
  }
  return INVALID;
}

/** Skips from a parenthesis or an angle bracket to its partner. */
function skipNested(bytes: Buffer, from: number): number {
  const opener = bytes[from] as number;
  const closer = opener === OPEN_PAREN ? opener + 1 : opener + 2;
  let depth = 0;
  for (let at = from; at >= 0 && at < bytes.length; ) {
    if (bytes[at] === opener) depth++;
    else if (bytes[at] === closer && --depth === 0) return at + 1;
    at = opener === OPEN_PAREN && isQuote(bytes[at]) ? skipQuoted(bytes, at) : at + 1;
  }
  return INVALID;
}

function isQuote(byte: number | undefined): boolean {
  return byte === APOSTROPHE || byte === Byte.Quote;
}
