import {
  BoundedStore,
  Byte,
  decodeText,
  Entry,
  type Layout,
  rootStart,
  type StoredEntry,
  textLayout,
  unescapeString,
} from '@x/budget-core';
import { MIB } from '../limits';
import { load } from './document';
import { formatPath, parsePath } from './path';
import { select } from './select';

interface Place {
  start: number;
  byteLength: number;
  layout: Layout;
}

/**
 * Where recently paged paths lie, so that only the first page scans the result. It holds offsets
 * and no content, and is asked only after the ref has been opened by its owner.
 */
const places = new BoundedStore<Place>({ maxEntries: 256, maxBytes: 8 * MIB });

/** What `path` selects, ready to be paged. A string is paged as the text that it holds. */
export async function openPath(
  ref: string,
  entry: StoredEntry,
  path: string,
): Promise<StoredEntry> {
  const steps = parsePath(path);
  const key = JSON.stringify([ref, formatPath(steps), entry.byteLength, entry.layout.count]);
  const place = places.get(key);
  if (place) {
    const { start: base, byteLength, layout } = place;
    const read = (start: number, end: number): Promise<Buffer> =>
      entry.read(base + start, base + end);
    return { kind: entry.kind, byteLength, layout, read };
  }

  const document = await load(entry);
  const part = select(document, steps);
  const { bytes, byteLength, layout } = part;
  if (layout.format === 'json' && bytes[rootStart(bytes)] === Byte.Quote) {
    const literal = bytes.subarray(layout.start, bytes.lastIndexOf(Byte.Quote) + 1);
    // An escape such as \ud83e is harmless, but half a character in a reply is not.
    const text = Buffer.from(decodeText(unescapeString(literal)));
    return new Entry(entry.kind, text, textLayout(text));
  }

  const start = bytes.byteOffset - document.bytes.byteOffset;
  const isRange =
    bytes.buffer === document.bytes.buffer && start >= 0 && start < document.byteLength;
  if (isRange) places.set(key, { start, byteLength, layout }, layout.marks.byteLength);
  return part;
}
