/** From this length on, a regex crosses plain text faster than a loop over characters. */
const LONG_STRING = 12;

/** Printable ASCII other than a quote or a backslash: one byte each in JSON. */
const PLAIN_RUN = /[ !#-[\]-~]*/y;

/** How many bytes JSON's escape adds to each ASCII character. */
const ESCAPE_BYTES = Uint8Array.from(
  { length: 0x80 },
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
  if (length < LONG_STRING) return length + 2 + countExtraBytes(text, 0, length);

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
