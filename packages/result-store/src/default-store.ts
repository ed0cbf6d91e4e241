import type { AsJson } from '@x/budget-core';
import {
  type IsPlain,
  type MemoryEntries,
  monotonicClock,
  processWide,
  type WithNumerics,
} from '@x/budget-core/internal';
import { createStoreWithEntries } from './sync-store';
import type { ResultStore, StoredResultView, StoreOptions } from './types';

interface Shared {
  store: ResultStore;
  entries: MemoryEntries;
  now: (() => number) | null;
}

const shared: Shared = processWide('result-store.default', () => ({
  ...createStoreWithEntries({ clock: { now: () => (shared.now ?? monotonicClock.now)() } }),
  now: null,
}));

/** The store behind {@link storeResult} and {@link expandResult}: one for the whole process. */
export const defaultResultStore: ResultStore = shared.store;

/**
 * Keeps a snapshot of the whole list in the default store, and returns a view of its first items.
 * A list over 64 MiB throws `RESULT_TOO_LARGE`.
 *
 * @param kind What produced the list, such as a tool's name.
 * @param items Everything. What you cut off beforehand, nobody can read later.
 */
export function storeResult<T, Item extends T | AsJson<T> = AsJson<T>>(
  kind: string,
  items: readonly T[] & (IsPlain<T> extends true ? never : unknown),
  opts?: WithNumerics<StoreOptions>,
): StoredResultView<Item>;
/** The same for plain JSON data, and for code that is generic in its items. Those keep their type. */
export function storeResult<T>(
  kind: string,
  items: readonly T[],
  opts?: WithNumerics<StoreOptions>,
): StoredResultView<T>;
export function storeResult(
  kind: string,
  items: readonly unknown[],
  opts?: WithNumerics<StoreOptions>,
): StoredResultView<unknown> {
  return defaultResultStore.storeResult(kind, items, opts);
}

/**
 * Reads a window of a list in the default store. An unknown, expired or evicted ref gives `null`,
 * and the remedy for all three is to produce the list again.
 */
export const expandResult: ResultStore['expandResult'] = defaultResultStore.expandResult;

/** Drops a list from the default store, and says whether there was one. */
export const deleteResult: ResultStore['deleteResult'] = defaultResultStore.deleteResult;

/** For tests: drops everything in the default store, in every scope. */
export function _resetResultStore(): void {
  shared.entries.clear();
}

/** For tests: gives the default store a clock in milliseconds, or with `null` its own again. */
export function _setResultStoreClock(clock: (() => number) | null): void {
  shared.now = clock;
}

/** For tests: how many results the default store holds now, over all scopes. */
export function _resultStoreSize(): number {
  return shared.entries.results.size;
}
