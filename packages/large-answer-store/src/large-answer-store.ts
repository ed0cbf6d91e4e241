import { createHash, randomBytes } from 'node:crypto';
import {
  BoundedStore,
  decodeText,
  Entry,
  encodeText,
  type SavedEntry,
  toJson,
} from '@x/budget-core';
import { encodeWellFormed, requireLimit } from '@x/budget-core/internal';
import { summarizeDropped, summarizeStored } from './summary';
import { type AnswerWindow, type ReadAnswerOptions, readWindow } from './window';

export interface LargeAnswerStoreOptions {
  /** Answers kept; the oldest is evicted first. Default: 256. */
  maxEntries?: number | undefined;
  /** Serialized UTF-8 bytes kept. Default: 32 MiB. */
  maxBytes?: number | undefined;
}

/** What goes into the orchestrator's context in place of an answer. */
export interface StoredAnswer {
  /** Absent if the answer is inline, or was too large to keep. */
  key?: string | undefined;
  /** The whole answer if `inline`. Otherwise its size, key, beginning and end, in 600 characters. */
  summary: string;
  inline: boolean;
}

interface Answer {
  entry: Entry;
  /** Whether the bytes are the string itself, or the JSON of another value. */
  type: 'string' | 'json';
  chars: number;
}

/**
 * Holds the long answers of one orchestrator run, so that only their summaries take up context.
 * It lives in memory and has no expiry: {@link clear} it when the run ends.
 */
export class LargeAnswerStore {
  private static readonly DEFAULT_MAX_ENTRIES: number = 256;
  private static readonly DEFAULT_MAX_BYTES: number = 32 * 1024 * 1024;

  /** An answer of up to this many characters stays inline. */
  readonly sizeThreshold: number;
  private readonly store: BoundedStore<Answer>;
  private readonly maxBytes: number;
  /** No key can be computed from a guess, and a string never shares one with an object. */
  readonly #salts: Record<Answer['type'], Buffer> = {
    string: randomBytes(16),
    json: randomBytes(16),
  };
  #chars = 0;

  /** A NaN or negative limit throws `INVALID_CONFIG`. The default threshold is 2,000. */
  constructor(sizeThreshold = 2000, opts: LargeAnswerStoreOptions = {}) {
    this.sizeThreshold = requireLimit('sizeThreshold', sizeThreshold, 0);
    this.maxBytes = opts.maxBytes ?? LargeAnswerStore.DEFAULT_MAX_BYTES;
    this.store = new BoundedStore<Answer>({
      maxEntries: opts.maxEntries ?? LargeAnswerStore.DEFAULT_MAX_ENTRIES,
      maxBytes: this.maxBytes,
      onRemove: (answer) => {
        this.#chars -= answer.chars;
      },
    });
  }

  /** Keeps a snapshot of a long answer. The same answer gets the same key, and becomes the newest. */
  storeAnswer(value: unknown): StoredAnswer {
    if (value === null || value === undefined) return { summary: String(value), inline: true };
    const type = typeof value === 'string' ? 'string' : 'json';
    const text = typeof value === 'string' ? value : toJson(value);
    if (text.length <= this.sizeThreshold) return { summary: text, inline: true };

    const encode = type === 'json' ? encodeWellFormed : encodeText;
    const bytes = text.length > this.maxBytes ? undefined : encode(text);
    if (!bytes || bytes.length > this.maxBytes) {
      return { summary: summarizeDropped(text, this.maxBytes), inline: false };
    }
    const { ref: key } = this.#keep({
      entry: new Entry('answer', bytes),
      type,
      chars: text.length,
    });
    return { key, summary: summarizeStored(text, key), inline: false };
  }

  /** The whole answer, or `undefined` if the key is unknown. For a model, use {@link readAnswer}. */
  retrieveAnswer(key: string): unknown | undefined {
    const answer = this.store.get(key);
    if (!answer) return undefined;
    const text = decodeText(answer.entry.bytes);
    return answer.type === 'string' ? text : JSON.parse(text);
  }

  /** A bounded window on an answer, or `undefined` if the key is unknown. */
  readAnswer(key: string, options?: ReadAnswerOptions): AnswerWindow | undefined {
    const entry = this.openEntry(key);
    return entry && readWindow(key, entry.bytes, options);
  }

  /** Whether the key still leads to an answer. */
  hasAnswer(key: string): boolean {
    return this.store.get(key) !== undefined;
  }

  /** With {@link saveEntry}, what the reading tools of `@x/result-reader` need of a store. */
  openEntry(key: string): Entry | undefined {
    return this.store.get(key)?.entry;
  }

  /** Keeps any text as a string answer, such as the long output of a query. */
  saveEntry(entry: Entry): SavedEntry {
    return this.#keep({ entry, type: 'string', chars: decodeText(entry.bytes).length });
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

  #keep(answer: Answer): SavedEntry {
    const { entry, type, chars } = answer;
    const hash = createHash('sha256').update(this.#salts[type]).update(entry.bytes);
    const ref = `a-${hash.digest('hex').slice(0, 32)}`;
    const evicted = this.store.set(ref, answer, entry.byteLength);
    this.#chars += chars;
    return { ref, evicted };
  }
}
