import { BudgetError, type Clock, readFromBytes } from '@x/budget-core';
import {
  DEFAULT_SCOPE,
  MemoryEntries,
  MIB,
  requireLimit,
  requireScope,
  resolveLimits,
  shareOfMemory,
} from '@x/budget-core/internal';
import { readWindow } from './expand';
import { DEFAULT_QUOTA } from './limits';
import { derivedRef, newRef } from './names';
import { takeSnapshot } from './snapshot';
import type { ResultStore, StoreLimits } from './types';

export interface ResultStoreOptions extends StoreLimits {
  /**
   * Bytes kept over all scopes, with the outputs of queries and what the reading tools have cached.
   * The cache gives way first, then outputs, and then the largest scope.
   * Default: an eighth of the process's memory, up to 512 MiB.
   */
  maxTotalBytes?: number | undefined;
  /** Default: a monotonic clock. */
  clock?: Clock | undefined;
}

const DEFAULT_MAX_TOTAL_BYTES = shareOfMemory(1 / 8, 512 * MIB);

/** Makes an independent store in this process. A bad limit throws `INVALID_CONFIG`. */
export function createResultStore(options: ResultStoreOptions = {}): ResultStore {
  return createStoreWithEntries(options).store;
}

/** A store and what lies under it. A scope's handle must not reach the others, so this is internal. */
export function createStoreWithEntries(options: ResultStoreOptions): {
  store: ResultStore;
  entries: MemoryEntries;
} {
  if (options.clock && typeof options.clock.now !== 'function') {
    throw new BudgetError('INVALID_CONFIG', 'clock must be an object with a now() method.');
  }
  const limits = resolveLimits(options, DEFAULT_QUOTA);
  const maxTotalBytes = requireLimit(
    'maxTotalBytes',
    options.maxTotalBytes ??
      Math.max(DEFAULT_MAX_TOTAL_BYTES, options.maxBytes ?? limits.maxResultBytes),
  );
  const maxResultBytes = Math.min(limits.maxResultBytes, maxTotalBytes);
  const entries = new MemoryEntries({ ...limits, maxResultBytes }, maxTotalBytes, options.clock);

  const inScope = (name: string): ResultStore => ({
    storeResult(kind, items, storeOptions) {
      const { view, entry } = takeSnapshot(kind, items, storeOptions, maxResultBytes);
      if (entry) view.ref = entries.save(name, newRef(), entry).ref;
      return view;
    },
    expandResult(ref, expandOptions) {
      const entry = entries.open(name, ref);
      return entry ? readFromBytes(entry.bytes, readWindow(ref, entry, expandOptions)) : null;
    },
    scope: (other) => inScope(requireScope(other)),
    saveEntry: (entry, sources, digest) =>
      entries.save(name, digest ? derivedRef(digest) : newRef(), entry, sources),
    openEntry: (ref) => entries.open(name, ref),
    scopeName: name,
    cache: entries.cacheOf(name),
    get size() {
      return entries.results.of(name)?.size ?? 0;
    },
    get totalBytes() {
      return entries.results.of(name)?.bytes ?? 0;
    },
    clear: () => entries.clear(name),
  });
  return { store: inScope(DEFAULT_SCOPE), entries };
}
