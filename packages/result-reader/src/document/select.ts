import {
  Byte,
  type ByteRange,
  clipText,
  Entry,
  jsonLinesLayout,
  locateUnit,
  readFromBytes,
  readString,
  rootStart,
  skipChildren,
  skipValue,
  textLayout,
} from '@x/budget-core';
import { Refusal } from '../refusal';
import { refusals } from '../wording';
import { isScalar, resolveBlocks } from './document';
import { formatPath, type Slice, type Step } from './path';
import { rowText } from './rows';

const MAX_LISTED_KEYS = 60;
const MAX_KEY_BYTES = 80;

/**
 * The part of a document that a path names, as a document of its own. Where that part is a plain
 * range of the source, the two share their bytes.
 */
export function select(document: Entry, steps: readonly Step[]): Entry {
  return steps.reduce(
    (current: Entry, step, depth) => follow(current, step, formatPath(steps.slice(0, depth))),
    resolveBlocks(document),
  );
}

function follow(document: Entry, step: Step, path: string): Entry {
  const { bytes } = document;
  const { format, unit, count } = document.layout;
  if (isScalar(document)) throw new Refusal(refusals.hasNoParts(path));
  if (unit === 'keys') return selectKey(document, step, path);
  if (typeof step === 'string') throw new Refusal(refusals.needsIndex(path, count));
  if (typeof step === 'object') return selectSlice(document, step);

  const index = step < 0 ? count + step : step;
  if (index < 0 || index >= count) throw new Refusal(refusals.noSuchIndex(path, count));
  const range = rangeOf(document, index);
  const json =
    format === 'text'
      ? Buffer.from(JSON.stringify(rowText(bytes, range, document.layout)))
      : bytes.subarray(range.start, range.end);
  return new Entry(document.kind, json);
}

function selectKey({ kind, bytes, layout }: Entry, step: Step, path: string): Entry {
  const keys: string[] = [];
  let found: Buffer | undefined;
  skipChildren(bytes, rootStart(bytes), (keyStart, valueStart) => {
    const key = readString(bytes, keyStart);
    const end = skipValue(bytes, valueStart);
    // Of two equal keys the later one counts, as in jq.
    if (key === step) found = bytes.subarray(valueStart, end);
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

function selectSlice(document: Entry, slice: Slice): Entry {
  const { kind, bytes } = document;
  const { format, count } = document.layout;
  const resolve = (index: number): number =>
    index < 0 ? Math.max(0, count + index) : Math.min(index, count);
  const from = resolve(slice.from ?? 0);
  const to = resolve(slice.to ?? count);
  if (from >= to) return new Entry(kind, Buffer.from('[]'));

  const part = bytes.subarray(rangeOf(document, from).start, rangeOf(document, to - 1).end);
  if (format === 'text') return new Entry(kind, part, textLayout(part));
  if (format === 'jsonl') return new Entry(kind, part, jsonLinesLayout(part));
  const list = [Buffer.of(Byte.OpenBracket), part, Buffer.of(Byte.CloseBracket)];
  return new Entry(kind, Buffer.concat(list));
}

function rangeOf({ bytes, layout }: Entry, ordinal: number): ByteRange {
  return readFromBytes(bytes, locateUnit(layout, ordinal));
}
