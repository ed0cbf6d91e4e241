import { BudgetError, type Clock, readFromBytes } from '@x/budget-core';
import {
  MemoryEntries,
  MIB,
  requireLimit,
  requireScope,
  resolveLimits,
  type ScopePath,
  scopeIdOf,
  shareOfMemory,
} from '@x/budget-core/internal';
import { readExpandOptions, readWindow } from './expand';
import { DEFAULT_QUOTA } from './limits';
import { derivedRef, newRef } from './names';
import { snapshotView, takeSnapshot } from './snapshot';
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

  const inScope = (path: ScopePath): ResultStore => {
    const id = scopeIdOf(path);
    return {
      storeResult(kind, items, storeOptions) {
        const snapshot = takeSnapshot(kind, items, storeOptions, maxResultBytes);
        return snapshotView(snapshot, snapshot.entry && entries.save(id, newRef(), snapshot.entry));
      },
      expandResult(ref, expandOptions) {
        const wanted = readExpandOptions(expandOptions);
        const entry = entries.open(id, ref);
        return entry ? readFromBytes(entry.bytes, readWindow(ref, entry, wanted)) : null;
      },
      deleteResult: (ref) => entries.delete(id, ref),
      scope: (name) => inScope([...path, requireScope(name)]),
      saveEntry: (entry, sources, digest) =>
        entries.save(id, digest ? derivedRef(digest) : newRef(), entry, sources),
      openEntry: (ref) => entries.open(id, ref),
      scopeName: id,
      cache: entries.cacheOf(id),
      get size() {
        return entries.results.of(id)?.values.size ?? 0;
      },
      get totalBytes() {
        return entries.results.of(id)?.bytes ?? 0;
      },
      clear: () => entries.clear(id),
    };
  };
  return { store: inScope([]), entries };
}
