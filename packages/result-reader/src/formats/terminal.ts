// Text as a terminal would show it: without colour codes, and each line in its last state.
import { stripVTControlCharacters } from 'node:util';
import { decodeText, encodeText } from '@x/budget-core';
import { Byte, contentStart, lineEnd } from '@x/budget-core/internal';

const ESCAPE = 0x1b;

export function withoutColours(text: string): string {
  return text.includes('\x1b') ? stripVTControlCharacters(text) : text;
}

/** One line, given without its line break. */
export function cleanLine(line: string): string {
  const plain = withoutColours(line);
  if (!plain.includes('\r')) return plain;
  return plain.split('\r').findLast((state) => state !== '') ?? '';
}

/**
 * The same lines, ending in LF and without a byte order mark. Data is never redrawn, so there a lone
 * carriage return stays. Text that is clean already is not copied.
 */
export function cleanText(source: Buffer, holds: 'output' | 'data' = 'output'): Buffer {
  const bytes = source.subarray(contentStart(source));
  const find = (byte: number, from: number): number =>
    (bytes.indexOf(byte, from) + 1 || Infinity) - 1;
  let nextEscape = find(ESCAPE, 0);
  let nextReturn = find(Byte.Return, 0);
  if (nextEscape === Infinity && nextReturn === Infinity) return bytes;

  if (hasOnlyReturns(bytes)) {
    return cleanText(
      Buffer.from(bytes.map((byte) => (byte === Byte.Return ? Byte.Newline : byte))),
      holds,
    );
  }

  const clean = Buffer.allocUnsafeSlow(bytes.length);
  const cleanOne = holds === 'data' ? withoutColours : cleanLine;
  let length = 0;
  let copied = 0;
  for (let at = Math.min(nextEscape, nextReturn); at < Infinity; ) {
    const end = withoutLineBreak(bytes, copied, lineEnd(bytes, at));
    const start = at >= end ? end : bytes.lastIndexOf(Byte.Newline, at) + 1;
    length += bytes.copy(clean, length, copied, start);
    if (start < end)
      length += encodeText(cleanOne(decodeText(bytes, start, end))).copy(clean, length);
    copied = bytes[end] === Byte.Return ? end + 1 : end;
    if (nextEscape < copied) nextEscape = find(ESCAPE, copied);
    if (nextReturn < copied) nextReturn = find(Byte.Return, copied);
    at = Math.min(nextEscape, nextReturn);
  }
  return clean.subarray(0, length + bytes.copy(clean, length, copied));
}

/** Where a line ends, before its LF or CRLF. */
export function withoutLineBreak(bytes: Buffer, start: number, end: number): number {
  if (end <= start || bytes[end - 1] !== Byte.Newline) return end;
  return end - 2 >= start && bytes[end - 2] === Byte.Return ? end - 2 : end - 1;
}

/** With no other line break, carriage returns are taken for line breaks, so that they hide nothing. */
export function hasOnlyReturns(text: Buffer): boolean {
  return !text.includes(Byte.Newline) && text.includes(Byte.Return);
}
