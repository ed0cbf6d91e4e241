import { type ByteRange, decodeText } from '@x/budget-core';
import { Byte, characterStart, contentStart } from '@x/budget-core/internal';

const EXCERPT_BYTES = 240;

/** The match on its line, centred if the line is too long to show. */
export function excerptOf(haystack: Buffer, match: ByteRange): string {
  const matchEnd = Math.min(match.end, match.start + EXCERPT_BYTES);
  const spare = EXCERPT_BYTES - (matchEnd - match.start);

  const floor = Math.max(contentStart(haystack), match.start - spare - 1);
  const lineStart = floor + haystack.subarray(floor, match.start).lastIndexOf(Byte.Newline) + 1;
  const following = haystack.subarray(matchEnd, matchEnd + spare + 2);
  const lineBreak = following.indexOf(Byte.Newline);
  const lineEnd = matchEnd + (lineBreak < 0 ? following.length : lineBreak);

  // What one side does not need goes to the other.
  const before = Math.min(
    match.start - lineStart,
    Math.max(spare >> 1, spare - (lineEnd - matchEnd)),
  );
  const start = characterStart(haystack, match.start - before);
  const end = characterStart(haystack, Math.min(lineEnd, matchEnd + spare - before));
  const text = decodeText(haystack, start, end)
    .toWellFormed()
    .replace(/\r$/, '')
    .replace(/\r?\n|\r/g, '\\n');
  return `${start > lineStart ? '…' : ''}${text}${end < lineEnd ? '…' : ''}`;
}
