import { createHash, randomBytes } from 'node:crypto';
import {
  decodeText,
  type Entry,
  type EntryCache,
  readFromBytes,
  type SavedEntry,
  type Source,
} from '@x/budget-core';
import {
  DEFAULT_SCOPE,
  MemoryEntries,
  readOptions,
  requireLimit,
  resolveLimits,
  type WithNumerics,
} from '@x/budget-core/internal';
import { replyOf, restoreAnswer, type StoredAnswer, takeSnapshot } from './answer';
import { DEFAULT_QUOTA, DEFAULT_SIZE_THRESHOLD } from './limits';
import { type AnswerType, newKey } from './names';
import { outlinerOf, requireSummaryChars, type SummaryOptions } from './summary/summary';
import { type AnswerWindow, type ReadAnswerOptions, readWindow, readWindowOptions } from './window';

export interface LargeAnswerStoreOptions {
  /** Answers kept; the oldest is evicted first. Default: 256. */
  maxEntries?: number | undefined;
  /** Serialized UTF-8 bytes kept, with the outputs of queries and the tools' cache. Default: 32 MiB. */
  maxBytes?: number | undefined;
  /** The most characters in a summary, at least 200. Default: 600. */
  summaryChars?: number | undefined;
}

/** What an entry's bytes do not say. */
interface AnswerFacts {
  /** Not known for what `saveEntry` kept. */
  chars: number | undefined;
  /** How many calls stored this answer, less those that deleted it. */
  copies: number;
}

/**
 * Holds the long answers of one orchestrator run, so that only their summaries take up context.
 * It lives in memory and has no expiry: {@link clear} it when the run ends.
 */
export class LargeAnswerStore {
  /** An answer of up to this many characters stays inline. */
  readonly sizeThreshold: number;
  readonly #entries: MemoryEntries;
  readonly #maxBytes: number;
  readonly #summaryChars: number;
  readonly #facts = new WeakMap<Entry, AnswerFacts>();
  /** Keeps a key from being computed from a guess. Cloudflare Workers give no random bytes before a request. */
  #salt: Buffer | undefined;
  /** The store has no scopes, so this is always `''`. */
  readonly scopeName: string = DEFAULT_SCOPE;
  /** Where the reading tools keep what they work out. It has what the answers leave of `maxBytes`. */
  readonly cache: EntryCache;

  /** A NaN or negative limit throws `INVALID_CONFIG`. The default threshold is 2,000. */
  constructor(sizeThreshold: number = DEFAULT_SIZE_THRESHOLD, options?: LargeAnswerStoreOptions) {
    const opts = readOptions(options);
    this.#summaryChars = requireSummaryChars(opts.summaryChars);
    this.sizeThreshold = requireLimit('sizeThreshold', sizeThreshold, 0);
    const quota = { maxEntries: opts.maxEntries, maxBytes: opts.maxBytes };
    const unbounded = { ttlMs: Infinity, maxResultBytes: Infinity };
    const limits = resolveLimits({ ...quota, ...unbounded }, DEFAULT_QUOTA);
    this.#maxBytes = limits.maxBytes;
    this.#entries = new MemoryEntries(limits, limits.maxBytes);
    this.cache = this.#entries.cacheOf(DEFAULT_SCOPE);
  }

  /** Keeps a snapshot of a long answer. The same answer gets the same key, and becomes the newest. */
  storeAnswer(value: unknown, options?: WithNumerics<SummaryOptions>): StoredAnswer {
    const limits = { sizeThreshold: this.sizeThreshold, maxBytes: this.#maxBytes };
    const snapshot = takeSnapshot(value, limits, outlinerOf(options, this.#summaryChars));
    if ('summary' in snapshot) return snapshot;
    return replyOf(snapshot, this.#keep(snapshot.entry, snapshot.type, snapshot.chars));
  }

  /** The whole answer, or `undefined` if the key is unknown. For a model, use {@link readAnswer}. */
  retrieveAnswer(key: string): unknown | undefined {
    const entry = this.openEntry(key);
    return entry && restoreAnswer(entry.bytes, key);
  }

  /** A bounded window on an answer, or `undefined` if the key is unknown. */
  readAnswer(key: string, options?: WithNumerics<ReadAnswerOptions>): AnswerWindow | undefined {
    const wanted = readWindowOptions(options);
    const entry = this.openEntry(key);
    return entry && readFromBytes(entry.bytes, readWindow(key, entry.byteLength, wanted));
  }

  /** Whether the key still leads to an answer. */
  hasAnswer(key: string): boolean {
    return this.openEntry(key) !== undefined;
  }

  /**
   * Drops one answer, and says whether there was one. Equal answers share a key, so one that was stored
   * twice stays until it has been deleted twice.
   */
  deleteAnswer(key: string): boolean {
    const entry = this.openEntry(key);
    if (entry && --this.#factsOf(entry).copies === 0) this.#entries.delete(DEFAULT_SCOPE, key);
    return entry !== undefined;
  }

  /** With {@link saveEntry}, what the reading tools of `@x/result-reader` need of a store. */
  openEntry(key: string): Entry | undefined {
    return this.#entries.open(DEFAULT_SCOPE, key);
  }

  /** Keeps any text as a string answer or, with `sources`, as the output of a query on them. */
  saveEntry(entry: Entry, sources?: readonly Source[]): SavedEntry {
    return this.#keep(entry, 'string', undefined, sources);
  }

  /** How many answers are kept. */
  get size(): number {
    return this.#entries.results.size;
  }

  /** The length of the kept answers, in characters. */
  get totalChars(): number {
    const answers = this.#entries.results.of(DEFAULT_SCOPE)?.values.values() ?? [];
    const charsOf = (entry: Entry): number =>
      this.#factsOf(entry).chars ?? decodeText(entry.bytes).length;
    return [...answers].reduce((sum, entry) => sum + charsOf(entry), 0);
  }

  /** The length of the kept answers, in UTF-8 bytes. */
  get totalBytes(): number {
    return this.#entries.results.bytes;
  }

  /** Drops every answer. */
  clear(): void {
    this.#entries.clear();
  }

  #factsOf(entry: Entry): AnswerFacts {
    return this.#facts.get(entry) as AnswerFacts;
  }

  #keep(entry: Entry, type: AnswerType, chars?: number, sources?: readonly Source[]): SavedEntry {
    this.#salt ??= randomBytes(16);
    const key = newKey(type, createHash('sha256').update(this.#salt).update(entry.bytes).digest());
    const equal = this.openEntry(key);
    this.#facts.set(entry, { chars, copies: equal ? this.#factsOf(equal).copies + 1 : 1 });
    return this.#entries.save(DEFAULT_SCOPE, key, entry, sources);
  }
}
