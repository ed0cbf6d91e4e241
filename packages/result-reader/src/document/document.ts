import {
  decodeText,
  Entry,
  INVALID,
  isOpener,
  readFromBytes,
  readUnits,
  rootStart,
  type StoredEntry,
  skipSpace,
  skipValue,
} from '@x/budget-core';

/** The whole of an entry, in memory. */
export async function load(entry: StoredEntry): Promise<Entry> {
  return new Entry(entry.kind, await entry.read(0, entry.byteLength), entry.layout);
}

/** An entry of blocks as the JSON list that it stands for. Any other entry is returned as it is. */
export function resolveBlocks(entry: Entry): Entry {
  if (entry.layout.format !== 'blocks') return entry;
  const reading = readUnits(entry.layout, 0, Infinity, Infinity);
  const { bytes, ranges } = readFromBytes(entry.bytes, reading);
  const items = ranges.flatMap(({ start, end }, index) => [
    Buffer.from(index === 0 ? '[' : ','),
    blockAsJson(bytes.subarray(start, end)),
  ]);
  return new Entry(entry.kind, Buffer.concat([...items, Buffer.from(']')]));
}

/** A block that is JSON stands for its value, and any other for a string. */
export function blockAsJson(block: Buffer): Buffer {
  const start = rootStart(block);
  const end = skipValue(block, start);
  const isJson = end !== INVALID && skipSpace(block, end) === block.length;
  return isJson ? block.subarray(start, end) : Buffer.from(JSON.stringify(decodeText(block)));
}

/** Whether the document is one JSON string, number, boolean or null. */
export function isScalar({ bytes, layout }: Entry): boolean {
  return layout.format === 'json' && !isOpener(bytes[rootStart(bytes)]);
}
