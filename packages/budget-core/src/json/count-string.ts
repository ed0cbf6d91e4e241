// A bundler turns a module's constants into variables, which V8 loads and checks anew at each use.
// So the counters keep their numbers in enums, which are inlined, and copy tables into locals.

enum Length {
  /** From here on, a regex crosses plain text faster than a loop over characters. */
  Medium = 12,
  /** From here on, it pays to encode a string and look for escapes four bytes at a time. */
  Long = 256,
}

const encoder = new TextEncoder();
const scratchWords = new Int32Array(4096);
const scratch = new Uint8Array(scratchWords.buffer);

/** Printable ASCII other than a quote or a backslash: one byte each in JSON. */
const PLAIN = /[ !#-[\]-~]/.source;

/** Spelled out four times, since each turn of a regex's loop costs more than a character. */
const PLAIN_RUN = new RegExp(`(?:${PLAIN.repeat(4)})*`, 'y');

/** How many bytes JSON's escape adds to each byte of UTF-8. Only ASCII is ever escaped. */
const ESCAPE_BYTES = Uint8Array.from(
  { length: 0x100 },
  (_, code) => JSON.stringify(String.fromCharCode(code)).length - 3,
);

enum Flag {
  Surrogate = 0x80,
}

/**
 * How many bytes beyond one each UTF-16 unit takes in JSON, if surrogates come in pairs. With a
 * table, text that mixes scripts costs no mispredicted branches.
 */
const EXTRA_BYTES = new Uint8Array(0x10000)
  .fill(1, 0x80, 0x800)
  .fill(2, 0x800)
  .fill(1 | Flag.Surrogate, 0xd800, 0xe000);
EXTRA_BYTES.set(ESCAPE_BYTES.subarray(0, 0x80));

/** The UTF-8 length of `JSON.stringify(text)`. */
export function countString(text: string): number {
  const { length } = text;
  if (length >= Length.Long && text.isWellFormed()) return countEncoded(text) + 2;

  // V8 has many kinds of string. Once `text.charCodeAt` has seen five, it is looked up each time.
  const { charCodeAt } = String.prototype;
  const extraBytes = EXTRA_BYTES;
  let at = 0;
  if (length >= Length.Medium && extraBytes[charCodeAt.call(text, 0)] === 0) {
    PLAIN_RUN.lastIndex = 0;
    PLAIN_RUN.test(text);
    at = PLAIN_RUN.lastIndex;
  }
  let bytes = length + 2;
  let seen = 0;
  for (; at < length; at++) {
    const extra = extraBytes[charCodeAt.call(text, at)] as number;
    bytes += extra & ~Flag.Surrogate;
    seen |= extra;
  }
  const hasLoneSurrogate = seen >= Flag.Surrogate && !text.isWellFormed();
  return hasLoneSurrogate ? Buffer.byteLength(JSON.stringify(text)) : bytes;
}

function countEncoded(text: string): number {
  let bytes = 0;
  for (let rest = text; rest !== ''; ) {
    const { read, written } = encoder.encodeInto(rest, scratch);
    rest = rest.slice(read);
    bytes += written + countEscapes(written);
  }
  return bytes;
}

/** What escapes add to the first `length` bytes of the scratch buffer. */
function countEscapes(length: number): number {
  const words = scratchWords;
  const escapeBytes = ESCAPE_BYTES;
  let bytes = 0;
  for (let i = 0; i < length >> 2; i++) {
    const word = words[i] as number;
    // A byte borrows if it is below a space, or if a quote or a backslash was turned into zero.
    // `bytesBeforeSign` has the same test, but calling it here makes this loop a fifth slower.
    const borrows =
      (word - 0x20202020) | ((word ^ 0x22222222) - 0x01010101) | ((word ^ 0x5c5c5c5c) - 0x01010101);
    if ((borrows & ~word & 0x80808080) === 0) continue;
    bytes +=
      (escapeBytes[word & 0xff] as number) +
      (escapeBytes[(word >>> 8) & 0xff] as number) +
      (escapeBytes[(word >>> 16) & 0xff] as number) +
      (escapeBytes[word >>> 24] as number);
  }
  for (let at = length & ~3; at < length; at++)
    bytes += escapeBytes[scratch[at] as number] as number;
  return bytes;
}
