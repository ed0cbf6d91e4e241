import { clipText } from '../fit';
import { jsonBytes } from '../json/count';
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

/** What the reading tools need of a store. The result and answer stores all fit. */
export interface EntryStore {
  openEntry(ref: string): StoredEntry | undefined | Promise<StoredEntry | undefined>;
  saveEntry(entry: Entry): SavedEntry | Promise<SavedEntry>;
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

  async read(start: number, end: number): Promise<Buffer> {
    return this.bytes.subarray(start, end);
  }
}
