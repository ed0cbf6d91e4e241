import type { ScopeQuota } from '@x/budget-core';
import { DEFAULT_TTL_MS } from '@x/budget-core/internal';

/** How many results a scope keeps by default. The oldest makes room for a new one. */
export const RESULT_STORE_MAX_ENTRIES = 32;
/** A result's default life: 30 minutes from when it was stored, however often it is read. */
export const RESULT_STORE_TTL_MS: number = DEFAULT_TTL_MS;
/** How many items `storeResult` shows by default. */
export const RESULT_STORE_DEFAULT_SHOWN = 20;
/** How many items `expandResult` shows by default. */
export const RESULT_STORE_DEFAULT_EXPAND_LIMIT = 100;
/** The most items that any one view shows. */
export const RESULT_STORE_MAX_EXPAND_LIMIT = 1000;

export const DEFAULT_QUOTA: ScopeQuota = {
  maxEntries: RESULT_STORE_MAX_ENTRIES,
  maxBytes: 128 * 1024 * 1024,
  ttlMs: RESULT_STORE_TTL_MS,
};
