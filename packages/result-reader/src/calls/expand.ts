import {
  type ByteRange,
  encodeText,
  locateUnit,
  type Reading,
  readFragment,
  readFromBytes,
  readUnits,
  type StoredEntry,
  type Units,
} from '@x/budget-core';
import { clampInteger, INVALID, readString, skipString } from '@x/budget-core/internal';
import { MIN_FOLDED_CHARS, mayBeInRun } from '../document/fold';
import { rowText, toRows } from '../document/rows';
import { withoutLineBreak } from '../formats/terminal';
import { MAX_JSON_SHRINKAGE, MAX_PAGE_UNITS, MIB } from '../limits';
import { extendPath, formatPath, parsePath } from '../path';
import { callOf, type NextCall } from '../receipt';
import type { Reply, ReplyWriter } from '../reply';
import { notes } from '../wording';

/** The arguments of `expand_result`, named as the model names them. */
export interface ExpandArguments {
  ref: string;
  offset?: number | undefined;
  limit?: number | undefined;
  path?: string | undefined;
  lines?: true | undefined;
  raw?: true | undefined;
  max_bytes?: number | undefined;
  byte_offset?: number | undefined;
}

/** A larger record comes in pieces of its source, so that a piece does not cost all of it. */
const MAX_COMPACTED_BYTES = 512 * 1024;

/** Reading and folding this much takes some tens of milliseconds. */
const MAX_FOLDED_PAGE_BYTES = 4 * MIB;

/** Enough of a record's beginning to hold a key that is worth suggesting as a path. */
const KEY_PEEK_BYTES = 100;

/** One page of `expand_result`. `format` is for the receipt. */
export function* readPage(
  entry: StoredEntry,
  args: ExpandArguments,
  writer: ReplyWriter,
  format?: string,
): Reading<Reply> {
  if (args.raw) return yield* readRaw(entry, args, writer);
  const { layout, kind } = entry;
  const { unit, count: total } = layout;
  const offset = placeIn(total, args.offset);
  const receipt = { ref: args.ref, kind, format, unit, offset, shown: 0, total };
  if (offset === total) return { receipt, body: '' };

  if (!(Number(args.byte_offset) > 0)) {
    const maxUnits = writer.isRaised ? writer.maxBytes : MAX_PAGE_UNITS;
    const limit = clampInteger(args.limit, 1, maxUnits, maxUnits);
    const sourceBytes = yield* bytesForPage(entry, offset, writer.maxBytes * MAX_JSON_SHRINKAGE);
    const units = yield* readUnits(layout, offset, limit, sourceBytes);
    const rows = toRows(units, unit, writer.maxBytes);
    // A model that reads an indented file from its top may go on to edit it.
    const isRespaced = offset === 0 && unit !== 'lines' && isIndented(units);
    const note = isRespaced ? notes.rewritten(writer.prefix) : undefined;

    const pageOf = (shown: number): Reply => {
      const { columns, body } = rows.take(shown);
      const next = offset + shown < total ? continueAt(args, writer, offset + shown) : undefined;
      return { receipt: { ...receipt, shown, columns, note, next }, body };
    };
    const shown = writer.fit(rows.count, pageOf);
    if (shown > 0) return pageOf(shown);
  }
  return yield* readInsideUnit(entry, offset, args, writer);
}

function isIndented({ bytes, ranges }: Units): boolean {
  return bytes.subarray(ranges[0]?.start, ranges.at(-1)?.end).includes('\n ');
}

/** How much a page reads from a unit on: more than usual if it would end in base64, which is shown as a short mark. */
function* bytesForPage(entry: StoredEntry, ordinal: number, usualBytes: number): Reading<number> {
  const { start, end } = yield* locateUnit(entry.layout, ordinal);
  if (start + usualBytes >= entry.byteLength) return usualBytes;
  const mayFold = yield* hasRunAt(start + usualBytes - MIN_FOLDED_CHARS);
  return mayFold ? Math.max(end - start, MAX_FOLDED_PAGE_BYTES) : usualBytes;
}

