import type { ScopeQuota } from './backend';
import { BudgetError } from './errors';
import { MIB, shareOfMemory } from './memory';

/** The largest single result that a store keeps by default. */
export const MAX_RESULT_BYTES: number = shareOfMemory(1 / 16, 64 * MIB);

/** The default life of what a store keeps: 30 minutes. */
export const DEFAULT_TTL_MS: number = 30 * 60 * 1000;

/** The default size of a serialized view: 48 KiB. */
export const DEFAULT_VIEW_BYTES: number = 48 * 1024;

/** The smallest view that always holds its own labels and some data. */
export const MIN_VIEW_BYTES = 512;

/** For a number that arrives per call: floored and clamped, or `fallback` unless it is finite. */
export function clampInteger(value: unknown, min: number, max: number, fallback: number): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) return fallback;
  return Math.min(Math.max(Math.floor(value), min), max);
}

/** A per-call `maxBytes` for a view: at least {@link MIN_VIEW_BYTES}. */
export function clampViewBytes(value: number | undefined): number {
  return clampInteger(value, MIN_VIEW_BYTES, Number.MAX_SAFE_INTEGER, DEFAULT_VIEW_BYTES);
}

/** For a configured limit: floored, or `INVALID_CONFIG` below `min`. `Infinity` is no limit. */
export function requireLimit(name: string, value: unknown, min = 1): number {
  if (typeof value !== 'number' || !(value >= min)) {
    throw new BudgetError('INVALID_CONFIG', `${name} must be a number of at least ${min}.`);
  }
  return Math.floor(value);
}

export interface ResolvedLimits extends ScopeQuota {
  maxResultBytes: number;
}

export type GivenLimits = { [Name in keyof ResolvedLimits]?: number | undefined };

/** A store's limits, each checked by {@link requireLimit}. No result may outgrow its scope. */
export function resolveLimits(limits: GivenLimits, defaults: ScopeQuota): ResolvedLimits {
  const maxBytes = requireLimit('maxBytes', limits.maxBytes ?? defaults.maxBytes);
  const maxResultBytes = requireLimit('maxResultBytes', limits.maxResultBytes ?? MAX_RESULT_BYTES);
  return {
    maxEntries: requireLimit('maxEntries', limits.maxEntries ?? defaults.maxEntries),
    maxBytes,
    maxResultBytes: Math.min(maxResultBytes, maxBytes),
    ttlMs: requireLimit('ttlMs', limits.ttlMs ?? defaults.ttlMs),
  };
}
