import {
  BudgetError,
  Entry,
  jsonBytes,
  type WrittenRecords,
  writeFittingRecords,
} from '@x/budget-core';
import {
  Byte,
  clampInteger,
  clampViewBytes,
  joinRecords,
  requireRoom,
} from '@x/budget-core/internal';
import { RESULT_STORE_DEFAULT_SHOWN, RESULT_STORE_MAX_EXPAND_LIMIT } from './limits';
import { SAMPLE_REF } from './names';
import type { StoredResultView, StoreOptions } from './types';

export interface Snapshot<T> {
  /** Its `ref` is `null` until the entry has been saved. */
  view: StoredResultView<T>;
  /** Absent for a secret, so that there is nothing to save. */
  entry?: Entry;
}

/** Serializes a list once, for both the first view and the entry to keep. */
export function takeSnapshot<T>(
  kind: string,
  items: readonly T[],
  options: StoreOptions | undefined,
  maxResultBytes: number,
): Snapshot<T> {
  if (typeof kind !== 'string' || !Array.isArray(items)) {
    throw new BudgetError('INVALID_ARGUMENT', 'storeResult takes a string and an array.');
  }
  const total = items.length;
  const wanted = Math.min(
    total,
    clampInteger(options?.shown, 0, RESULT_STORE_MAX_EXPAND_LIMIT, RESULT_STORE_DEFAULT_SHOWN),
  );
  const labelBytes = jsonBytes({ ref: SAMPLE_REF, shown: wanted, total, items: [] });
  const room = clampViewBytes(options?.maxBytes) - labelBytes;
  const first = joinRecords(writeFittingRecords(items, 0, wanted, room));
  const view = { ref: null, shown: first.count, total, items: JSON.parse(`[${first.text}]`) };
  if (options?.secret) return { view };

  const rest = writeFittingRecords(items, first.count, total, maxResultBytes - first.bytes);
  const batches = first.count > 0 ? [first, ...rest] : rest;
  const whole = joinRecords(batches);
  const byteLength = whole.count < total ? Infinity : whole.bytes + 2;
  requireRoom(byteLength, maxResultBytes);
  return { view, entry: new Entry(kind, encodeList(batches, byteLength)) };
}

function encodeList(batches: readonly WrittenRecords[], byteLength: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(byteLength);
  let at = 0;
  for (const batch of batches) {
    bytes[at++] = Byte.Comma;
    at += bytes.write(batch.text, at);
  }
  bytes[0] = Byte.OpenBracket;
  bytes[byteLength - 1] = Byte.CloseBracket;
  return bytes;
}
