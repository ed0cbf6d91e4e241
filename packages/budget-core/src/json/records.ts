import { utf8Bytes } from '../utf8';
import { MAX_BATCH_BYTES, planBatch, writePlain } from './plain';
import { JsonText } from './text';
import { jsonBytesUpTo, writeWithin } from './write';

/** Consecutive records as JSON, joined by commas, without brackets. */
export interface WrittenRecords<Text = string> {
  text: Text;
  bytes: number;
  count: number;
}

type Batch = WrittenRecords<string | JsonText>;

export const NO_RECORDS: WrittenRecords = { text: '', bytes: 0, count: 0 };

/** A batch that overshoots is thrown away, so each aims at only this share of the room left. */
const BATCH_SHARE = 0.8;

/** Until a batch has been measured, a character is taken for the three bytes that it can have. */
const FIRST_BYTES_PER_WEIGHT = 3;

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
    const grown = bytes + 1 + jsonBytesUpTo(records[at], maxBytes - bytes - 1);
    if (grown > maxBytes) break;
    bytes = grown;
  }
  return { count: at - start, bytes: Math.max(bytes, 0) };
}

/** Writes the records that {@link countFittingRecords} would admit, in batches. */
export function writeFittingRecords(
  records: readonly unknown[],
  start: number,
  end: number,
  maxBytes: number,
): WrittenRecords[] {
  const batches = writeBatches(records, start, end, maxBytes);
  for (const batch of batches) batch.text = batch.text.toString();
  return batches as WrittenRecords[];
}

/**
 * The same, but a batch may still be a `JsonText`. One call of `JSON.stringify` for many records is several
 * times as fast as one for each, so plain records are written together. Each such batch is sized by its
 * records' weights (see `weigh`), at the rate of bytes to weight that the batch before it had.
 */
export function writeBatches(
  records: readonly unknown[],
  start: number,
  end: number,
  maxBytes: number,
): Batch[] {
  const batches: Batch[] = [];
  let room = maxBytes;
  let bytesPerWeight = FIRST_BYTES_PER_WEIGHT;
  for (let at = start; at < end; ) {
    const aim = Math.min(room * BATCH_SHARE, MAX_BATCH_BYTES) / bytesPerWeight;
    const plan = planBatch(records, at, end, aim);
    let batch = plan.end > at ? writeTogether(records.slice(at, plan.end)) : undefined;
    if (batch && batch.bytes <= room) bytesPerWeight = (batch.bytes + 1) / plan.weight;
    else {
      batch = writeEach(records, at, end, room);
      // It stopped short, so the records or the room ran out.
      if (batch.bytes < MAX_BATCH_BYTES) return batch.count > 0 ? [...batches, batch] : batches;
    }
    batches.push(batch);
    at += batch.count;
    room -= batch.bytes + 1;
  }
  return batches;
}

function writeTogether(records: readonly unknown[]): Batch | undefined {
  const list = writePlain(records);
  if (list === undefined) return undefined;
  return { bytes: utf8Bytes(list) - 2, text: list.slice(1, -1), count: records.length };
}

/** One batch of records that are written one by one: the last of a page, large ones, and any that are not plain. */
function writeEach(records: readonly unknown[], start: number, end: number, room: number): Batch {
  const text = new JsonText();
  let bytes = -1;
  let at = start;
  for (; at < end && bytes < MAX_BATCH_BYTES; at++) {
    const json = writeWithin(records[at], room - bytes - 1);
    if (json === undefined) break;
    const own = typeof json === 'string' ? utf8Bytes(json) : json.bytes;
    if (bytes + 1 + own > room) break;
    if (at > start) text.add(',');
    text.add(json, own);
    bytes += 1 + own;
  }
  return { text, bytes, count: at - start };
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
