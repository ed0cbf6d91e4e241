import {
  type Backend,
  type ErrorHook,
  hasCode,
  readFromEntry,
  type StoredEntry,
} from '@x/budget-core';
import {
  createBackendEntries,
  readIfKept,
  reportError,
  requireBackend,
  requireErrorHook,
  requireScope,
  resolveLimits,
  type ScopePath,
  scopeIdOf,
} from '@x/budget-core/internal';
import { readExpandOptions, readWindow } from './expand';
import { DEFAULT_QUOTA } from './limits';
import { derivedRef, isRef, newRef } from './names';
import { snapshotView, takeSnapshot } from './snapshot';
import type { AsyncResultStore, StoreLimits } from './types';

export interface AsyncResultStoreOptions extends StoreLimits {
  /** Where the results live, such as `createRedisBackend(client)` from `@x/redis-backend`. */
  backend: Backend;
  /** Bytes that the reading tools may cache in this process, over all scopes. Default: up to 256 MiB. */
  maxCacheBytes?: number | undefined;
  /** Gets the cause when `storeResult` says `unavailable`. Default: each cause once, to stderr. */
  onError?: ErrorHook | undefined;
}

/** Makes a store whose refs work on every replica that shares the backend. */
export function createAsyncResultStore(options: AsyncResultStoreOptions): AsyncResultStore {
  const backend = requireBackend('createAsyncResultStore', options?.backend);
  const limits = resolveLimits(options, DEFAULT_QUOTA);
  const entries = createBackendEntries(backend, limits, options.maxCacheBytes);
  const onError = requireErrorHook(options.onError);

  const inScope = (path: ScopePath): AsyncResultStore => {
    const scope = scopeIdOf(path);
    const saveEntry: AsyncResultStore['saveEntry'] = (entry, sources, digest) =>
      digest
        ? entries.saveOnce(scope, derivedRef(digest), entry, sources)
        : entries.save(scope, newRef(), entry, sources);
    const openEntry = async (ref: string): Promise<StoredEntry | undefined> =>
      isRef(ref) ? entries.open(scope, ref) : undefined;

    return {
      async storeResult(kind, items, storeOptions) {
        const snapshot = takeSnapshot(kind, items, storeOptions, limits.maxResultBytes);
        try {
          return snapshotView(snapshot, snapshot.entry && (await saveEntry(snapshot.entry)));
        } catch (error) {
          // The caller's work is done. An error here would invite the agent to do it again.
          if (!hasCode(error, 'STORE_UNAVAILABLE')) throw error;
          reportError(error, onError);
          return { ...snapshotView(snapshot, undefined), unavailable: true as const };
        }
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
      saveEntry,
      openEntry,
      scopeName: scope,
      cache: entries.cacheOf(scope),
    };
  };
  return inScope([]);
}
