import { createHash, randomBytes } from 'node:crypto';
import {
  BoundedStore,
  decodeText,
  type Entry,
  type EntryCache,
  readFromBytes,
  type SavedEntry,
  type Source,
} from '@x/budget-core';
import { DEFAULT_SCOPE, requireLimit, SharedCache } from '@x/budget-core/internal';
import { type AnswerType, restoreAnswer, type StoredAnswer, takeSnapshot } from './answer';
import { DEFAULT_QUOTA, DEFAULT_SIZE_THRESHOLD } from './limits';
import { summarizeStored } from './summary';
import { type AnswerWindow, type ReadAnswerOptions, readWindow } from './window';

export interface LargeAnswerStoreOptions {
  /** Answers kept; the oldest is evicted first. Default: 256. */
  maxEntries?: number | undefined;
  /** Serialized UTF-8 bytes kept, with what the reading tools have cached. Default: 32 MiB. */
  maxBytes?: number | undefined;
}

interface Answer {
  entry: Entry;
  type: AnswerType;
  chars: number;
}

/**
 * Holds the long answers of one orchestrator run, so that only their summaries take up context.
 * It lives in memory and has no expiry: {@link clear} it when the run ends.
 */
export class LargeAnswerStore {
  private static readonly DEFAULT_MAX_ENTRIES: number = DEFAULT_QUOTA.maxEntries;
  private static readonly DEFAULT_MAX_BYTES: number = DEFAULT_QUOTA.maxBytes;

  /** An answer of up to this many characters stays inline. */
  readonly sizeThreshold: number;
  private readonly store: BoundedStore<Answer>;
  private readonly maxBytes: number;
  /** No key can be computed from a guess, and a string never shares one with an object. */
  // Drawn at first use, since workerd gives no random bytes while modules load.
  readonly #salts: Partial<Record<AnswerType, Buffer>> = {};
  #chars = 0;
  readonly #cache = new SharedCache({
    roomBytes: () => this.maxBytes - this.store.bytes,
    holds: (_, key) => this.hasAnswer(key),
  });
  /** The store has no scopes, so this is always `''`. */
  readonly scopeName: string = DEFAULT_SCOPE;
  /** Where the reading tools keep what they work out. It has what the answers leave of `maxBytes`. */
  readonly cache: EntryCache = this.#cache.of(DEFAULT_SCOPE);

  /** A NaN or negative limit throws `INVALID_CONFIG`. The default threshold is 2,000. */
  constructor(sizeThreshold: number = DEFAULT_SIZE_THRESHOLD, opts: LargeAnswerStoreOptions = {}) {
    this.sizeThreshold = requireLimit('sizeThreshold', sizeThreshold, 0);
    this.maxBytes = opts.maxBytes ?? LargeAnswerStore.DEFAULT_MAX_BYTES;
    this.store = new BoundedStore<Answer>({
      maxEntries: opts.maxEntries ?? LargeAnswerStore.DEFAULT_MAX_ENTRIES,
      maxBytes: this.maxBytes,
      onRemove: (answer, key) => {
        this.#cache.drop(DEFAULT_SCOPE, key);
        this.#chars -= answer.chars;
      },
    });
  }

  /** Keeps a snapshot of a long answer. The same answer gets the same key, and becomes the newest. */
  storeAnswer(value: unknown): StoredAnswer {
    const snapshot = takeSnapshot(value, this.sizeThreshold, this.maxBytes);
    if ('summary' in snapshot) return snapshot;
    const { entry, type, text } = snapshot;
    const { ref: key } = this.#keep({ entry, type, chars: text.length });
    return { key, summary: summarizeStored(text, key), inline: false };
  }

  /** The whole answer, or `undefined` if the key is unknown. For a model, use {@link readAnswer}. */
  retrieveAnswer(key: string): unknown | undefined {
    const answer = this.store.get(key);
    return answer && restoreAnswer(answer.entry.bytes, answer.type);
  }

  /** A bounded window on an answer, or `undefined` if the key is unknown. */
  readAnswer(key: string, options?: ReadAnswerOptions): AnswerWindow | undefined {
    const entry = this.openEntry(key);
    return entry && readFromBytes(entry.bytes, readWindow(key, entry.byteLength, options));
  }

  /** Whether the key still leads to an answer. */
  hasAnswer(key: string): boolean {
    return this.store.get(key) !== undefined;
  }

  /** With {@link saveEntry}, what the reading tools of `@x/result-reader` need of a store. */
  openEntry(key: string): Entry | undefined {
    return this.store.get(key)?.entry;
  }

  /** Keeps any text as a string answer, such as a query's output, and evicts none of `sources`. */
  saveEntry(entry: Entry, sources: readonly Source[] = []): SavedEntry {
    const spared = sources.map((source) => source.ref);
    return this.#keep({ entry, type: 'string', chars: decodeText(entry.bytes).length }, spared);
  }

  /** How many answers are kept. */
  get size(): number {
    return this.store.size;
  }

  /** The length of the kept answers, in characters. */
  get totalChars(): number {
    return this.#chars;
  }

  /** The length of the kept answers, in UTF-8 bytes. */
  get totalBytes(): number {
    return this.store.bytes;
  }

  /** Drops every answer. */
  clear(): void {
    this.store.clear();
  }

  #keep(answer: Answer, spared?: readonly string[]): SavedEntry {
    const { entry, type, chars } = answer;
    this.#salts[type] ??= randomBytes(16);
    const hash = createHash('sha256').update(this.#salts[type]).update(entry.bytes);
    const ref = `a-${hash.digest('hex').slice(0, 32)}`;
    const evicted = this.store.set(ref, answer, entry.byteLength, spared);
    this.#cache.trim();
    this.#chars += chars;
    return { ref, evicted };
  }
}
