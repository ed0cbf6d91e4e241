/** From this length on, a regex crosses plain text faster than a loop over characters. */
const MEDIUM_STRING = 12;

/** From this length on, it pays to encode a string and look for escapes four bytes at a time. */
const LONG_STRING = 256;

const encoder = new TextEncoder();
const scratchWords = new Int32Array(4096);
const scratch = new Uint8Array(scratchWords.buffer);

/** Printable ASCII other than a quote or a backslash: one byte each in JSON. */
const PLAIN_RUN = /[ !#-[\]-~]*/y;

/** How many bytes JSON's escape adds to each byte of UTF-8. Only ASCII is ever escaped. */
const ESCAPE_BYTES = Uint8Array.from(
  { length: 0x100 },
  (_, code) => JSON.stringify(String.fromCharCode(code)).length - 3,
);

// V8 has many kinds of string. Once `text.charCodeAt` has seen five, it looks the method up anew
// for every character, which takes three times as long as the counting.
const { charCodeAt } = String.prototype;

/** With up to this many digits on each side of the point, scaling by ten is exact. */
const EXACT_DIGITS = 7;

/** The UTF-8 length of `JSON.stringify(text)`. */
export function countString(text: string): number {
  const { length } = text;
  if (length < MEDIUM_STRING) return length + 2 + countExtraBytes(text, 0, length);
  if (length >= LONG_STRING && text.isWellFormed()) return countEncoded(text) + 2;

  let bytes = length + 2;
  for (let at = 0; ; at++) {
    PLAIN_RUN.lastIndex = at;
    PLAIN_RUN.test(text);
    at = PLAIN_RUN.lastIndex;
    if (at === length) return bytes;
    const code = charCodeAt.call(text, at);
    if (code >= 0x80) return bytes + countExtraBytes(text, at, length);
    bytes += ESCAPE_BYTES[code] as number;
  }
}

function countEncoded(text: string): number {
  let bytes = 0;
  for (let rest = text; rest !== ''; ) {
    const { read, written } = encoder.encodeInto(rest, scratch);
    rest = rest.slice(read);
    bytes += written;
    const words = written >> 2;
    for (let i = 0; i < words; i++) {
      const word = scratchWords[i] as number;
      // A byte borrows if it is below a space, or if a quote or a backslash was turned into zero.
      const borrows =
        (word - 0x20202020) |
        ((word ^ 0x22222222) - 0x01010101) |
        ((word ^ 0x5c5c5c5c) - 0x01010101);
      if ((borrows & ~word & 0x80808080) === 0) continue;
      for (let shift = 0; shift < 32; shift += 8)
        bytes += ESCAPE_BYTES[(word >>> shift) & 0xff] as number;
    }
    for (let at = words * 4; at < written; at++)
      bytes += ESCAPE_BYTES[scratch[at] as number] as number;
  }
  return bytes;
}

/** The bytes beyond one for each UTF-16 unit. */
function countExtraBytes(text: string, start: number, end: number): number {
  let bytes = 0;
  for (let at = start; at < end; at++) {
    const code = charCodeAt.call(text, at);
    if (code < 0x80) bytes += ESCAPE_BYTES[code] as number;
    else if (code < 0x800) bytes += 1;
    else if ((code & 0xf800) !== 0xd800) bytes += 2;
    else if (code < 0xdc00 && at + 1 < end && (charCodeAt.call(text, at + 1) & 0xfc00) === 0xdc00) {
      bytes += 2;
      at++;
    } else bytes += 5;
  }
  return bytes;
}

/** The length of `JSON.stringify(value)`. Everyday numbers are counted without being printed. */
export function countNumber(value: number): number {
  const size = Math.abs(value);
  if (size < 1e15) {
    let bytes = value < 0 ? 2 : 1;
    for (let power = 10; power <= size; power *= 10) bytes++;
    if (Math.floor(size) === size) return bytes;

    // Below 1e-6 a number is printed with an exponent.
    const maxDecimals = size >= 1e-6 && size < 10 ** EXACT_DIGITS ? EXACT_DIGITS : 0;
    for (let decimals = 1, scale = 10; decimals <= maxDecimals; decimals++, scale *= 10) {
      if (Math.round(size * scale) / scale === size) return bytes + 1 + decimals;
    }
  }
  return Number.isFinite(value) ? String(value).length : 4;
}
