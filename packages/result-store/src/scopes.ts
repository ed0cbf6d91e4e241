import {
  BoundedStore,
  type Clock,
  type Entry,
  type EntryCache,
  type ScopeQuota,
} from '@x/budget-core';
import { requireRoomBeside, SharedCache } from '@x/budget-core/internal';

/** An entry in a scope of its own costs about 3 KB beyond its bytes, so their number is capped. */
const MAX_TOTAL_ENTRIES = 50_000;

interface Scope {
  store: BoundedStore<Entry>;
  /** Counts an entry from before it is stored, so that a scope is not dropped as it fills. */
  entries: number;
}

/**
 * Entries in memory: a bounded store for each scope that holds any, under one overall cap. The cache
 * has what the entries leave of that cap.
 */
export class Scopes {
  readonly #scopes = new Map<string, Scope>();
  readonly #quota: ScopeQuota;
  readonly #maxTotalBytes: number;
  readonly #maxTotalEntries: number;
  readonly #clock: Clock | undefined;
  readonly #cache = new SharedCache({
    roomBytes: () => this.#maxTotalBytes - this.#bytes,
    holds: (name, ref) => this.get(name)?.get(ref) !== undefined,
  });
  #bytes = 0;
  #entries = 0;

  constructor(quota: ScopeQuota, maxTotalBytes: number, clock: Clock | undefined) {
    this.#quota = quota;
    this.#maxTotalBytes = maxTotalBytes;
    this.#maxTotalEntries = Math.max(MAX_TOTAL_ENTRIES, quota.maxEntries);
    this.#clock = clock;
  }

  /** How many entries are alive, over all scopes. */
  get size(): number {
    return [...this.#scopes.values()].reduce((sum, { store }) => sum + store.size, 0);
  }

  clear(): void {
    for (const { store } of this.#scopes.values()) store.clear();
  }

  get(name: string): BoundedStore<Entry> | undefined {
    return this.#scopes.get(name)?.store;
  }

  cacheOf(name: string): EntryCache {
    return this.#cache.of(name);
  }

  /** Adds an entry beside the `spared` ones of its scope, and returns how many were evicted for it. */
  add(name: string, ref: string, entry: Entry, spared: readonly string[]): number {
    const sizes = [...new Set(spared)].flatMap(
      (other) => this.get(name)?.get(other)?.byteLength ?? [],
    );
    requireRoomBeside(entry.byteLength, sizes, {
      maxEntries: this.#quota.maxEntries,
      maxBytes: Math.min(this.#quota.maxBytes, this.#maxTotalBytes),
    });
    const scope = this.#scopes.get(name) ?? this.#createScope(name);
    scope.entries++;
    this.#entries++;
    this.#bytes += entry.byteLength;
    let evicted = scope.store.set(ref, entry, entry.byteLength, spared);

    while (this.#isOverCap()) {
      const kept = [...new Set([ref, ...spared])].filter((other) => scope.store.get(other));
      const largest = this.#findLargest(scope.store.size > kept.length ? undefined : scope);
      // Finding it dropped what had expired, which may have been enough.
      if (!largest || !this.#isOverCap()) break;
      largest.store.evictOldest(largest === scope ? kept : []);
      evicted++;
    }
    this.#cache.trim();
    return evicted;
  }

  #isOverCap(): boolean {
    return this.#bytes > this.#maxTotalBytes || this.#entries > this.#maxTotalEntries;
  }

  /** The largest scope, apart from one that has nothing to give. */
  #findLargest(exempt: Scope | undefined): Scope | undefined {
    const measure = this.#bytes > this.#maxTotalBytes ? 'bytes' : 'size';
    let largest: Scope | undefined;
    let largestSize = 0;
    for (const scope of this.#scopes.values()) {
      const size = scope.store[measure];
      if (size <= largestSize || scope === exempt) continue;
      largest = scope;
      largestSize = size;
    }
    return largest;
  }

  #createScope(name: string): Scope {
    const onRemove = (entry: Entry, ref: string): void => {
      this.#cache.drop(name, ref);
      this.#bytes -= entry.byteLength;
      this.#entries--;
      if (--scope.entries === 0) this.#scopes.delete(name);
    };
    const store = new BoundedStore({ ...this.#quota, clock: this.#clock, onRemove });
    const scope: Scope = { store, entries: 0 };
    this.#scopes.set(name, scope);
    return scope;
  }
}
