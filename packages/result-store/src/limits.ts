import type { ScopeQuota } from '@x/budget-core';
import { MAX_RESULT_BYTES, requireLimit } from '@x/budget-core/internal';
import type { StoreLimits } from './types';

/** How many results a scope keeps by default. The oldest makes room for a new one. */
export const RESULT_STORE_MAX_ENTRIES = 32;
/** A result's default life: 30 minutes from when it was stored, however often it is read. */
export const RESULT_STORE_TTL_MS: number = 30 * 60 * 1000;
/** How many items `storeResult` shows by default. */
export const RESULT_STORE_DEFAULT_SHOWN = 20;
/** How many items `expandResult` shows by default. */
export const RESULT_STORE_DEFAULT_EXPAND_LIMIT = 100;
/** The most items that any one view shows. */
export const RESULT_STORE_MAX_EXPAND_LIMIT = 1000;

const DEFAULT_MAX_BYTES = 128 * 1024 * 1024;

export interface ResolvedLimits extends ScopeQuota {
  maxResultBytes: number;
}

export function resolveLimits(limits: StoreLimits): ResolvedLimits {
  const maxBytes = requireLimit('maxBytes', limits.maxBytes ?? DEFAULT_MAX_BYTES);
  const maxResultBytes = requireLimit('maxResultBytes', limits.maxResultBytes ?? MAX_RESULT_BYTES);
  return {
    maxEntries: requireLimit('maxEntries', limits.maxEntries ?? RESULT_STORE_MAX_ENTRIES),
    maxBytes,
    maxResultBytes: Math.min(maxResultBytes, maxBytes),
    ttlMs: requireLimit('ttlMs', limits.ttlMs ?? RESULT_STORE_TTL_MS),
  };
}
