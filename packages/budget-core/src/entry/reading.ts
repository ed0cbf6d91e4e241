import { BudgetError } from '../errors';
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

/** What a reading throws when the bytes are not what the entry's index says. The result is lost. */
export function damagedEntry(): BudgetError {
  return new BudgetError('REF_NOT_FOUND', 'The stored result is damaged.');
}

/** Runs a reading on bytes in memory. */
export function readFromBytes<T>(bytes: Buffer, reading: Reading<T>): T {
  let step = reading.next();
  while (!step.done) step = reading.next(bytes.subarray(step.value.start, step.value.end));
  return step.value;
}

/** Runs a reading on an entry, fetching only the ranges that it asks for. */
export async function readFromEntry<T>(entry: StoredEntry, reading: Reading<T>): Promise<T> {
  try {
    let step = reading.next();
    while (!step.done) step = reading.next(await entry.read(step.value.start, step.value.end));
    return step.value;
  } catch (error) {
    // The bytes were JSON when they were stored. The parser's own error would quote them.
    throw error instanceof SyntaxError ? damagedEntry() : error;
  }
}
