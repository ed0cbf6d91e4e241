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
  const text = Buffer.allocUnsafeSlow(literal.length - 2);
  const length = copyUnescaped(literal, 1, literal.length - 1, text, 0);
  return text.subarray(0, length);
}

/** Copies valid string content with its escapes resolved, and returns the end in `target`. */
export function copyUnescaped(
  source: Buffer,
  start: number,
  end: number,
  target: Buffer,
  targetStart: number,
): number {
  let to = targetStart;
  for (let at = start; at < end; ) {
    const byte = source[at++] as number;
    if (byte !== Byte.Backslash) target[to++] = byte;
    else if (source[at] !== 0x75) target[to++] = UNESCAPED[source[at++] as number] as number;
    else {
      let code = readHex(source, at + 1);
      at += 5;
      const mayPair =
        code >> 10 === 0x36 && source[at] === Byte.Backslash && source[at + 1] === 0x75;
      const low = mayPair ? readHex(source, at + 2) : 0;
      if (low >> 10 === 0x37) {
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
        at += 6;
      }
      to = writeCodePoint(target, to, code);
    }
  }
  return to;
}

function readHex(bytes: Buffer, from: number): number {
  let code = 0;
  for (let at = from; at < from + 4; at++) {
    const digit = bytes[at] as number;
    code = code * 16 + (digit & 0xf) + (digit > 0x39 ? 9 : 0);
  }
  return code;
}
