import {
  BudgetError,
  type Clock,
  type Entry,
  readFromBytes,
  type SavedEntry,
  type Source,
} from '@x/budget-core';
import {
  DEFAULT_SCOPE,
  requireLimit,
  requireRoom,
  requireScope,
  resolveLimits,
} from '@x/budget-core/internal';
import { readWindow } from './expand';
import { DEFAULT_QUOTA } from './limits';
import { newRef } from './names';
import { Scopes } from './scopes';
import { takeSnapshot } from './snapshot';
import type { ResultStore, StoreLimits } from './types';

export interface ResultStoreOptions extends StoreLimits {
  /**
   * Bytes kept over all scopes, with what the reading tools have cached. The cache gives way first,
   * and then the largest scope. Default: 512 MiB.
   */
  maxTotalBytes?: number | undefined;
  /** Default: a monotonic clock. */
  clock?: Clock | undefined;
}

const DEFAULT_MAX_TOTAL_BYTES = 512 * 1024 * 1024;

/** Makes an independent store in this process. A bad limit throws `INVALID_CONFIG`. */
export function createResultStore(options: ResultStoreOptions = {}): ResultStore {
  return createStoreWithScopes(options).store;
}

/** A store and what lies under it. A scope's handle must not reach the others, so this is internal. */
export function createStoreWithScopes(options: ResultStoreOptions): {
  store: ResultStore;
  scopes: Scopes;
} {
  if (options.clock && typeof options.clock.now !== 'function') {
    throw new BudgetError('INVALID_CONFIG', 'clock must be an object with a now() method.');
  }
  const limits = resolveLimits(options, DEFAULT_QUOTA);
  const maxTotalBytes = requireLimit(
    'maxTotalBytes',
    options.maxTotalBytes ?? Math.max(DEFAULT_MAX_TOTAL_BYTES, limits.maxBytes),
  );
  const maxResultBytes = Math.min(limits.maxResultBytes, maxTotalBytes);
  const scopes = new Scopes(limits, maxTotalBytes, options.clock);

  const inScope = (name: string): ResultStore => {
    const openEntry = (ref: string): Entry | undefined => scopes.get(name)?.get(ref);
    const saveEntry = (entry: Entry, sources: readonly Source[] = []): SavedEntry => {
      requireRoom(entry.byteLength, maxResultBytes);
      const ref = newRef();
      const spared = sources.map((source) => source.ref);
      return { ref, evicted: scopes.add(name, ref, entry, spared) };
    };
    return {
      storeResult(kind, items, storeOptions) {
        const { view, entry } = takeSnapshot(kind, items, storeOptions, maxResultBytes);
        if (entry) view.ref = saveEntry(entry).ref;
        return view;
      },
      expandResult(ref, expandOptions) {
        const entry = openEntry(ref);
        return entry ? readFromBytes(entry.bytes, readWindow(ref, entry, expandOptions)) : null;
      },
      scope: (other) => inScope(requireScope(other)),
      saveEntry,
      openEntry,
      scopeName: name,
      cache: scopes.cacheOf(name),
      get size() {
        return scopes.get(name)?.size ?? 0;
      },
      get totalBytes() {
        return scopes.get(name)?.bytes ?? 0;
      },
      clear: () => scopes.get(name)?.clear(),
    };
  };
  return { store: inScope(DEFAULT_SCOPE), scopes };
}
