import type { AsJson, Entry, EntryCache, Fragment, SavedEntry, Source } from '@x/budget-core';
import type { AsyncEntryStore, WithNumerics } from '@x/budget-core/internal';

/** The first items of a list, labelled as a slice, and the ref to the rest. */
export interface StoredResultView<T> {
  /** Pass it to `expandResult`. `null` when nothing was kept. */
  ref: string | null;
  /** How many items this view holds. */
  shown: number;
  /** How many items the whole list holds. */
  total: number;
  /** Copies of the items, as their JSON reads back. */
  items: T[];
  /** How many older results were dropped to make room for this one. Absent if none was. */
  evicted?: number;
  /** Why the view has no items although some were wanted, or lost some of a secret list. */
  note?: string;
  /** With such a note, if the list was kept: the options with which `expandResult` reads it. */
  next?: ExpandOptions;
  /** Set by an asynchronous store whose backend failed. `ref` is then `null`. */
  unavailable?: true;
}

/** A window on a stored list. */
export interface ExpandedResult {
  ref: string;
  /** The kind that the list was stored with, cut to 128 bytes. */
  kind: string;
  offset: number;
  shown: number;
  total: number;
  items: unknown[];
  /** Only with `maxBytes`: a piece of the JSON of the item at `offset`, which no page can hold. */
  fragment?: Fragment;
  /** Only with `maxBytes`: the complete options of the following call. Absent at the end. */
  next?: ExpandOptions;
}

export interface StoreOptions {
  /** How many items the view shows at most, up to 1,000. Default: 20. */
  shown?: number | undefined;
  /** If truthy, nothing is stored and `ref` is `null`. */
  secret?: boolean | undefined;
  /**
   * A hard bound on the view as JSON, at least 512. Without it the bound is 48 KiB, except that a
   * secret's first item always comes whole, since it cannot be read later.
   */
  maxBytes?: number | undefined;
}

export interface ExpandOptions {
  /** The first item to show, clamped to 0..total. Default: 0. */
  offset?: number | undefined;
  /** How many items to show at most, clamped to 1..1000. Default: 100. */
  limit?: number | undefined;
  /**
   * A hard bound on the window as JSON, at least 512. Without it the bound is 48 KiB, except that
   * a larger item comes whole, on a page of its own.
   */
  maxBytes?: number | undefined;
  /** Where to continue inside the item at `offset`. Take it from `next`. */
  byteOffset?: number | undefined;
}

/** Limits of a store. All but `maxResultBytes` and `ttlMs` apply to each scope separately. */
export interface StoreLimits {
  /** Results kept; the oldest is evicted first. Default: 32. */
  maxEntries?: number | undefined;
  /** Serialized bytes kept. Default: 128 MiB. */
  maxBytes?: number | undefined;
  /** The largest single result. Default: a sixteenth of the process's memory, up to 64 MiB. */
  maxResultBytes?: number | undefined;
  /** How long a result lives after it is stored. Default: 30 minutes. */
  ttlMs?: number | undefined;
}

/** Results kept in this process. */
export interface ResultStore {
  /** Keeps the whole list and returns a view of its first items. Throws `RESULT_TOO_LARGE`. */
  storeResult<T, Item extends T | AsJson<T> = AsJson<T>>(
    kind: string,
    items: readonly T[],
    options?: WithNumerics<StoreOptions>,
  ): StoredResultView<Item>;
  /** A window on a stored list, or `null` for an unknown, expired, evicted or foreign ref. */
  expandResult(ref: string, options?: WithNumerics<ExpandOptions>): ExpandedResult | null;
  /** Drops one result, and says whether there was one. */
  deleteResult(ref: string): boolean;
  /** A part of this store for one user: their own refs, under their own quota. Scopes nest. */
  scope(name: string): ResultStore;
  /** Keeps any text. With {@link openEntry}, this is the `EntryStore` that the reading tools use. */
  saveEntry(entry: Entry, sources?: readonly Source[], digest?: Buffer): SavedEntry;
  openEntry(ref: string): Entry | undefined;
  /** The name given to {@link scope}, or `''`. For a nested scope, an id made from all of its names. */
  readonly scopeName: string;
  /** Where the reading tools keep what they work out about this scope's results. */
  readonly cache: EntryCache;
  /** How many results this scope holds. */
  readonly size: number;
  /** The serialized bytes that this scope holds. */
  readonly totalBytes: number;
  /** Drops this scope's results. */
  clear(): void;
}

/** Results kept in a backend that replicas share. Reads reject with `STORE_UNAVAILABLE`. */
export interface AsyncResultStore extends AsyncEntryStore {
  /** As in {@link ResultStore}. If the backend fails, the view still comes, with `unavailable`. */
  storeResult<T, Item extends T | AsJson<T> = AsJson<T>>(
    kind: string,
    items: readonly T[],
    options?: WithNumerics<StoreOptions>,
  ): Promise<StoredResultView<Item>>;
  /** As in {@link ResultStore}. */
  expandResult(ref: string, options?: WithNumerics<ExpandOptions>): Promise<ExpandedResult | null>;
  /** Drops one result, and says whether there was one. */
  deleteResult(ref: string): Promise<boolean>;
  /** A part of this store for one user: their own refs, under their own quota. Scopes nest. */
  scope(name: string): AsyncResultStore;
}
