// UTF-8 has no spelling for a lone surrogate, and `Buffer` replaces one. Stored text must come
// back exactly, so it gets the three bytes that its code point would take (WTF-8).
const LONE_SURROGATE = /\p{Surrogate}/gu;
const SURROGATE_BYTES = /\xed[\xa0-\xbf][\x80-\xbf]/g;

const encoder = new TextEncoder();

/** The length of `text` in UTF-8. */
export function utf8Bytes(text: string): number {
  return Buffer.byteLength(text);
}

/** Encodes text into a buffer of its own, which pins no shared pool. Lone surrogates survive. */
export function encodeText(text: string): Buffer {
  const bytes = encodeWellFormed(text);
  // The encoder has replaced any lone surrogate. Bytes are searched much faster than text is checked.
  if (bytes.length === text.length || !bytes.includes('\ufffd')) return bytes;

  let at = 0;
  let from = 0;
  for (const { index } of text.matchAll(LONE_SURROGATE)) {
    at = writeCodePoint(bytes, at + utf8Bytes(text.slice(from, index)), text.charCodeAt(index));
    from = index + 1;
  }
  return bytes;
}

function encodeWellFormed(text: string): Buffer {
  // Most text is ASCII, which then needs no pass to measure it.
  const guess = Buffer.allocUnsafeSlow(text.length);
  const { read, written } = encoder.encodeInto(text, guess);
  if (read === text.length) return guess;

  const rest = text.slice(read);
  const bytes = Buffer.allocUnsafeSlow(written + utf8Bytes(rest));
  bytes.write(rest, guess.copy(bytes, 0, 0, written));
  return bytes;
}

/** The inverse of {@link encodeText}. The string holds no reference to `bytes`. */
export function decodeText(bytes: Buffer, start = 0, end: number = bytes.length): string {
  const text = bytes.toString('utf8', start, end);
  if (!text.includes('\ufffd')) return text;

  let exact = '';
  let from = start;
  for (const { index } of bytes.toString('latin1', start, end).matchAll(SURROGATE_BYTES)) {
    const low = bytes.readUInt16BE(start + index + 1);
    exact += bytes.toString('utf8', from, start + index);
    exact += String.fromCharCode(0xd000 | ((low & 0x3f00) >> 2) | (low & 0x3f));
    from = start + index + 3;
  }
  return exact + bytes.toString('utf8', from, end);
}

/** Writes one code point and returns the position after it. */
export function writeCodePoint(bytes: Buffer, at: number, code: number): number {
  if (code < 0x80) {
    bytes[at] = code;
    return at + 1;
  }
  const trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  bytes[at] = (0xff80 >> trailing) | (code >> (6 * trailing));
  for (let i = 1; i <= trailing; i++)
    bytes[at + i] = 0x80 | ((code >> (6 * (trailing - i))) & 0x3f);
  return at + trailing + 1;
}

/** The start of the character that `at` falls in. */
export function characterStart(bytes: Buffer, at: number): number {
  for (let start = at; start >= 0 && start > at - 4; start--) {
    if (((bytes[start] ?? 0) & 0xc0) !== 0x80) return start;
  }
  return at;
}

/** Where the content begins: after the byte order mark, if there is one. */
export function contentStart(bytes: Buffer): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}
