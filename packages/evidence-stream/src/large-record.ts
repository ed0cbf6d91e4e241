import { BudgetError, encodeText } from '@x/budget-core';
import { MAX_RESULT_BYTES, writeWithin } from '@x/budget-core/internal';

/** The JSON of a record that comes in fragments. */
export function encodeRecord(record: unknown): Buffer {
  const json = writeWithin(record, MAX_RESULT_BYTES);
  const bytes = typeof json === 'string' ? encodeText(json) : json?.toBuffer();
  if (!bytes || bytes.length > MAX_RESULT_BYTES) throw recordTooLarge();
  return bytes;
}

export function recordTooLarge(): BudgetError {
  return new BudgetError(
    'RESULT_TOO_LARGE',
    `A record, or the records that refer to each other, would take over ${MAX_RESULT_BYTES} bytes as JSON.`,
  );
}
