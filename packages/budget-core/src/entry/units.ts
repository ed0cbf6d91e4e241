import { skipKey, skipSpace, skipValue } from '../json/scan';
import { Byte } from '../json/syntax';
import { type Layout, lineEnd } from './layout';
import { type ByteRange, damagedEntry, type Reading } from './reading';

/** Consecutive whole units: items, keys with their values, or lines. The ranges are positions in `bytes`. */
export interface Units {
  bytes: Buffer;
  ranges: ByteRange[];
}

/** A unit whose place the index records. */
interface Mark extends ByteRange {
  ordinal: number;
}

/**
 * Reads up to `limit` units from `offset` on, as many as lie within `maxBytes` of the first one's
 * start. The cost is that of those units and two gaps of the index, wherever in the entry they are.
 */
export function* readUnits(
  layout: Layout,
  offset: number,
  limit: number,
  maxBytes: number,
): Reading<Units> {
  const stop = Math.min(offset + limit, layout.count);
  if (offset >= stop) return { bytes: Buffer.alloc(0), ranges: [] };

  const first = findMark(layout, (mark) => mark.ordinal >= offset);
  const reach = markAt(layout, first).start + maxBytes;
  const last = markAt(
    layout,
    findMark(layout, (mark) => mark.ordinal >= stop - 1 || mark.end > reach),
  );
  const before = markAt(layout, first - 1);
  const base = before.end;
  const bytes = yield { start: base, end: last.end > reach ? last.start : last.end };

  const ranges: ByteRange[] = [];
  let next = first;
  let mark = markAt(layout, next);
  let at = 0;
  for (let ordinal = before.ordinal + 1; ordinal < stop; ordinal++) {
    const isMarked = ordinal === mark.ordinal;
    const range = isMarked
      ? { start: mark.start - base, end: mark.end - base }
      : scanUnit(bytes, at, mark.start - base, layout.unit);
    if (isMarked) mark = markAt(layout, ++next);
    at = range.end;
    if (ordinal < offset) continue;
    if (at > bytes.length || at - (ranges[0] ?? range).start > maxBytes) break;
    ranges.push(range);
  }
  return { bytes, ranges };
}

/** Where one unit lies in the entry. A large unit is located without being read. */
export function* locateUnit(layout: Layout, ordinal: number): Reading<ByteRange> {
  const index = findMark(layout, (mark) => mark.ordinal >= ordinal);
  const mark = markAt(layout, index);
  if (mark.ordinal === ordinal) return mark;

  const before = markAt(layout, index - 1);
  const gap = yield { start: before.end, end: mark.start };
  let range = { start: 0, end: 0 };
  for (let at = before.ordinal; at < ordinal; at++) {
    range = scanUnit(gap, range.end, gap.length, layout.unit);
  }
  return { start: before.end + range.start, end: before.end + range.end };
}

/** The unit that follows `from`. Unless the entry is damaged, there is one before the next mark. */
function scanUnit(bytes: Buffer, from: number, markStart: number, unit: Layout['unit']): ByteRange {
  const range = nextUnit(bytes, from, unit);
  if (range.end <= from || range.end > markStart) throw damagedEntry();
  return range;
}

function nextUnit(bytes: Buffer, from: number, unit: Layout['unit']): ByteRange {
  if (unit === 'lines') return { start: from, end: lineEnd(bytes, from) };
  let start = skipSpace(bytes, from);
  if (bytes[start] === Byte.Comma) start = skipSpace(bytes, start + 1);
  return { start, end: skipValue(bytes, unit === 'keys' ? skipKey(bytes, start) : start) };
}

/** Outside the index stands an imaginary unit that ends where the first real one may begin. */
function markAt({ marks, start }: Layout, index: number): Mark {
  return {
    ordinal: marks[index * 3] ?? -1,
    start: marks[index * 3 + 1] ?? start,
    end: marks[index * 3 + 2] ?? start,
  };
}

/** The index of the first mark that passes `test`, or else of the last mark. */
function findMark(layout: Layout, test: (mark: Mark) => boolean): number {
  let low = 0;
  let high = layout.marks.length / 3 - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(markAt(layout, middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}
