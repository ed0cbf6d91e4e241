import {
  Byte,
  copyUnescaped,
  isCloser,
  isOpener,
  rootStart,
  skipSpace,
  skipString,
  skipValue,
} from '@x/budget-core/internal';

/**
 * Where a flattened document has line breaks in place of punctuation: nowhere, between the items
 * of its outermost arrays, or around every key and value. Positions are the same in all three.
 */
export type Breaks = 'none' | 'records' | 'values';

/** Sees each token, with where it ends in the source and in the flat text. `true` stops the walk. */
export type TokenVisitor = (start: number, end: number, flatEnd: number) => boolean;

/**
 * JSON or JSON Lines as a search reads it: without whitespace between tokens, and with the escapes
 * in strings resolved. One pattern thus finds decoded text and source text alike.
 */
export function flatten(json: Buffer, breaks: Breaks, visit?: TokenVisitor): Buffer {
  const flat = Buffer.allocUnsafe(json.length + 1);
  const quote = breaks === 'values' ? Byte.Newline : Byte.Quote;
  let length = 0;
  let depth = 0;
  let recordDepth = -1;
  for (let at = rootStart(json); at < json.length; ) {
    const byte = json[at] as number;
    let end = at + 1;
    if (byte === Byte.Quote) {
      end = skipString(json, at);
      flat[length] = quote;
      length = copyUnescaped(json, at + 1, end - 1, flat, length + 1);
      flat[length++] = quote;
    } else if (isPunctuation(byte)) {
      if (isOpener(byte)) {
        depth++;
        if (byte === Byte.OpenBracket && recordDepth < 0) recordDepth = depth;
      } else if (isCloser(byte) && depth-- === recordDepth) recordDepth = -1;
      const endsRecord = breaks === 'records' && byte === Byte.Comma && depth === recordDepth;
      flat[length++] = breaks === 'values' || endsRecord ? Byte.Newline : byte;
    } else {
      end = skipValue(json, at);
      for (let from = at; from < end; from++) flat[length++] = json[from] as number;
    }
    if (depth === 0) flat[length++] = Byte.Newline;
    if (visit?.(at, end, length)) break;
    at = skipSpace(json, end);
  }
  return flat.subarray(0, length);
}

function isPunctuation(byte: number): boolean {
  return byte === Byte.Comma || byte === Byte.Colon || isOpener(byte) || isCloser(byte);
}
