import {
  type Backend,
  BudgetError,
  type Entry,
  type ErrorHook,
  hasCode,
  readFromEntry,
  type SavedEntry,
  type StoredEntry,
} from '@x/budget-core';
import { reportError, requireRoom } from '@x/budget-core/internal';
import { readWindow } from './expand';
import { decodeHead, encodeHead } from './head';
import { resolveLimits } from './limits';
import { DEFAULT_SCOPE, isRef, newRef, requireScope } from './names';
import { takeSnapshot } from './snapshot';
import type { AsyncResultStore, StoreLimits } from './types';

export interface AsyncResultStoreOptions extends StoreLimits {
  /** Where the results live, such as `createRedisBackend(client)` from `@x/redis-backend`. */
  backend: Backend;
  /** Gets the cause when `storeResult` says `unavailable`. Default: each cause once, to stderr. */
  onError?: ErrorHook | undefined;
}

/** Makes a store whose refs work on every replica that shares the backend. */
export function createAsyncResultStore(options: AsyncResultStoreOptions): AsyncResultStore {
  const backend = options?.backend;
  if (typeof backend?.save !== 'function') {
    throw new BudgetError('INVALID_CONFIG', 'createAsyncResultStore needs a backend.');
  }
  const { maxResultBytes, ...quota } = resolveLimits(options);
  const readBody = shareReads(backend);

  const inScope = (scope: string): AsyncResultStore => {
    const saveEntry = async (entry: Entry): Promise<SavedEntry> => {
      requireRoom(entry.byteLength, maxResultBytes);
      const ref = newRef();
      const record = { head: encodeHead(entry), body: entry.bytes };
      return { ref, evicted: await reach(() => backend.save(scope, ref, record, quota)) };
    };

    const openEntry = async (ref: string): Promise<StoredEntry | undefined> => {
      const head = isRef(ref) ? await reach(() => backend.readHead(scope, ref)) : undefined;
      if (!head) return undefined;
      const described = decodeHead(head);
      const read = async (start: number, wantedEnd: number): Promise<Buffer> => {
        // To a backend, a short read means that the record is gone.
        const end = Math.min(wantedEnd, described.byteLength);
        if (start >= end) return Buffer.alloc(0);
        const bytes = await reach(() => readBody(scope, ref, start, end));
        if (bytes) return bytes;
        throw new BudgetError('REF_NOT_FOUND', 'The result expired while it was being read.');
      };
      return { ...described, read };
    };

    return {
      async storeResult(kind, items, storeOptions) {
        const { view, entry } = takeSnapshot(kind, items, storeOptions, maxResultBytes);
        try {
          return entry ? { ...view, ref: (await saveEntry(entry)).ref } : view;
        } catch (error) {
          // The caller's work is done. An error here would invite the agent to do it again.
          if (!hasCode(error, 'STORE_UNAVAILABLE')) throw error;
          reportError(error, options.onError);
          return { ...view, unavailable: true };
        }
      },
      async expandResult(ref, expandOptions) {
        try {
          const entry = await openEntry(ref);
          return entry ? await readFromEntry(entry, readWindow(ref, entry, expandOptions)) : null;
        } catch (error) {
          if (hasCode(error, 'REF_NOT_FOUND')) return null;
          throw error;
        }
      },
      scope: (other) => inScope(requireScope(other)),
      saveEntry,
      openEntry,
    };
  };
  return inScope(DEFAULT_SCOPE);
}

/** Parallel searches of one result each need all of it. They share one fetch, and one copy. */
function shareReads(backend: Backend): Backend['readBody'] {
  const inFlight = new Map<string, Promise<Buffer | undefined>>();
  return (...range) => {
    const key = JSON.stringify(range);
    const reading =
      inFlight.get(key) ?? backend.readBody(...range).finally(() => inFlight.delete(key));
    inFlight.set(key, reading);
    return reading;
  };
}

async function reach<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (cause) {
    throw new BudgetError('STORE_UNAVAILABLE', 'The result store is unavailable.', { cause });
  }
}
