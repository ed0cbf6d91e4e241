import { writeCodePoint } from '../utf8';
import { HEX_DIGITS, INVALID, skipString } from './scan';
import { Byte } from './syntax';

/** What each letter stands for after a backslash, or 0 if that is no short escape. */
const UNESCAPED = Uint8Array.from({ length: 0x100 }, (_, code) => {
  const at = '"\\/bfnrt'.indexOf(String.fromCharCode(code));
  return at < 0 ? 0 : '"\\/\b\f\n\r\t'.charCodeAt(at);
});

/** The value of the JSON string whose opening quote is at `from`. */
export function readString(bytes: Buffer, from: number): string {
  return JSON.parse(bytes.toString('utf8', from, skipString(bytes, from)));
}

/** The text of a JSON string literal, as bytes. No JavaScript string is made on the way. */
export function unescapeString(literal: Buffer): Buffer {
  return decodeString(literal.subarray(1)).text;
}

/**
 * Checks and unescapes the inside of a JSON string in one pass. `end` is where the closing quote is,
 * or the length of `content` if that comes first, or `INVALID` if the string is damaged.
 */
export function decodeString(content: Buffer): { text: Buffer; end: number } {
  const { length } = content;
  const text = Buffer.allocUnsafeSlow(length);
  const source = new DataView(content.buffer, content.byteOffset, length);
  const target = new DataView(text.buffer);
  const unescaped = UNESCAPED;
  let at = 0;
  let to = 0;
  while (at < length) {
    // A string can be a whole result, so it is copied four bytes at a time up to each sign.
    if (at + 4 <= length) {
      const word = source.getInt32(at, true);
      target.setInt32(to, word, true);
      const plain = bytesBeforeSign(word);
      at += plain;
      to += plain;
      if (plain === 4) continue;
    }
    const byte = content[at] as number;
    if (byte === Byte.Quote) break;
    if (byte < Byte.Space) return { text: text.subarray(0, to), end: INVALID };
    if (byte !== Byte.Backslash) {
      text[to++] = byte;
      at++;
      continue;
    }
    const short = unescaped[content[at + 1] ?? 0] as number;
    if (short !== 0) {
      text[to++] = short;
      at += 2;
      continue;
    }
    const code = readLongEscape(content, at);
    if (code < 0) return { text: text.subarray(0, to), end: INVALID };
    at += code > 0xffff ? 12 : 6;
    to = writeCodePoint(text, to, code);
  }
  return { text: text.subarray(0, to), end: at };
}

/** Finds the lowest backslash, quote or control character by the borrow that it causes. */
export function bytesBeforeSign(word: number): number {
  const backslashes = (word ^ 0x5c5c5c5c) - 0x01010101;
  const quotes = (word ^ 0x22222222) - 0x01010101;
  const found = (backslashes | quotes | (word - 0x20202020)) & ~word & 0x80808080;
  return found === 0 ? 4 : (31 - Math.clz32(found & -found)) >> 3;
}

/** The code point of the `\u` escape at `at`, or of two that spell a surrogate pair. Else negative. */
function readLongEscape(bytes: Buffer, at: number): number {
  const code = readCodeUnit(bytes, at);
  const low = code >> 10 === 0x36 ? readCodeUnit(bytes, at + 6) : 0;
  return low >> 10 === 0x37 ? 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff) : code;
}

function readCodeUnit(bytes: Buffer, at: number): number {
  if (bytes[at] !== Byte.Backslash || bytes[at + 1] !== Byte.LetterU) return INVALID;
  let code = 0;
  for (let i = at + 2; i < at + 6; i++) {
    const digit = bytes[i] ?? 0;
    if (!HEX_DIGITS[digit]) return INVALID;
    code = code * 16 + (digit & 0xf) + (digit > 0x39 ? 9 : 0);
  }
  return code;
}
