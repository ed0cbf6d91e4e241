import { writeCodePoint } from '../utf8';
import { skipString } from './scan';
import { Byte } from './syntax';

const UNESCAPED = Uint8Array.from({ length: 0x80 }, (_, code) => {
  const at = 'bfnrt'.indexOf(String.fromCharCode(code));
  return at < 0 ? code : '\b\f\n\r\t'.charCodeAt(at);
});

/** The value of the JSON string whose opening quote is at `from`. */
export function readString(bytes: Buffer, from: number): string {
  return JSON.parse(bytes.toString('utf8', from, skipString(bytes, from)));
}

/** The text of a JSON string literal, as bytes. No JavaScript string is made on the way. */
export function unescapeString(literal: Buffer): Buffer {
  const end = literal.length - 1;
  const text = Buffer.allocUnsafeSlow(end - 1);
  const source = new DataView(literal.buffer, literal.byteOffset, end);
  const target = new DataView(text.buffer);
  let at = 1;
  let to = 0;
  // A literal can be a whole result, so it is copied four bytes at a time up to each backslash.
  while (at + 4 <= end) {
    const word = source.getInt32(at, true);
    target.setInt32(to, word, true);
    const plain = bytesBeforeBackslash(word);
    at += plain;
    to += plain;
    if (plain === 4) continue;
    const code = readEscape(literal, at);
    at += escapeLength(literal, at, code);
    to = writeCodePoint(text, to, code);
  }
  return text.subarray(0, copyUnescaped(literal, at, end, text, to));
}

/** Copies valid string content with its escapes resolved, and returns the end in `target`. */
function copyUnescaped(
  source: Buffer,
  start: number,
  end: number,
  target: Buffer,
  targetStart: number,
): number {
  let to = targetStart;
  for (let at = start; at < end; ) {
    if (source[at] !== Byte.Backslash) target[to++] = source[at++] as number;
    else {
      const code = readEscape(source, at);
      at += escapeLength(source, at, code);
      to = writeCodePoint(target, to, code);
    }
  }
  return to;
}

/** Turns each backslash into a zero byte, and then finds the lowest zero byte by its borrow. */
function bytesBeforeBackslash(word: number): number {
  const zeroed = word ^ 0x5c5c5c5c;
  const found = (zeroed - 0x01010101) & ~zeroed & 0x80808080;
  return found === 0 ? 4 : (31 - Math.clz32(found & -found)) >> 3;
}

/** The code point of the escape at `at`, or of the two that spell a surrogate pair. */
function readEscape(bytes: Buffer, at: number): number {
  if (bytes[at + 1] !== Byte.LetterU) return UNESCAPED[bytes[at + 1] as number] as number;
  const code = readHex(bytes, at + 2);
  const mayPair =
    code >> 10 === 0x36 && bytes[at + 6] === Byte.Backslash && bytes[at + 7] === Byte.LetterU;
  const low = mayPair ? readHex(bytes, at + 8) : 0;
  return low >> 10 === 0x37 ? 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff) : code;
}

function escapeLength(bytes: Buffer, at: number, code: number): number {
  return bytes[at + 1] !== Byte.LetterU ? 2 : code > 0xffff ? 12 : 6;
}

function readHex(bytes: Buffer, from: number): number {
  let code = 0;
  for (let at = from; at < from + 4; at++) {
    const digit = bytes[at] as number;
    code = code * 16 + (digit & 0xf) + (digit > 0x39 ? 9 : 0);
  }
  return code;
}
