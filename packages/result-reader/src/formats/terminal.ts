// Text as a terminal would show it: without colour codes, and a progress report in its last state.
import { stripVTControlCharacters } from 'node:util';
import { decodeText, encodeText } from '@x/budget-core';
import { Byte, contentStart, lineEnd } from '@x/budget-core/internal';

const ESCAPE = 0x1b;
/** Lines are decoded together, up to about this much, so that no large string is made. */
const PIECE_BYTES = 64 * 1024;

export function withoutColours(text: string): string {
  return text.includes('\x1b') ? stripVTControlCharacters(text) : text;
}

/**
 * One line, given without its line break. A carriage return hides the text before it only in a progress
 * report, which begins with one or has a percentage, and only if the same words follow.
 */
export function cleanLine(line: string): string {
  const plain = withoutColours(line);
  if (!plain.includes('\r')) return plain;
  const states = plain.split('\r').filter(Boolean);
  const words = /^\r|%/.test(plain) ? states.map((state) => state.replace(/\P{L}/gu, '')) : states;
  return states.filter((_, index) => words[index] !== words[index + 1]).join('\r');
}

/**
 * The same lines, ending in LF and without a byte order mark. Data is never redrawn, so there a lone
 * carriage return stays. Text that is clean already is not copied.
 */
export function cleanText(source: Buffer, holds: 'output' | 'data' = 'output'): Buffer {
  const bytes = source.subarray(contentStart(source));
  if (isCleanText(bytes)) return bytes;
  if (hasOnlyReturns(bytes)) {
    const broken = Buffer.from(bytes);
    for (let at = 0; at < broken.length; at++)
      if (broken[at] === Byte.Return) broken[at] = Byte.Newline;
    return cleanText(broken, holds);
  }

  const cleanOne = holds === 'data' ? withoutColours : cleanLine;
  const pieces: Buffer[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = lineEnd(bytes, start + PIECE_BYTES);
    const text = decodeText(bytes, start, end).replaceAll('\r\n', '\n');
    const isClean = !text.includes('\x1b') && !text.includes('\r');
    pieces.push(encodeText(isClean ? text : text.split('\n').map(cleanOne).join('\n')));
  }
  return Buffer.concat(pieces);
}

/** Whether {@link cleanText} would leave a text as it is. */
export function isCleanText(bytes: Buffer): boolean {
  return contentStart(bytes) === 0 && !bytes.includes(ESCAPE) && !bytes.includes(Byte.Return);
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
