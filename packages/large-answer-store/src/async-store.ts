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
  DEFAULT_SCOPE,
  readIfKept,
  reportError,
  requireBackend,
  requireLimit,
  requireScope,
  resolveLimits,
} from '@x/budget-core/internal';
import { restoreAnswer, type StoredAnswer, takeSnapshot } from './answer';
import { backendScope, isKey, newKey, typeOfKey } from './backend-names';
import { DEFAULT_QUOTA, DEFAULT_SIZE_THRESHOLD } from './limits';
import { summarizeStored, summarizeUnavailable } from './summary';
import { type AnswerWindow, type ReadAnswerOptions, readWindow } from './window';

export interface AsyncAnswerStoreOptions {
  /** Where the answers live, such as `createRedisBackend(client)` from `@x/redis-backend`. */
  backend: Backend;
  /** An answer of up to this many characters stays inline. Default: 2,000. */
  sizeThreshold?: number | undefined;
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
  storeAnswer(value: unknown): Promise<StoredAnswer>;
  /** A bounded window, or `undefined` for an unknown, expired, evicted or foreign key. */
  readAnswer(key: string, options?: ReadAnswerOptions): Promise<AnswerWindow | undefined>;
  /** The whole answer, or `undefined` likewise. For a model, use {@link readAnswer}. */
  retrieveAnswer(key: string): Promise<unknown>;
  /** Whether the key still leads to an answer. */
  hasAnswer(key: string): Promise<boolean>;
  /** The same store as one user sees it: their own keys, under their own quota. */
  scope(name: string): AsyncAnswerStore;
  /** Keeps any text as a string answer. With {@link openEntry}, the reading tools' `EntryStore`. */
  saveEntry(entry: Entry, sources?: readonly Source[], digest?: Buffer): Promise<SavedEntry>;
  openEntry(key: string): Promise<StoredEntry | undefined>;
  /** The name given to {@link scope}, or `''`. */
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

  const inScope = (name: string): AsyncAnswerStore => {
    const scope = backendScope(name);
    const openEntry = async (key: string): Promise<StoredEntry | undefined> =>
      isKey(key) ? entries.open(scope, key) : undefined;

    return {
      sizeThreshold,
      async storeAnswer(value) {
        const snapshot = takeSnapshot(value, sizeThreshold, limits.maxResultBytes);
        if ('summary' in snapshot) return snapshot;
        const { entry, type, text } = snapshot;
        try {
          const { ref: key } = await entries.save(scope, newKey(type), entry);
          return { key, summary: summarizeStored(text, key), inline: false };
        } catch (error) {
          // The subagent's work is done. An error here would invite the orchestrator to ask again.
          if (!hasCode(error, 'STORE_UNAVAILABLE')) throw error;
          reportError(error, options.onError);
          return { summary: summarizeUnavailable(text), inline: false, unavailable: true };
        }
      },
      readAnswer: async (key, readOptions) =>
        readIfKept(await openEntry(key), (entry) =>
          readFromEntry(entry, readWindow(key, entry.byteLength, readOptions)),
        ),
      retrieveAnswer: async (key) =>
        readIfKept(await openEntry(key), async (entry) =>
          restoreAnswer(await entry.read(0, entry.byteLength), typeOfKey(key)),
        ),
      hasAnswer: async (key) => (await openEntry(key)) !== undefined,
      scope: (other) => inScope(requireScope(other)),
      saveEntry: (entry, sources, digest) =>
        (digest ? entries.saveOnce : entries.save)(scope, newKey('string', digest), entry, sources),
      openEntry,
      scopeName: name,
      cache: entries.cacheOf(scope),
    };
  };
  return inScope(DEFAULT_SCOPE);
}
