import { utf8Bytes } from '../utf8';
import { jsonBytes } from './count';
import { Plain, weigh } from './plain';
import { toJson, writeJson } from './write';

/** Consecutive records as JSON, joined by commas, without brackets. */
export interface WrittenRecords {
  text: string;
  bytes: number;
  count: number;
}

export const NO_RECORDS: WrittenRecords = { text: '', bytes: 0, count: 0 };

/** Small enough to stay in the processor's cache between being checked, written and measured. */
const MAX_BATCH_BYTES = 64 * 1024;

/** A batch that overshoots is thrown away, so each aims at only this share of the room left. */
const BATCH_SHARE = 0.8;

/** Until a batch has been measured, a character is taken for the three bytes that it can have. */
const FIRST_BYTES_PER_WEIGHT = 3;

/** Records that are not plain cannot be weighed, so they are all taken to be of one size. */
const UNKNOWN_WEIGHT = 64;

/** A batch of those is at most this many times as long as the run before it. */
const MAX_BATCH_GROWTH = 16;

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
 * `JSON.stringify` for many records is several times as fast as one for each. Each batch is sized
 * by its records' weights, at the rate of bytes to weight that the batch before it had.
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
  let bytesPerWeight = FIRST_BYTES_PER_WEIGHT;
  while (at < end) {
    const aim = Math.min(room * BATCH_SHARE, MAX_BATCH_BYTES) / bytesPerWeight;
    const plan = planBatch(records, at, end, aim, (at - start) * MAX_BATCH_GROWTH);
    // What is unlikely to fit is counted below, which wastes less than writing it.
    if (at > start && plan.weight * bytesPerWeight > room) break;
    const batch = measured(writeJson(records.slice(at, plan.end), plan.isPlain), plan.end - at);
    if (batch.bytes > room) {
      stop = plan.end - 1;
      break;
    }
    batches.push(batch);
    at = plan.end;
    room -= batch.bytes + 1;
    bytesPerWeight = (batch.bytes + 1) / plan.weight;
  }
  const { count } = countFittingRecords(records, at, stop, room);
  if (count > 0) batches.push(writeRecords(records, at, at + count));
  return batches;
}

/** The records from `start` on that weigh up to `maxWeight` together, and at least one. */
function planBatch(
  records: readonly unknown[],
  start: number,
  end: number,
  maxWeight: number,
  maxUnknown: number,
): { end: number; weight: number; isPlain: boolean } {
  let weight = 0;
  let unknown = 0;
  let at = start;
  while (at < end) {
    const known = weigh(records[at]);
    const own = known === Plain.No ? UNKNOWN_WEIGHT : known;
    if (at > start && weight + own > maxWeight) break;
    if (known === Plain.No) unknown++;
    weight += own;
    at++;
    // If one more like this would be too much, the next record is not weighed only to be left.
    if (weight + own > maxWeight || unknown >= maxUnknown) break;
  }
  return { end: at, weight, isPlain: unknown === 0 };
}

/** Writes the records from `start` to `end`. */
export function writeRecords(
  records: readonly unknown[],
  start: number,
  end: number,
): WrittenRecords {
  return measured(toJson(records.slice(start, end)), end - start);
}

function measured(list: string, count: number): WrittenRecords {
  return { bytes: utf8Bytes(list) - 2, text: list.slice(1, -1), count };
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
