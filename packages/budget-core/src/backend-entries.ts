import type { Backend } from './backend';
import type { Entry, EntryCache, SavedEntry, Source, StoredEntry } from './entry/entry';
import { decodeHead, encodeHead } from './entry/head';
import { BudgetError, hasCode } from './errors';
import { type ResolvedLimits, requireLimit } from './limits';
import { MIB, shareOfMemory } from './memory';
import { requireRoom, requireRoomBeside } from './room';
import { SharedCache } from './shared-cache';

/** Entries on a backend. Whatever the backend throws becomes `STORE_UNAVAILABLE`. */
interface BackendEntries {
  /** Keeps an entry under a ref that is new. With `sources`, it is the output of a query on them. */
  save(scope: string, ref: string, entry: Entry, sources?: readonly Source[]): Promise<SavedEntry>;
  /** The same for a ref that was made from the entry's content, and so may be there already. */
  saveOnce(...args: Parameters<BackendEntries['save']>): Promise<SavedEntry>;
  open(scope: string, ref: string): Promise<StoredEntry | undefined>;
  /** Whether there was such an entry. */
  delete(scope: string, ref: string): Promise<boolean>;
  cacheOf(scope: string): EntryCache;
}

/** Holds the most JSON that a result may be converted to. */
const DEFAULT_MAX_CACHE_BYTES = shareOfMemory(1 / 8, 256 * MIB);
/** Results on a backend can live for days. The memory that they take here must not. */
const MAX_CACHE_TTL_MS = 10 * 60 * 1000;

export function createBackendEntries(
  backend: Backend,
  limits: ResolvedLimits,
  maxCacheBytes: number = DEFAULT_MAX_CACHE_BYTES,
): BackendEntries {
  const { maxResultBytes, ...quota } = limits;
  // Parallel searches of one result each need all of it. They share one fetch, and one copy.
  const readBody = shared<Parameters<Backend['readBody']>, Buffer | undefined>(
    (...range) => backend.readBody(...range),
    (...range) => range,
  );
  const cacheBytes = requireLimit('maxCacheBytes', maxCacheBytes, 0);
  const cache = new SharedCache({
    roomBytes: () => cacheBytes,
    ttlMs: Math.min(quota.ttlMs, MAX_CACHE_TTL_MS),
  });
  const readHead = (scope: string, ref: string): Promise<Buffer | undefined> =>
    reach(() => backend.readHead(scope, ref));

  const save: BackendEntries['save'] = async (owner, ref, entry, sources) => {
    requireRoom(entry.byteLength, maxResultBytes);
    const scope = sources ? outputsOf(owner) : owner;
    // Only a source that is itself an output shares this quota.
    const spared = new Map<string, number>();
    for (const source of sources ?? []) {
      if (await readHead(scope, source.ref)) spared.set(source.ref, source.byteLength);
    }
    requireRoomBeside(entry.byteLength, [...spared.values()], quota);
    const record = { head: encodeHead(entry), body: entry.bytes };
    const evicted = await reach(() => backend.save(scope, ref, record, quota, [...spared.keys()]));
    return { ref, evicted };
  };
  const saveUnlessKept: BackendEntries['save'] = async (owner, ref, entry, sources) => {
    const isKept = await readHead(sources ? outputsOf(owner) : owner, ref);
    return isKept ? { ref, evicted: 0 } : save(owner, ref, entry, sources);
  };

  return {
    save,
    saveOnce: shared(saveUnlessKept, (owner, ref) => [owner, ref]),

    async open(owner, ref) {
      const resultHead = await readHead(owner, ref);
      const scope = resultHead ? owner : outputsOf(owner);
      const head = resultHead ?? (await readHead(scope, ref));
      if (!head) {
        cache.drop(owner, ref);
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

    async delete(owner, ref) {
      const remove = backend.delete?.bind(backend);
      if (!remove) throw new BudgetError('INVALID_CONFIG', 'This backend has no delete method.');
      cache.drop(owner, ref);
      return reach(async () => (await remove(owner, ref)) || remove(outputsOf(owner), ref));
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

/** A backend has one quota for each scope, so the outputs of queries get a scope beside their owner's. */
function outputsOf(scope: string): string {
  return `outputs\0${scope}`;
}

/** Calls with the same key that overlap in time are made once. */
function shared<Args extends unknown[], Result>(
  call: (...args: Args) => Promise<Result>,
  keyOf: (...args: Args) => unknown[],
): (...args: Args) => Promise<Result> {
  const inFlight = new Map<string, Promise<Result>>();
  return (...args) => {
    const key = JSON.stringify(keyOf(...args));
    const running = inFlight.get(key) ?? call(...args).finally(() => inFlight.delete(key));
    inFlight.set(key, running);
    return running;
  };
}

async function reach<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (cause) {
    throw new BudgetError('STORE_UNAVAILABLE', 'The result store is unavailable.', { cause });
  }
}
