import type { StoredEntry } from './entry';

/** From `start` up to, but not including, `end`. */
export interface ByteRange {
  start: number;
  end: number;
}

/**
 * A pure computation that yields the byte ranges it needs and is handed their bytes. Paging is
 * written once in this form, and runs both on a buffer and on a remote store.
 */
export type Reading<T> = Generator<ByteRange, T, Buffer>;

/** Runs a reading on bytes in memory. */
export function readFromBytes<T>(bytes: Buffer, reading: Reading<T>): T {
  let step = reading.next();
  while (!step.done) step = reading.next(bytes.subarray(step.value.start, step.value.end));
  return step.value;
}

/** Runs a reading on an entry, fetching only the ranges that it asks for. */
export async function readFromEntry<T>(entry: StoredEntry, reading: Reading<T>): Promise<T> {
  let step = reading.next();
  while (!step.done) step = reading.next(await entry.read(step.value.start, step.value.end));
  return step.value;
}
