import { type ByteRange, encodeText, utf8Bytes } from '@x/budget-core';
import { MAX_PAGE_MATCHES } from '../limits';

/** The first match that starts at or after `from`. */
export type Finder = (from: number) => ByteRange | undefined;

/** How many matches there are, and those of one page. */
export interface Tally {
  total: number;
  ranges: ByteRange[];
}

export function literalFinder(haystack: Buffer, literal: string): Finder {
  const needle = encodeText(literal);
  return (from) => {
    const start = haystack.indexOf(needle, from);
    return start < 0 ? undefined : { start, end: start + needle.length };
  };
}

/** Its positions count UTF-16 units: see {@link toByteRanges}. */
export function regexFinder(
  haystack: string,
  regex: RegExp,
  accept: (start: number, match: string) => boolean = () => true,
): Finder {
  return (from) => {
    for (let at = from; at <= haystack.length; at++) {
      regex.lastIndex = at;
      const match = regex.exec(haystack);
      if (!match) break;
      // In Unicode mode a search that starts inside a pair steps back to its beginning.
      if (match.index < at) continue;
      // No line follows the last line break.
      if (match.index === haystack.length && haystack.endsWith('\n')) break;
      if (accept(match.index, match[0])) return { start: match.index, end: regex.lastIndex };
      at = Math.max(match.index, regex.lastIndex - 1);
    }
    return undefined;
  };
}

/** Counts the matches of all finders in order. Where two overlap, the earlier one counts. */
export function tally(finders: readonly Finder[], offset: number): Tally {
  const upcoming = finders.map((find) => find(0));
  const ranges: ByteRange[] = [];
  for (let total = 0; ; total++) {
    let first: ByteRange | undefined;
    for (const match of upcoming) if (match && (!first || match.start < first.start)) first = match;
    if (!first) return { total, ranges };
    if (total >= offset && ranges.length < MAX_PAGE_MATCHES) ranges.push(first);

    const from = Math.max(first.end, first.start + 1);
    for (let i = 0; i < finders.length; i++) {
      if ((upcoming[i]?.start ?? from) < from) upcoming[i] = finders[i]?.(from);
    }
  }
}

/** Turns ascending positions in a string into positions in its bytes. */
export function toByteRanges(text: string, ranges: readonly ByteRange[]): ByteRange[] {
  let index = 0;
  let bytes = 0;
  const advance = (to: number): number => {
    bytes += utf8Bytes(text.slice(index, to));
    index = to;
    return bytes;
  };
  return ranges.map(({ start, end }) => ({ start: advance(start), end: advance(end) }));
}
