import { utf8Bytes } from '../utf8';
import { jsonBytes } from './count';
import { toJson } from './write';

/** Consecutive records as JSON, joined by commas, without brackets. */
export interface WrittenRecords {
  text: string;
  bytes: number;
  count: number;
}

export const NO_RECORDS: WrittenRecords = { text: '', bytes: 0, count: 0 };

/** Small enough to stay in the processor's cache between being checked, written and measured. */
const MAX_BATCH_BYTES = 64 * 1024;

/**
 * A batch that overshoots is thrown away, and neighbouring records often differ severalfold in size.
 * So each batch aims at only this share of the room left.
 */
const BATCH_SHARE = 1 / 3;

/** A few records say little about the size of the rest, so a batch is at most this many times them. */
const MAX_BATCH_GROWTH = 16;

/** With less room, the next record may well not fit. Counting it wastes less than writing it. */
const MIN_RECORDS_OF_ROOM = 1.5;

/** How many of the records from `start` to `end` fit `maxBytes`, with commas between them. */
export function countFittingRecords(
  records: readonly unknown[],
  start: number,
  end: number,
  maxBytes: number,
): { count: number; bytes: number } {
  let bytes = -1;
  let at = start;
  for (; at < end; at++) {
    const grown = bytes + 1 + jsonBytes(records[at]);
    if (grown > maxBytes) break;
    bytes = grown;
  }
  return { count: at - start, bytes: Math.max(bytes, 0) };
}

/**
 * Writes the records that {@link countFittingRecords} would admit, in batches: one call of
 * `JSON.stringify` for many records is several times as fast as one for each.
 */
export function writeFittingRecords(
  records: readonly unknown[],
  start: number,
  end: number,
  maxBytes: number,
): WrittenRecords[] {
  const batches: WrittenRecords[] = [];
  let room = maxBytes;
  let at = start;
  let stop = end;
  for (let size = 1; at < end; ) {
    const batch = writeRecords(records, at, Math.min(at + size, end));
    if (batch.bytes > room) {
      stop = at + batch.count - 1;
      break;
    }
    batches.push(batch);
    at += batch.count;
    room -= batch.bytes + 1;
    const recordBytes = (batch.bytes + 1) / batch.count;
    if (room < recordBytes * MIN_RECORDS_OF_ROOM) break;
    const expected = Math.floor(Math.min(room * BATCH_SHARE, MAX_BATCH_BYTES) / recordBytes);
    size = Math.max(1, Math.min(expected, (at - start) * MAX_BATCH_GROWTH));
  }
  const { count } = countFittingRecords(records, at, stop, room);
  if (count > 0) batches.push(writeRecords(records, at, at + count));
  return batches;
}

/** Writes the records from `start` to `end`. */
export function writeRecords(
  records: readonly unknown[],
  start: number,
  end: number,
): WrittenRecords {
  const list = toJson(records.slice(start, end));
  return { bytes: utf8Bytes(list) - 2, text: list.slice(1, -1), count: end - start };
}

/** Joins batches into one run of records. */
export function joinRecords(batches: readonly WrittenRecords[]): WrittenRecords {
  return batches.reduce(appendRecords, NO_RECORDS);
}

export function appendRecords(run: WrittenRecords, batch: WrittenRecords): WrittenRecords {
  if (run.count === 0) return batch;
  return {
    text: `${run.text},${batch.text}`,
    bytes: run.bytes + 1 + batch.bytes,
    count: run.count + batch.count,
  };
}
