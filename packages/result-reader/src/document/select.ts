import { clipText, type Entry, type Layout, locateUnit, type Reading } from '@x/budget-core';
import { isOpener, readString, rootStart, skipChildren, skipValue } from '@x/budget-core/internal';
import type { Slice, Step } from '../path';
import { Refusal } from '../refusal';
import { refusals } from '../wording';
import type { Cut } from './readable';

const MAX_LISTED_KEYS = 60;
const MAX_KEY_BYTES = 80;

/**
 * Where the part of JSON or of a text's lines that one step names lies, as far as the index tells.
 * That leaves the keys of an object to {@link findKey}. `path` is for the wording of a refusal.
 */
export function* locate(layout: Layout, step: Step, path: string): Reading<Cut | undefined> {
  const { unit, count } = layout;
  if (yield* isScalar(layout)) throw new Refusal(refusals.hasNoParts(path));
  if (typeof step === 'object') return yield* locateSlice(layout, step);
  if (unit === 'keys') return undefined;
  if (typeof step === 'string') throw new Refusal(refusals.needsIndex(path, count));

  const index = step < 0 ? count + step : step;
  if (index < 0 || index >= count) throw new Refusal(refusals.noSuchIndex(path, count));
  const { start, end } = yield* locateUnit(layout, index);
  return { start, end };
}

/** Whether an entry is one JSON string, number, boolean or null. */
export function* isScalar({ format, count, start }: Layout): Reading<boolean> {
  if (format !== 'json' || count !== 1) return false;
  return start === 0 || !isOpener((yield { start: start - 1, end: start })[0]);
}

export function findKey({ object, step, path }: { object: Entry; step: Step; path: string }): Cut {
  const keys: string[] = [];
  let found: Cut | undefined;
  eachKey(object, (keyStart, start, end) => {
    const key = readString(object.bytes, keyStart);
    // Of two equal keys the later one counts, as in jq.
    if (key === step || key.toWellFormed() === step) found = { start, end };
    if (keys.length < MAX_LISTED_KEYS) keys.push(key);
  });
  if (found) return found;

  const { count } = object.layout;
  const quote = (key: string): string => JSON.stringify(clipText(key, MAX_KEY_BYTES));
  const listed = keys.map(quote).join(', ') + (count > keys.length ? ', …' : '');
  throw new Refusal(
    typeof step === 'string'
      ? refusals.noSuchKey(path, quote(step), count, listed)
      : refusals.needsKey(path, count, listed),
  );
}

/** Gives where each key begins, and the range of its value. An index spares reading the large values. */
export function eachKey(
  { bytes, knownLayout }: Entry,
  visit: (keyStart: number, start: number, end: number) => void,
): void {
  const marks = knownLayout?.marks ?? [];
  let mark = 0;
  skipChildren(bytes, rootStart(bytes), (keyStart, start) => {
    const end =
      marks[mark * 3 + 1] === keyStart
        ? (marks[mark++ * 3 + 2] as number)
        : skipValue(bytes, start);
    visit(keyStart, start, end);
    return end;
  });
}

/** A slice gets its index from that of the whole, so nothing in it is read. */
function* locateSlice(layout: Layout, slice: Slice): Reading<Cut> {
  const { format, unit, count } = layout;
  const resolve = (index: number): number =>
    index < 0 ? Math.max(0, count + index) : Math.min(index, count);
  const from = resolve(slice.from ?? 0);
  const to = resolve(slice.to ?? count);
  const pair = unit === 'keys' ? '{}' : '[]';
  if (from >= to) return { start: 0, end: 0, brackets: pair };

  const { start } = yield* locateUnit(layout, from);
  const last = yield* locateUnit(layout, to - 1);
  const brackets = format === 'json' ? pair : undefined;
  const opening = brackets ? 1 : 0;
  const marks: number[] = [];
  const mark = (ordinal: number, unitStart: number, unitEnd: number): void =>
    void marks.push(ordinal - from, unitStart - start + opening, unitEnd - start + opening);
  for (let i = 0; i < layout.marks.length; i += 3) {
    const [ordinal = 0, unitStart = 0, unitEnd = 0] = layout.marks.subarray(i, i + 3);
    if (ordinal >= from && ordinal < to - 1) mark(ordinal, unitStart, unitEnd);
  }
  mark(to - 1, last.start, last.end);
  const sliced = { format, unit, count: to - from, start: opening, marks: Uint32Array.from(marks) };
  return { start, end: last.end, brackets, layout: sliced };
}
