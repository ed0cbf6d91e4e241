import type { ScopeQuota } from './backend';
import { BudgetError } from './errors';

/** Throws `RESULT_TOO_LARGE` if `bytes` is over `maxBytes`. */
export function requireRoom(bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  throw new BudgetError(
    'RESULT_TOO_LARGE',
    `The result is larger than the ${maxBytes} bytes that the store keeps for one result.`,
  );
}

/** Throws `RESULT_TOO_LARGE` unless a result fits a quota together with results of these sizes. */
export function requireRoomBeside(
  bytes: number,
  sparedBytes: readonly number[],
  { maxEntries, maxBytes }: Omit<ScopeQuota, 'ttlMs'>,
): void {
  requireRoom(bytes, maxBytes);
  const total = sparedBytes.reduce((sum, size) => sum + size, bytes);
  if (total <= maxBytes && sparedBytes.length < maxEntries) return;
  const limit = total > maxBytes ? `${maxBytes} bytes` : `${maxEntries} at a time`;
  throw new BudgetError(
    'RESULT_TOO_LARGE',
    `The result does not fit beside those it was made from: the store keeps ${limit}.`,
  );
}
