import { type ByteRange, clipText, Entry, locateUnit, readFromBytes } from '@x/budget-core';
import {
  isOpener,
  readString,
  rootStart,
  skipChildren,
  skipValue,
  textLayout,
} from '@x/budget-core/internal';
import { Refusal } from '../refusal';
import { refusals } from '../wording';
import type { Slice, Step } from './path';
import { rowText } from './rows';

const MAX_LISTED_KEYS = 60;
const MAX_KEY_BYTES = 80;

/**
 * The part of JSON or of a text's lines that one step names. Where that part is a plain range of
 * the source, the two share their bytes. `path` leads to `whole`, for the wording of a refusal.
 */
export function follow(whole: Entry, step: Step, path: string): Entry {
  const { bytes } = whole;
  const { unit, count } = whole.layout;
  if (isScalar(whole)) throw new Refusal(refusals.hasNoParts(path));
  if (typeof step === 'object') return selectSlice(whole, step);
  if (unit === 'keys') return selectKey(whole, step, path);
  if (typeof step === 'string') throw new Refusal(refusals.needsIndex(path, count));

  const index = step < 0 ? count + step : step;
  if (index < 0 || index >= count) throw new Refusal(refusals.noSuchIndex(path, count));
  const range = rangeOf(whole, index);
  const json =
    unit === 'lines'
      ? Buffer.from(JSON.stringify(rowText(bytes, range, unit)))
      : bytes.subarray(range.start, range.end);
  return new Entry(whole.kind, json);
}

function selectKey({ kind, bytes, layout }: Entry, step: Step, path: string): Entry {
  const keys: string[] = [];
  let found: Buffer | undefined;
  skipChildren(bytes, rootStart(bytes), (keyStart, valueStart) => {
    const key = readString(bytes, keyStart);
    const end = skipValue(bytes, valueStart);
    // Of two equal keys the later one counts, as in jq.
    if (key === step || key.toWellFormed() === step) found = bytes.subarray(valueStart, end);
    if (keys.length < MAX_LISTED_KEYS) keys.push(key);
    return end;
  });
  if (found) return new Entry(kind, found);

  const quote = (key: string): string => JSON.stringify(clipText(key, MAX_KEY_BYTES));
  const listed = keys.map(quote).join(', ') + (layout.count > keys.length ? ', …' : '');
  throw new Refusal(
    typeof step === 'string'
      ? refusals.noSuchKey(path, quote(step), layout.count, listed)
      : refusals.needsKey(path, layout.count, listed),
  );
}

function selectSlice(whole: Entry, slice: Slice): Entry {
  const { kind, bytes } = whole;
  const { unit, count } = whole.layout;
  const resolve = (index: number): number =>
    index < 0 ? Math.max(0, count + index) : Math.min(index, count);
  const from = resolve(slice.from ?? 0);
  const to = resolve(slice.to ?? count);
  const brackets = Buffer.from(unit === 'keys' ? '{}' : '[]');
  if (from >= to) return new Entry(kind, brackets);

  const part = bytes.subarray(rangeOf(whole, from).start, rangeOf(whole, to - 1).end);
  if (unit === 'lines') return new Entry(kind, part, textLayout(part));
  return new Entry(kind, Buffer.concat([brackets.subarray(0, 1), part, brackets.subarray(1)]));
}

function rangeOf({ bytes, layout }: Entry, ordinal: number): ByteRange {
  return readFromBytes(bytes, locateUnit(layout, ordinal));
}

/** Whether the entry is one JSON string, number, boolean or null. */
export function isScalar({ bytes, layout }: Entry): boolean {
  return layout.unit === 'items' && !isOpener(bytes[rootStart(bytes)]);
}
