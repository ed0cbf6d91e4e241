// The four layouts that a store knows: JSON, JSON Lines, blocks and text. Everything else is worked out when a text is read.
import { decodeText, Entry, type Layout } from '@x/budget-core';
import { Byte, lineEnd, onlyValue, skipSpace } from '@x/budget-core/internal';
import { ByteSink } from '../byte-sink';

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
  if (format === 'jsonl') return jsonLinesAsArray(entry);
  if (format === 'blocks') return blocksAsArray(entry);
  return format === 'json' ? entry : undefined;
}

/** Turns JSON Lines into one array. Commas take the place of line breaks, so no value moves. */
export function linesAsArray(lines: Buffer): Buffer {
  const array = Buffer.concat([Buffer.of(Byte.OpenBracket), lines, Buffer.of(Byte.CloseBracket)]);
  for (let at = skipSpace(lines, 0); at < lines.length; ) {
    const end = lineEnd(lines, at);
    at = skipSpace(lines, end);
    if (at < lines.length) array[end] = Byte.Comma;
  }
  return array;
}

function jsonLinesAsArray({ kind, bytes, layout }: Entry): Entry {
  const array = linesAsArray(bytes.subarray(layout.start));
  const marks = layout.marks.map((mark, i) => (i % 3 === 0 ? mark : mark + 1 - layout.start));
  return new Entry(kind, array, { ...layout, format: 'json', start: 1, marks });
}

/** The index of blocks marks each of them, with its ordinal, its start and its end. */
function blocksAsArray({ kind, bytes, layout: { marks } }: Entry): Entry {
  const array = new ByteSink();
  for (let at = 0; at < marks.length; at += 3) {
    array.byte(at === 0 ? Byte.OpenBracket : Byte.Comma);
    array.copy(blockAsJson(bytes.subarray(marks[at + 1], marks[at + 2])));
  }
  array.byte(Byte.CloseBracket);
  return new Entry(kind, array.bytes);
}

/** A block that is JSON stands for its value, and any other for a string. */
function blockAsJson(block: Buffer): Buffer {
  return onlyValue(block) ?? Buffer.from(JSON.stringify(decodeText(block)));
}
