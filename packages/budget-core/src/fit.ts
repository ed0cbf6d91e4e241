import { utf8Bytes } from './utf8';

/** Sizes mostly grow in a line, so a few guesses usually end the search before any halving. */
const INTERPOLATED_PROBES = 8;

/**
 * The largest count up to `maxCount` whose final form fits, or 0 if none does. Every cut to a
 * budget goes through here, and `sizeOf` is called O(log maxCount) times.
 *
 * `maxCount` is tried first, because a last page needs no continuation and so can fit when a
 * shorter one would not.
 */
export function fitCount(
  maxCount: number,
  maxBytes: number,
  sizeOf: (count: number) => number,
): number {
  if (maxCount === 0) return 0;
  let over = maxCount;
  let overBytes = sizeOf(over);
  if (overBytes <= maxBytes) return maxCount;

  let fit = 0;
  let fitBytes = 0;
  for (let probes = 0; over - fit > 1; probes++) {
    const canGuess = probes < INTERPOLATED_PROBES && Number.isFinite(overBytes);
    const share = canGuess ? (maxBytes - fitBytes) / (overBytes - fitBytes) : 0.5;
    // Guesses that creep up from one side are pushed further each time, until one lands beyond.
    const margin = Math.min(2 ** Math.max(0, probes - 2), Math.floor((over - fit) / 2));
    const count = Math.min(over - margin, fit + Math.max(margin, Math.floor((over - fit) * share)));
    const bytes = sizeOf(count);
    if (bytes <= maxBytes) {
      fit = count;
      fitBytes = bytes;
    } else {
      over = count;
      overBytes = bytes;
    }
  }
  return fit;
}

/**
 * The longest beginning of `text` that fits, never ending inside a character. Pass `jsonBytes`, or
 * a function that measures a whole reply, to fit it after escaping.
 */
export function fitText(
  text: string,
  maxBytes: number,
  sizeOf: (piece: string) => number = utf8Bytes,
): string {
  const cut = (length: number): string => text.slice(0, length - Number(splitsPair(text, length)));
  return fitPiece(text, maxBytes, sizeOf, cut);
}

/** Like {@link fitText}, for the end of `text`. */
export function fitTextEnd(
  text: string,
  maxBytes: number,
  sizeOf: (piece: string) => number = utf8Bytes,
): string {
  const cut = (length: number): string => {
    const start = text.length - length;
    return text.slice(start + Number(splitsPair(text, start)));
  };
  return fitPiece(text, maxBytes, sizeOf, cut);
}

/** `text` itself if it fits, or else its beginning and an ellipsis, if there is room for one. */
export function clipText(
  text: string,
  maxBytes: number,
  sizeOf: (piece: string) => number = utf8Bytes,
): string {
  if (text.length <= maxBytes && sizeOf(text) <= maxBytes) return text;
  if (sizeOf('…') > maxBytes) return '';
  return `${fitText(text, maxBytes, (piece) => sizeOf(`${piece}…`))}…`;
}

function fitPiece(
  text: string,
  maxBytes: number,
  sizeOf: (piece: string) => number,
  cut: (length: number) => string,
): string {
  const maxLength = Math.max(0, Math.min(text.length, Math.floor(maxBytes)));
  const piece = cut(fitCount(maxLength, maxBytes, (length) => sizeOf(cut(length))));
  // A slice keeps its whole parent alive; a copy does not.
  return piece.length === text.length ? text : Buffer.from(piece, 'utf16le').toString('utf16le');
}

function splitsPair(text: string, at: number): boolean {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff;
}
