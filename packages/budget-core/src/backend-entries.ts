import type { Backend } from './backend';
import type { Entry, EntryCache, SavedEntry, Source, StoredEntry } from './entry/entry';
import { decodeHead, encodeHead } from './entry/head';
import { BudgetError, hasCode } from './errors';
import { type ResolvedLimits, requireLimit } from './limits';
import { requireRoom, requireRoomBeside } from './room';
import { SharedCache } from './shared-cache';

/** Entries on a backend. Whatever the backend throws becomes `STORE_UNAVAILABLE`. */
interface BackendEntries {
  /** The ref must be new: a backend counts each save against the quota. */
  save(scope: string, ref: string, entry: Entry, sources?: readonly Source[]): Promise<SavedEntry>;
  open(scope: string, ref: string): Promise<StoredEntry | undefined>;
  cacheOf(scope: string): EntryCache;
}

/** Holds what the largest result is converted to, which can be three times its 64 MiB. */
const DEFAULT_MAX_CACHE_BYTES = 256 * 1024 * 1024;
/** Results on a backend can live for days. The memory that they take here must not. */
const MAX_CACHE_TTL_MS = 10 * 60 * 1000;

export function createBackendEntries(
  backend: Backend,
  limits: ResolvedLimits,
  maxCacheBytes: number = DEFAULT_MAX_CACHE_BYTES,
): BackendEntries {
  const { maxResultBytes, ...quota } = limits;
  const readBody = shareReads(backend);
  const cacheBytes = requireLimit('maxCacheBytes', maxCacheBytes, 0);
  const cache = new SharedCache({
    roomBytes: () => cacheBytes,
    ttlMs: Math.min(quota.ttlMs, MAX_CACHE_TTL_MS),
  });
  return {
    async save(scope, ref, entry, sources = []) {
      const spared = new Map(sources.map((source) => [source.ref, source.byteLength]));
      requireRoom(entry.byteLength, maxResultBytes);
      requireRoomBeside(entry.byteLength, [...spared.values()], quota);
      const record = { head: encodeHead(entry), body: entry.bytes };
      const evicted = await reach(() =>
        backend.save(scope, ref, record, quota, [...spared.keys()]),
      );
      return { ref, evicted };
    },

    async open(scope, ref) {
      const head = await reach(() => backend.readHead(scope, ref));
      if (!head) {
        cache.drop(scope, ref);
        return undefined;
      }
      const described = decodeHead(head);
      const read = async (start: number, wantedEnd: number): Promise<Buffer> => {
        // To a backend, a short read means that the record is gone.
        const end = Math.min(wantedEnd, described.byteLength);
        if (start >= end) return Buffer.alloc(0);
        const bytes = await reach(() => readBody(scope, ref, start, end));
        if (bytes) return bytes;
        throw new BudgetError('REF_NOT_FOUND', 'The result has expired, or is damaged.');
      };
      return { ...described, read };
    },

    cacheOf: (scope) => cache.of(scope),
  };
}

/** The `backend` option of the function called `factory`, or else `INVALID_CONFIG`. */
export function requireBackend(factory: string, backend: Backend | undefined): Backend {
  if (typeof backend?.save === 'function') return backend;
  throw new BudgetError('INVALID_CONFIG', `${factory} needs a backend.`);
}

/** What `read` makes of an entry, or `undefined` if there is none or it goes during the read. */
export async function readIfKept<T>(
  entry: StoredEntry | undefined,
  read: (entry: StoredEntry) => Promise<T>,
): Promise<T | undefined> {
  try {
    return entry && (await read(entry));
  } catch (error) {
    if (hasCode(error, 'REF_NOT_FOUND')) return undefined;
    throw error;
  }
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
