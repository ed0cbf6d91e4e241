import type { ScopeQuota } from './backend';
import { BoundedStore } from './bounded-store';
import type { Clock } from './clock';
import { MaxHeap } from './max-heap';
import { requireRoomBeside } from './room';

export interface ShelfOptions {
  quota: ScopeQuota;
  /** How many values all scopes may hold together. */
  maxCount: number;
  /** How many bytes all scopes may hold just now. Call {@link Shelf.trim} when that shrinks. */
  roomBytes(): number;
  clock?: Clock | undefined;
  onRemove?(scope: string, key: string): void;
}

interface Scope<Value> {
  name: string;
  /** Scopes are numbered as they are made. Of two that are equally large, the older gives way. */
  serial: number;
  /** In the order in which they are evicted. */
  values: Map<string, Value>;
  bytes: number;
}

/** Values in memory, under a quota for each scope and one cap over all. The largest scope gives way. */
export class Shelf<Value extends { byteLength: number }> {
  readonly #options: ShelfOptions;
  readonly #scopes = new Map<string, Scope<Value>>();
  /** Every value in the order of its age, so that expiry takes one timer and no search. */
  readonly #ages: BoundedStore<{ scope: Scope<Value>; key: string }>;
  readonly #byBytes = rankBy<Value>((scope) => scope.bytes);
  readonly #byCount = rankBy<Value>((scope) => scope.values.size);
  #serial = 0;

  constructor(options: ShelfOptions) {
    this.#options = options;
    this.#ages = new BoundedStore({
      maxEntries: Infinity,
      maxBytes: Infinity,
      ttlMs: options.quota.ttlMs,
      clock: options.clock,
      onRemove: ({ scope, key }) => this.#forget(scope, key),
    });
  }

  /** How many values are alive, over all scopes. */
  get size(): number {
    return this.#ages.size;
  }

  get bytes(): number {
    return this.#ages.bytes;
  }

  /** The scopes that have a value. */
  get scopes(): Iterable<Readonly<Scope<Value>>> {
    return this.#scopes.values();
  }

  /** A scope, unless none of its values is alive. Asking for the size drops those that have expired. */
  of(name: string): Readonly<Scope<Value>> | undefined {
    return this.size > 0 ? this.#scopes.get(name) : undefined;
  }

  /** Gives a value, and makes it the last of its scope to be evicted. It expires no later for that. */
  use(name: string, key: string): Value | undefined {
    const values = this.of(name)?.values;
    const value = values?.get(key);
    if (value && values?.delete(key)) values.set(key, value);
    return value;
  }

  /** Adds a value beside the `spared` ones of its scope, and returns how many were evicted for it. */
  add(name: string, key: string, value: Value, spared: readonly string[] = []): number {
    const { quota, roomBytes } = this.#options;
    const held = this.of(name)?.values;
    const others = [...new Set(spared)].filter((other) => other !== key && held?.has(other));
    requireRoomBeside(
      value.byteLength,
      others.map((other) => held?.get(other)?.byteLength ?? 0),
      { maxEntries: quota.maxEntries, maxBytes: Math.min(quota.maxBytes, roomBytes()) },
    );
    this.delete(name, key);
    const scope = this.#scopes.get(name) ?? this.#createScope(name);
    scope.values.set(key, value);
    this.#resize(scope, value.byteLength);
    this.#ages.set(ageKey(scope, key), { scope, key }, value.byteLength);
    return this.trim(scope, [key, ...others]);
  }

  delete(name: string, key: string): void {
    const scope = this.#scopes.get(name);
    if (scope?.values.has(key)) this.#ages.delete(ageKey(scope, key));
  }

  /** Drops the values of one scope, or of all. */
  clear(name?: string): void {
    if (name === undefined) this.#ages.clear();
    else for (const key of this.#scopes.get(name)?.values.keys() ?? []) this.delete(name, key);
  }

  /** Evicts down to the limits, though none of the keys that `writer` keeps, and says how many went. */
  trim(writer?: Scope<Value>, kept: readonly string[] = []): number {
    for (let evicted = 0; ; evicted++) {
      const loser = this.#findLoser(writer, kept.length);
      if (!loser) return evicted;
      for (const key of loser.values.keys()) {
        if (loser === writer && kept.includes(key)) continue;
        this.delete(loser.name, key);
        break;
      }
    }
  }

  /** The scope that has to give up a value, if any has to. */
  #findLoser(writer: Scope<Value> | undefined, keptCount: number): Scope<Value> | undefined {
    const { quota, maxCount, roomBytes } = this.#options;
    if (writer && (writer.values.size > quota.maxEntries || writer.bytes > quota.maxBytes)) {
      return writer;
    }
    const isOverRoom = this.bytes > roomBytes();
    if (!isOverRoom && this.size <= maxCount) return undefined;
    const exempt = writer && writer.values.size <= keptCount ? writer : undefined;
    return (isOverRoom ? this.#byBytes : this.#byCount).largest(exempt);
  }

  #createScope(name: string): Scope<Value> {
    const scope: Scope<Value> = { name, serial: this.#serial++, values: new Map(), bytes: 0 };
    this.#scopes.set(name, scope);
    return scope;
  }

  #forget(scope: Scope<Value>, key: string): void {
    const { byteLength } = scope.values.get(key) as Value;
    scope.values.delete(key);
    this.#resize(scope, -byteLength);
    this.#options.onRemove?.(scope.name, key);
  }

  #resize(scope: Scope<Value>, bytes: number): void {
    const isEmpty = scope.values.size === 0;
    scope.bytes += bytes;
    if (isEmpty) this.#scopes.delete(scope.name);
    for (const ranking of [this.#byBytes, this.#byCount]) {
      if (isEmpty) ranking.delete(scope);
      else ranking.update(scope);
    }
  }
}

function rankBy<Value>(sizeOf: (scope: Scope<Value>) => number): MaxHeap<Scope<Value>> {
  return new MaxHeap((a, b) => sizeOf(a) - sizeOf(b) || b.serial - a.serial);
}

function ageKey({ serial }: Scope<unknown>, key: string): string {
  return `${serial} ${key}`;
}
