import { readFromEntry, type StoredEntry } from '@x/budget-core';
import {
  type BackendOptions,
  createBackendEntries,
  readIfKept,
  requireScope,
  type ScopePath,
  scopeIdOf,
} from '@x/budget-core/internal';
import { readExpandOptions, readWindow } from './expand';
import { DEFAULT_QUOTA } from './limits';
import { derivedRef, isRef, newRef } from './names';
import { snapshotView, takeSnapshot } from './snapshot';
import type { AsyncResultStore, StoreLimits } from './types';

export interface AsyncResultStoreOptions extends BackendOptions, StoreLimits {}

/** Makes a store whose refs work on every replica that shares the backend. */
export function createAsyncResultStore(options: AsyncResultStoreOptions): AsyncResultStore {
  const entries = createBackendEntries('createAsyncResultStore', options, DEFAULT_QUOTA);

  const inScope = (path: ScopePath): AsyncResultStore => {
    const scope = scopeIdOf(path);
    const openEntry = async (ref: string): Promise<StoredEntry | undefined> =>
      isRef(ref) ? entries.open(scope, ref) : undefined;

    return {
      async storeResult(kind, items, storeOptions) {
        const snapshot = takeSnapshot(kind, items, storeOptions, entries.maxResultBytes);
        if (!snapshot.entry) return snapshotView(snapshot, undefined);
        const saved = await entries.trySave(scope, newRef(), snapshot.entry);
        return { ...snapshotView(snapshot, saved), ...(!saved && { unavailable: true as const }) };
      },
      async expandResult(ref, expandOptions) {
        const wanted = readExpandOptions(expandOptions);
        const page = await readIfKept(await openEntry(ref), (entry) =>
          readFromEntry(entry, readWindow(ref, entry, wanted)),
        );
        return page ?? null;
      },
      deleteResult: async (ref) => isRef(ref) && entries.delete(scope, ref),
      scope: (name) => inScope([...path, requireScope(name)]),
      saveEntry: (entry, sources, digest) =>
        digest
          ? entries.saveOnce(scope, derivedRef(digest), entry, sources)
          : entries.save(scope, newRef(), entry, sources),
      openEntry,
      scopeName: scope,
      cache: entries.cacheOf(scope),
    };
  };
  return inScope([]);
}
