import {
  type Backend,
  type Entry,
  type EntryCache,
  type ErrorHook,
  hasCode,
  readFromEntry,
  type SavedEntry,
  type Source,
  type StoredEntry,
} from '@x/budget-core';
import {
  createBackendEntries,
  readIfKept,
  reportError,
  requireBackend,
  requireErrorHook,
  requireLimit,
  requireScope,
  resolveLimits,
  type ScopePath,
  scopeIdOf,
  type WithNumerics,
} from '@x/budget-core/internal';
import { replyOf, restoreAnswer, type StoredAnswer, takeSnapshot } from './answer';
import { backendScope, isKey, newKey, typeOfKey } from './backend-names';
import { DEFAULT_QUOTA, DEFAULT_SIZE_THRESHOLD } from './limits';
import {
  outlinerOf,
  requireSummaryChars,
  type SummaryOptions,
  summarizeDropped,
} from './summary/summary';
import { type AnswerWindow, type ReadAnswerOptions, readWindow, readWindowOptions } from './window';

export interface AsyncAnswerStoreOptions {
  /** Where the answers live, such as `createRedisBackend(client)` from `@x/redis-backend`. */
  backend: Backend;
  /** An answer of up to this many characters stays inline. Default: 2,000. */
  sizeThreshold?: number | undefined;
  /** The most characters in a summary, at least 200. Default: 600. */
  summaryChars?: number | undefined;
  /** Answers kept in each scope; the oldest is evicted first. Default: 256. */
  maxEntries?: number | undefined;
  /** Serialized UTF-8 bytes kept in each scope. Default: 32 MiB. */
  maxBytes?: number | undefined;
  /** The largest single answer. Default: `maxBytes`, up to 64 MiB. */
  maxResultBytes?: number | undefined;
  /** How long an answer lives after it is stored. Default: 30 minutes. */
  ttlMs?: number | undefined;
  /** Bytes that the reading tools may cache in this process, over all scopes. Default: up to 256 MiB. */
  maxCacheBytes?: number | undefined;
  /** Gets the cause when `storeAnswer` says `unavailable`. Default: each cause once, to stderr. */
  onError?: ErrorHook | undefined;
}

/** Answers kept in a backend that replicas share. Reads reject with `STORE_UNAVAILABLE`. */
export interface AsyncAnswerStore {
  /** An answer of up to this many characters stays inline. */
  readonly sizeThreshold: number;
  /** Keeps a long answer under a new key. If the backend fails, the summary still comes. */
  storeAnswer(value: unknown, options?: WithNumerics<SummaryOptions>): Promise<StoredAnswer>;
  /** A bounded window, or `undefined` for an unknown, expired, evicted or foreign key. */
  readAnswer(
    key: string,
    options?: WithNumerics<ReadAnswerOptions>,
  ): Promise<AnswerWindow | undefined>;
  /** The whole answer, or `undefined` likewise. For a model, use {@link readAnswer}. */
  retrieveAnswer(key: string): Promise<unknown>;
  /** Whether the key still leads to an answer. */
  hasAnswer(key: string): Promise<boolean>;
  /** Drops one answer, and says whether there was one. */
  deleteAnswer(key: string): Promise<boolean>;
  /** A part of this store for one user: their own keys, under their own quota. Scopes nest. */
  scope(name: string): AsyncAnswerStore;
  /** Keeps any text as a string answer. With {@link openEntry}, the reading tools' `EntryStore`. */
  saveEntry(entry: Entry, sources?: readonly Source[], digest?: Buffer): Promise<SavedEntry>;
  openEntry(key: string): Promise<StoredEntry | undefined>;
  /** The name given to {@link scope}, or `''`. For a nested scope, an id made from all of its names. */
  readonly scopeName: string;
  /** Where the reading tools keep what they work out about this scope's answers. */
  readonly cache: EntryCache;
}

/** Makes a store whose keys work on every replica that shares the backend. */
export function createAsyncAnswerStore(options: AsyncAnswerStoreOptions): AsyncAnswerStore {
  const backend = requireBackend('createAsyncAnswerStore', options?.backend);
  const limits = resolveLimits(options, DEFAULT_QUOTA);
  const entries = createBackendEntries(backend, limits, options.maxCacheBytes);
  const threshold = options.sizeThreshold ?? DEFAULT_SIZE_THRESHOLD;
  const sizeThreshold = requireLimit('sizeThreshold', threshold, 0);
  const summaryChars = requireSummaryChars(options.summaryChars);
  const onError = requireErrorHook(options.onError);

  const inScope = (path: ScopePath): AsyncAnswerStore => {
    const name = scopeIdOf(path);
    const scope = backendScope(name);
    const openEntry = async (key: string): Promise<StoredEntry | undefined> =>
      isKey(key) ? entries.open(scope, key) : undefined;

    return {
      sizeThreshold,
      async storeAnswer(value, summaryOptions) {
        const sizes = { sizeThreshold, maxBytes: limits.maxResultBytes };
        const snapshot = takeSnapshot(value, sizes, outlinerOf(summaryOptions, summaryChars));
        if ('summary' in snapshot) return snapshot;
        try {
          return replyOf(
            snapshot,
            await entries.save(scope, newKey(snapshot.type), snapshot.entry),
          );
        } catch (error) {
          // The subagent's work is done. An error here would invite the orchestrator to ask again.
          if (!hasCode(error, 'STORE_UNAVAILABLE')) throw error;
          reportError(error, onError);
          const summary = summarizeDropped(snapshot, 'the store is unavailable');
          return { summary, inline: false, unavailable: true };
        }
      },
      async readAnswer(key, readOptions) {
        const wanted = readWindowOptions(readOptions);
        return readIfKept(await openEntry(key), (entry) =>
          readFromEntry(entry, readWindow(key, entry.byteLength, wanted)),
        );
      },
      retrieveAnswer: async (key) =>
        readIfKept(await openEntry(key), async (entry) =>
          restoreAnswer(await entry.read(0, entry.byteLength), typeOfKey(key)),
        ),
      hasAnswer: async (key) => (await openEntry(key)) !== undefined,
      deleteAnswer: async (key) => isKey(key) && entries.delete(scope, key),
      scope: (inner) => inScope([...path, requireScope(inner)]),
      saveEntry: (entry, sources, digest) =>
        (digest ? entries.saveOnce : entries.save)(scope, newKey('string', digest), entry, sources),
      openEntry,
      scopeName: name,
      cache: entries.cacheOf(scope),
    };
  };
  return inScope([]);
}
