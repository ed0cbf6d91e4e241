// The four layouts that a store knows. Everything else is worked out when a text is read.
import { decodeText, Entry, type Layout, readFromBytes, readUnits } from '@x/budget-core';
import { Byte, lineEnd, onlyValue, skipSpace } from '@x/budget-core/internal';

/** Whether an entry's own units are those of its value, so that a page needs only its range. */
export function isPagedAsJson({ format }: Layout): boolean {
  return format === 'json' || format === 'jsonl';
}

export function isBlocks({ format }: Layout): boolean {
  return format === 'blocks';
}

/** The name for a receipt. JSON and plain text need none. */
export function storedFormatName({ format }: Layout): string | undefined {
  return format === 'json' || format === 'text' ? undefined : format;
}

/** The entry as one JSON value, unless it was stored as text. */
export function storedJson(entry: Entry): Entry | undefined {
  const { format } = entry.layout;
  if (format === 'jsonl') return linesAsArray(entry);
  if (format === 'blocks') return blocksAsArray(entry);
  return format === 'json' ? entry : undefined;
}

/** Each value ends its line, so commas can take the place of line breaks and the index holds. */
function linesAsArray({ kind, bytes, layout }: Entry): Entry {
  const source = bytes.subarray(layout.start);
  const array = Buffer.concat([Buffer.of(Byte.OpenBracket), source, Buffer.of(Byte.CloseBracket)]);
  let at = skipSpace(source, 0);
  for (let item = 1; item < layout.count; item++) {
    const end = lineEnd(source, at);
    array[end] = Byte.Comma;
    at = skipSpace(source, end);
  }
  const marks = layout.marks.map((mark, i) => (i % 3 === 0 ? mark : mark + 1 - layout.start));
  return new Entry(kind, array, { ...layout, format: 'json', start: 1, marks });
}

function blocksAsArray(entry: Entry): Entry {
  const reading = readUnits(entry.layout, 0, Infinity, Infinity);
  const { bytes, ranges } = readFromBytes(entry.bytes, reading);
  const items = ranges.flatMap(({ start, end }, index) => [
    Buffer.from(index === 0 ? '[' : ','),
    blockAsJson(bytes.subarray(start, end)),
  ]);
  return new Entry(entry.kind, Buffer.concat([...items, Buffer.from(']')]));
}

/** A block that is JSON stands for its value, and any other for a string. */
function blockAsJson(block: Buffer): Buffer {
  return onlyValue(block) ?? Buffer.from(JSON.stringify(decodeText(block)));
}
