import { readFromEntry, type StoredEntry } from '@x/budget-core';
import {
  type AsyncEntryStore,
  type BackendOptions,
  createBackendEntries,
  readIfKept,
  requireLimit,
  requireScope,
  type ScopePath,
  scopeIdOf,
  type WithNumerics,
} from '@x/budget-core/internal';
import { replyOf, restoreAnswer, type StoredAnswer, takeSnapshot } from './answer';
import { DEFAULT_QUOTA, DEFAULT_SIZE_THRESHOLD } from './limits';
import { backendScope, isKey, newKey } from './names';
import {
  outlinerOf,
  requireSummaryChars,
  type SummaryOptions,
  summarizeDropped,
} from './summary/summary';
import { type AnswerWindow, type ReadAnswerOptions, readWindow, readWindowOptions } from './window';

export interface AsyncAnswerStoreOptions extends BackendOptions {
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
}

/** Answers kept in a backend that replicas share. Reads reject with `STORE_UNAVAILABLE`. */
export interface AsyncAnswerStore extends AsyncEntryStore {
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
}

/** Makes a store whose keys work on every replica that shares the backend. */
export function createAsyncAnswerStore(options: AsyncAnswerStoreOptions): AsyncAnswerStore {
  const entries = createBackendEntries('createAsyncAnswerStore', options, DEFAULT_QUOTA);
  const threshold = options.sizeThreshold ?? DEFAULT_SIZE_THRESHOLD;
  const sizeThreshold = requireLimit('sizeThreshold', threshold, 0);
  const summaryChars = requireSummaryChars(options.summaryChars);

  const inScope = (path: ScopePath): AsyncAnswerStore => {
    const name = scopeIdOf(path);
    const scope = backendScope(name);
    const openEntry = async (key: string): Promise<StoredEntry | undefined> =>
      isKey(key) ? entries.open(scope, key) : undefined;

    return {
      sizeThreshold,
      async storeAnswer(value, summaryOptions) {
        const sizes = { sizeThreshold, maxBytes: entries.maxResultBytes };
        const snapshot = takeSnapshot(value, sizes, outlinerOf(summaryOptions, summaryChars));
        if ('summary' in snapshot) return snapshot;
        const saved = await entries.trySave(scope, newKey(snapshot.type), snapshot.entry);
        if (saved) return replyOf(snapshot, saved);
        const summary = summarizeDropped(snapshot, 'the store is unavailable');
        return { summary, inline: false, unavailable: true };
      },
      async readAnswer(key, readOptions) {
        const wanted = readWindowOptions(readOptions);
        return readIfKept(await openEntry(key), (entry) =>
          readFromEntry(entry, readWindow(key, entry.byteLength, wanted)),
        );
      },
      retrieveAnswer: async (key) =>
        readIfKept(await openEntry(key), async (entry) =>
          restoreAnswer(await entry.read(0, entry.byteLength), key),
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
