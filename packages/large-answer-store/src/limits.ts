import type { ScopeQuota } from '@x/budget-core';
import { DEFAULT_TTL_MS } from '@x/budget-core/internal';

/** About 500 tokens: below this, a summary would save too little to be worth a second call. */
export const DEFAULT_SIZE_THRESHOLD = 2000;

/** Only answers on a backend expire. */
export const DEFAULT_QUOTA: ScopeQuota = {
  maxEntries: 256,
  maxBytes: 32 * 1024 * 1024,
  ttlMs: DEFAULT_TTL_MS,
};
