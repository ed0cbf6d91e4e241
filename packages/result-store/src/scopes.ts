import { BoundedStore, type Clock, type Entry, type ScopeQuota } from '@x/budget-core';

/** An entry in a scope of its own costs about 3 KB beyond its bytes, so their number is capped. */
const MAX_TOTAL_ENTRIES = 50_000;

interface Scope {
  store: BoundedStore<Entry>;
  /** Counts an entry from before it is stored, so that a scope is not dropped as it fills. */
  entries: number;
}

/** Entries in memory: a bounded store for each scope that holds any, under one overall cap. */
export class Scopes {
  readonly #scopes = new Map<string, Scope>();
  readonly #quota: ScopeQuota;
  readonly #maxTotalBytes: number;
  readonly #maxTotalEntries: number;
  readonly #clock: Clock | undefined;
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

  /** Adds an entry that is known to fit, and returns how many were evicted for it. */
  add(name: string, ref: string, entry: Entry): number {
    const scope = this.#scopes.get(name) ?? this.#createScope(name);
    scope.entries++;
    this.#entries++;
    this.#bytes += entry.byteLength;
    let evicted = scope.store.set(ref, entry, entry.byteLength);

    while (this.#isOverCap()) {
      const largest = this.#findLargest(scope);
      // Finding it dropped what had expired, which may have been enough.
      if (!largest || !this.#isOverCap()) break;
      largest.store.evictOldest();
      evicted++;
    }
    return evicted;
  }

  #isOverCap(): boolean {
    return this.#bytes > this.#maxTotalBytes || this.#entries > this.#maxTotalEntries;
  }

  /** The largest scope that has something to give. The writer's newest entry is never taken. */
  #findLargest(writer: Scope): Scope | undefined {
    const measure = this.#bytes > this.#maxTotalBytes ? 'bytes' : 'size';
    let largest: Scope | undefined;
    let largestSize = 0;
    for (const scope of this.#scopes.values()) {
      const size = scope.store[measure];
      if (size <= largestSize || (scope === writer && scope.entries === 1)) continue;
      largest = scope;
      largestSize = size;
    }
    return largest;
  }

  #createScope(name: string): Scope {
    const onRemove = (entry: Entry): void => {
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
