import { BudgetError, type Numeric } from '@x/budget-core';
import { clampInteger, DEFAULT_VIEW_BYTES, readNumber } from '@x/budget-core/internal';

/** The version of the cursor format. A cursor of another version is rejected. */
export const EVIDENCE_STREAM_PROTOCOL = 1;
/** A page's default budget: 48 KiB of serialized UTF-8. */
export const DEFAULT_RESPONSE_BYTES: number = DEFAULT_VIEW_BYTES;
/** The largest budget that a caller can ask for: 220 KiB. */
export const MAX_RESPONSE_BYTES: number = 220 * 1024;
/** The smallest budget that a caller can ask for: 4 KiB. */
export const MIN_RESPONSE_BYTES: number = 4 * 1024;

/** Floors a requested budget and brings it into range. Anything not finite gives the default. */
export function clampResponseBytes(value?: Numeric): number {
  return clampInteger(
    readNumber('maxBytes', value),
    MIN_RESPONSE_BYTES,
    MAX_RESPONSE_BYTES,
    DEFAULT_RESPONSE_BYTES,
  );
}

/** No limit by default. Below 1 no page could advance, so that throws. */
export function resolveMaxItems(value: Numeric | undefined): number {
  const maxItems = readNumber('maxItems', value);
  if (maxItems !== undefined && maxItems < 1) {
    throw new BudgetError('INVALID_ARGUMENT', 'maxItems must be at least 1.');
  }
  return clampInteger(maxItems, 1, Infinity, Infinity);
}
