import type { ScopeQuota } from './backend';
import { BoundedStore } from './bounded-store';
import type { Clock } from './clock';
import type { Entry } from './entry/entry';
import { MaxHeap } from './max-heap';
import { requireRoomBeside } from './room';

export interface ShelfOptions {
  quota: ScopeQuota;
  /** How many bytes all scopes may hold just now. Call {@link Shelf.trim} when that shrinks. */
  roomBytes(): number;
  clock: Clock | undefined;
  onRemove(scope: string, ref: string): void;
}

/** An entry in a scope of its own costs about 2 KB beyond its bytes, so their number is capped. */
const MAX_TOTAL_ENTRIES = 50_000;

interface Scope {
  name: string;
  /** Scopes are numbered as they are made. Of two that are equally large, the older gives way. */
  serial: number;
  store: BoundedStore<Entry>;
  /** These count an entry from before it is stored, so that a scope is not dropped as it fills. */
  count: number;
  bytes: number;
}

/** Entries in memory, under a quota for each scope and one cap over all. The largest scope gives way. */
export class Shelf {
  readonly #options: ShelfOptions;
  readonly #maxCount: number;
  readonly #scopes = new Map<string, Scope>();
  /** Every entry in the order of its age, so that expiry takes one timer and no search. */
  readonly #ages: BoundedStore<{ scope: Scope; ref: string }>;
  readonly #byBytes = new MaxHeap<Scope>((a, b) => a.bytes - b.bytes || b.serial - a.serial);
  readonly #byCount = new MaxHeap<Scope>((a, b) => a.count - b.count || b.serial - a.serial);
  #serial = 0;

  constructor(options: ShelfOptions) {
    this.#options = options;
    this.#maxCount = Math.max(MAX_TOTAL_ENTRIES, options.quota.maxEntries);
    this.#ages = new BoundedStore({
      maxEntries: Infinity,
      maxBytes: Infinity,
      ttlMs: options.quota.ttlMs,
      clock: options.clock,
      onRemove: ({ scope, ref }) => scope.store.delete(ref),
    });
  }

  /** How many entries are alive, over all scopes. */
  get size(): number {
    return this.#ages.size;
  }

  get bytes(): number {
    return this.#ages.bytes;
  }

  /** A scope's entries, unless it has none that are alive. */
  of(name: string): BoundedStore<Entry> | undefined {
    return this.size > 0 ? this.#scopes.get(name)?.store : undefined;
  }

  clear(): void {
    this.#ages.clear();
  }

  /** Adds an entry beside the `spared` ones of its scope, and returns how many were evicted for it. */
  add(name: string, ref: string, entry: Entry, spared: readonly string[] = []): number {
    const { quota, roomBytes } = this.#options;
    const held = this.of(name);
    const others = [...new Set(spared)].filter((other) => other !== ref && held?.get(other));
    requireRoomBeside(
      entry.byteLength,
      others.map((other) => held?.get(other)?.byteLength ?? 0),
      { maxEntries: quota.maxEntries, maxBytes: Math.min(quota.maxBytes, roomBytes()) },
    );
    const scope = this.#scopes.get(name) ?? this.#createScope(name);
    this.#resize(scope, 1, entry.byteLength);
    const evicted = scope.store.set(ref, entry, entry.byteLength, others);
    this.#ages.set(ageKey(scope, ref), { scope, ref }, entry.byteLength);
    return evicted + this.trim(scope, [ref, ...others]);
  }

  /** Evicts down to the cap, though none of the refs that `writer` keeps, and says how many went. */
  trim(writer?: Scope, kept: readonly string[] = []): number {
    for (let evicted = 0; ; evicted++) {
      const isOverRoom = this.bytes > this.#options.roomBytes();
      if (!isOverRoom && this.size <= this.#maxCount) return evicted;
      const exempt = writer && writer.count <= kept.length ? writer : undefined;
      const largest = (isOverRoom ? this.#byBytes : this.#byCount).largest(exempt);
      if (!largest) return evicted;
      largest.store.evictOldest(largest === writer ? kept : []);
    }
  }

  #createScope(name: string): Scope {
    const { maxEntries, maxBytes } = this.#options.quota;
    const onRemove = (entry: Entry, ref: string): void => {
      this.#ages.delete(ageKey(scope, ref));
      this.#resize(scope, -1, -entry.byteLength);
      this.#options.onRemove(name, ref);
    };
    const store = new BoundedStore({ maxEntries, maxBytes, onRemove });
    const scope: Scope = { name, serial: this.#serial++, store, count: 0, bytes: 0 };
    this.#scopes.set(name, scope);
    return scope;
  }

  #resize(scope: Scope, count: number, bytes: number): void {
    scope.count += count;
    scope.bytes += bytes;
    if (scope.count === 0) this.#scopes.delete(scope.name);
    for (const ranking of [this.#byBytes, this.#byCount]) {
      if (scope.count === 0) ranking.delete(scope);
      else ranking.update(scope);
    }
  }
}

function ageKey({ serial }: Scope, ref: string): string {
  return `${serial} ${ref}`;
}
