// What the result store and the answer store have in common when they are on a backend.
import type { Backend, ScopeQuota } from './backend';
import type { Entry, EntryCache, SavedEntry, Source, StoredEntry } from './entry/entry';
import { decodeHead, encodeHead } from './entry/head';
import { BudgetError, hasCode } from './errors';
import { type GivenLimits, requireLimit, resolveLimits } from './limits';
import { MIB, shareOfMemory } from './memory';
import { type ErrorHook, reportError } from './report-error';
import { requireRoom, requireRoomBeside } from './room';
import { SharedCache } from './shared-cache';

export interface BackendOptions {
  /** Where the data lives, such as `createRedisBackend(client)` from `@x/redis-backend`. */
  backend: Backend;
  /** Bytes that the reading tools may cache in this process, over all scopes. Default: up to 256 MiB. */
  maxCacheBytes?: number | undefined;
  /** Gets the cause when a call that stores says `unavailable`. Default: each cause once, to stderr. */
  onError?: ErrorHook | undefined;
}

/** The `EntryStore` that a store on a backend is, for the reading tools. */
export interface AsyncEntryStore {
  /** Keeps any text. In an answer store, it reads back as a string. */
  saveEntry(entry: Entry, sources?: readonly Source[], digest?: Buffer): Promise<SavedEntry>;
  openEntry(ref: string): Promise<StoredEntry | undefined>;
  /** The name given to `scope`, or `''`. For a nested scope, an id made from all of its names. */
  readonly scopeName: string;
  /** Where the reading tools keep what they work out about this scope's entries. */
  readonly cache: EntryCache;
}

/** Entries on a backend. Whatever the backend throws becomes `STORE_UNAVAILABLE`. */
interface BackendEntries {
  maxResultBytes: number;
  /** Keeps an entry under a ref that is new. With `sources`, it is the output of a query on them. */
  save(scope: string, ref: string, entry: Entry, sources?: readonly Source[]): Promise<SavedEntry>;
  /** The same for a ref that was made from the entry's content, and so may be there already. */
  saveOnce(...args: Parameters<BackendEntries['save']>): Promise<SavedEntry>;
  /**
   * Like `save`, but a failure of the backend goes to `onError` and gives `undefined`. The caller's
   * work is done, and an error would invite an agent to do it again.
   */
  trySave(scope: string, ref: string, entry: Entry): Promise<SavedEntry | undefined>;
  open(scope: string, ref: string): Promise<StoredEntry | undefined>;
  /** Whether there was such an entry. */
  delete(scope: string, ref: string): Promise<boolean>;
  cacheOf(scope: string): EntryCache;
}

/** Holds the most JSON that a result may be converted to. */
const DEFAULT_MAX_CACHE_BYTES = shareOfMemory(1 / 8, 256 * MIB);
/** Results on a backend can live for days. The memory that they take here must not. */
const MAX_CACHE_TTL_MS = 10 * 60 * 1000;

/** Checks the options that were given to the function called `factory`. */
export function createBackendEntries(
  factory: string,
  options: BackendOptions & GivenLimits,
  defaults: ScopeQuota,
): BackendEntries {
  if (typeof options?.backend?.save !== 'function') {
    throw new BudgetError('INVALID_CONFIG', `${factory} needs a backend.`);
  }
  const { backend, maxCacheBytes = DEFAULT_MAX_CACHE_BYTES, onError } = options;
  if (onError !== undefined && typeof onError !== 'function') {
    throw new BudgetError('INVALID_CONFIG', 'onError must be a function.');
  }
  const { maxResultBytes, ...quota } = resolveLimits(options, defaults);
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
    maxResultBytes,
    save,
    saveOnce: shared(saveUnlessKept, (owner, ref) => [owner, ref]),
    trySave: (owner, ref, entry) =>
      save(owner, ref, entry).catch((error) => {
        if (!hasCode(error, 'STORE_UNAVAILABLE')) throw error;
        reportError(error, onError);
        return undefined;
      }),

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