function* hasRunAt(start: number): Reading<boolean> {
  return mayBeInRun(yield { start, end: start + MIN_FOLDED_CHARS });
}

function readRaw(entry: StoredEntry, args: ExpandArguments, writer: ReplyWriter): Reading<Reply> {
  return readFragment<Reply>(
    { start: 0, end: entry.byteLength },
    {
      byteOffset: placeIn(entry.byteLength, args.offset),
      maxBytes: writer.maxBytes,
      sizeOf: (reply) => writer.sizeOf(reply),
      render: ({ text, byteOffset: offset, totalBytes: total }, nextOffset) => {
        const shown = (nextOffset ?? total) - offset;
        const next = nextOffset === undefined ? undefined : continueAt(args, writer, nextOffset);
        return {
          receipt: { ref: args.ref, unit: 'bytes', offset, shown, total, next },
          body: text,
        };
      },
    },
  );
}

/** A piece of one item, key or line that no page can hold. */
function* readInsideUnit(
  { layout }: StoredEntry,
  ordinal: number,
  args: ExpandArguments,
  writer: ReplyWriter,
): Reading<Reply> {
  const range = yield* locateUnit(layout, ordinal);
  const byteOffset = args.byte_offset;
  const note = byteOffset
    ? undefined
    : yield* suggestPath(layout.unit, ordinal, range, args, writer);
  const within = { unit: layout.unit, offset: ordinal, total: layout.count };
  const following = ordinal + 1 < layout.count ? continueAt(args, writer, ordinal + 1) : undefined;

  const readPiece = (from: ByteRange): Reading<Reply> =>
    readFragment<Reply>(from, {
      byteOffset,
      maxBytes: writer.maxBytes,
      sizeOf: (reply) => writer.sizeOf(reply),
      render: ({ text, byteOffset: offset, totalBytes: total }, nextByte) => {
        const shown = (nextByte ?? total) - offset;
        const next =
          nextByte === undefined ? following : continueAt(args, writer, ordinal, nextByte);
        const receipt = { ref: args.ref, unit: 'bytes', offset, shown, total } as const;
        return { receipt: { ...receipt, within, note, next }, body: text.toWellFormed() };
      },
    });

  const isLarge = range.end - range.start > MAX_COMPACTED_BYTES;
  if (isLarge && !(yield* hasRunAt(Math.floor((range.start + range.end) / 2)))) {
    const tail = yield { start: range.end - 2, end: range.end };
    const breakBytes = layout.unit === 'lines' ? 2 - withoutLineBreak(tail, 0, 2) : 0;
    return yield* readPiece({ start: range.start, end: range.end - breakBytes });
  }
  const source = yield range;
  const row = encodeText(rowText(source, { start: 0, end: source.length }, layout.unit));
  return readFromBytes(row, readPiece({ start: 0, end: row.length }));
}

/** Paging a large value by its own items beats reading it as bytes, so the first piece says how. */
function* suggestPath(
  unit: string,
  ordinal: number,
  range: ByteRange,
  args: ExpandArguments,
  writer: ReplyWriter,
): Reading<string | undefined> {
  const hasRoom = writer.maxBytes >= 1024 + 4 * (args.path?.length ?? 0);
  if (unit === 'lines' || !hasRoom) return undefined;
  const path = formatPath(parsePath(args.path ?? '.'));
  if (unit === 'items') return notes.pageByPath(extendPath(path, ordinal));

  const start = yield {
    start: range.start,
    end: Math.min(range.end, range.start + KEY_PEEK_BYTES),
  };
  if (skipString(start, 0) === INVALID) return undefined;
  return notes.pageByPath(extendPath(path, readString(start, 0)));
}

function continueAt(
  args: ExpandArguments,
  writer: ReplyWriter,
  offset: number,
  byteOffset?: number,
): NextCall {
  return callOf('expand', writer, { ...args, offset, byte_offset: byteOffset });
}

/** A negative offset counts from the end. */
function placeIn(total: number, offset = 0): number {
  return clampInteger(offset < 0 ? total + offset : offset, 0, total, 0);
}
