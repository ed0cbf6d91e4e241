import { clipText } from '../fit';
import { jsonBytes } from '../json/write';
import { detectLayout, type Layout } from './layout';

/** A stored result, wherever its bytes are. It never changes. */
export interface StoredEntry {
  /** What produced it, such as a tool's name. */
  readonly kind: string;
  readonly byteLength: number;
  readonly layout: Layout;
  /** The ref of structured content that came with this text, and says something else. */
  readonly structuredRef?: string | undefined;
  /** The bytes from `start` to `end`. Rejects with `REF_NOT_FOUND` if the entry has since gone. */
  read(start: number, end: number): Promise<Buffer>;
}

/** What saving an entry led to. */
export interface SavedEntry {
  ref: string;
  /** How many older entries made room for it. */
  evicted: number;
}

/** A stored entry that another was made from. */
export interface Source {
  ref: string;
  byteLength: number;
}

/** What the reading tools have worked out about a scope's entries. Any of it may go at any time. */
export interface EntryCache {
  get(ref: string, key: string): unknown;
  /** `bytes` is the memory that `value` holds. No entry is ever evicted to make room for it. */
  set(ref: string, key: string, value: unknown, bytes: number): void;
}

/** What the reading tools need of a store. The result and answer stores all fit. */
export interface EntryStore {
  openEntry(ref: string): StoredEntry | undefined | Promise<StoredEntry | undefined>;
  /**
   * With `sources`, the entry is the output of a query on them. Outputs have a quota of their own, so
   * they evict no result, and none of their sources: one that would have to is `RESULT_TOO_LARGE`.
   *
   * With `digest`, a hash of at least 16 bytes that no other content has, the ref is made from that.
   * Saving the same again then gives the same ref.
   */
  saveEntry(
    entry: Entry,
    sources?: readonly Source[],
    digest?: Buffer,
  ): SavedEntry | Promise<SavedEntry>;
  /** Whose entries these are, so that one user's queries cannot take all of the worker threads. */
  readonly scopeName?: string | undefined;
  /** Without a cache, each call parses and scans the entry anew. */
  readonly cache?: EntryCache | undefined;
}

/** Every view repeats the kind, so it must leave room for data. */
const MAX_KIND_BYTES = 130;

/** A result in memory: UTF-8 bytes, and a layout that is worked out when first needed. */
export class Entry implements StoredEntry {
  readonly kind: string;
  readonly bytes: Buffer;
  readonly structuredRef: string | undefined;
  #layout: Layout | undefined;

  /** Takes `bytes` over: do not change them afterwards. */
  constructor(kind: string, bytes: Buffer, layout?: Layout, structuredRef?: string) {
    this.kind = clipText(kind, MAX_KIND_BYTES, jsonBytes);
    this.bytes = bytes;
    this.#layout = layout;
    this.structuredRef = structuredRef;
  }

  get byteLength(): number {
    return this.bytes.length;
  }

  get layout(): Layout {
    this.#layout ??= detectLayout(this.bytes);
    return this.#layout;
  }

  /** The layout, if it was given or has been worked out. */
  get knownLayout(): Layout | undefined {
    return this.#layout;
  }

  async read(start: number, end: number): Promise<Buffer> {
    return this.bytes.subarray(start, end);
  }
}
