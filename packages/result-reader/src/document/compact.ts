import { decodeText } from '@x/budget-core';
import { Byte } from '@x/budget-core/internal';

/** Valid JSON without the whitespace between its tokens. Every token keeps its spelling. */
export function compactJson(json: Buffer): Buffer {
  const compact = Buffer.allocUnsafe(json.length);
  let length = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at] as number;
    if (byte <= Byte.Space && !isInString) continue;
    compact[length++] = byte;
    if (byte === Byte.Quote) isInString = !isInString;
    else if (byte === Byte.Backslash) compact[length++] = json[++at] as number;
  }
  return compact.subarray(0, length);
}

const ESCAPES = /\\ud[89ab]..\\ud[c-f]..|\\ud[89a-f]..|\\./gi;

/** JSON text with U+FFFD for each half of a surrogate pair. Its length in UTF-8 stays the same. */
export function mendJson(json: string): string {
  const mended = json.toWellFormed();
  if (!/\\ud/i.test(mended)) return mended;
  return mended.replace(ESCAPES, (escaped) => (escaped.length === 6 ? '\\ufffd' : escaped));
}

/** A piece of JSON for reading: compact, and with letters in the place of their escapes. */
export function readableJson(json: Buffer): string {
  return decodeText(compactJson(json))
    .replace(/(?:\\u[\da-f]{4})+|\\./gi, (escaped) =>
      escaped.length > 2 || escaped === '\\/'
        ? JSON.stringify(JSON.parse(`"${escaped}"`).toWellFormed()).slice(1, -1)
        : escaped,
    )
    .toWellFormed();
}
