import { type ByteRange, decodeText } from '@x/budget-core';
import { bytePositions } from '../positions';
import { eachMatch, type Hit, type Hits } from './hits';
import type { Pattern } from './patterns';

/** Counts the matches in a range of clean text, and has those on the page described. */
export function findInText(
  text: Buffer,
  { start: base, end }: ByteRange,
  { needle, regex }: Pattern,
  hits: Hits,
  describe: (match: ByteRange) => Hit,
): void {
  const bytes = text.subarray(base, end);
  if (needle) {
    for (let at = bytes.indexOf(needle); at >= 0; at = bytes.indexOf(needle, at + needle.length)) {
      if (!hits.count()) continue;
      hits.described.push(describe({ start: base + at, end: base + at + needle.length }));
    }
  } else if (bytes.length > 0) {
    const decoded = decodeText(bytes);
    const byteAt = bytePositions(decoded);
    eachMatch(decoded, regex, (from, to) => {
      if (!hits.count()) return;
      hits.described.push(describe({ start: base + byteAt(from), end: base + byteAt(to) }));
    });
  }
}
