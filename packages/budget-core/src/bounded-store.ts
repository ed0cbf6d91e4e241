import { type Clock, monotonicClock } from './clock';
import { requireLimit } from './limits';
import { requireRoom } from './room';

export interface BoundedStoreOptions<Value> {
  maxEntries: number;
  maxBytes: number;
  /** An entry is gone at exactly this age. Default: it never expires. */
  ttlMs?: number | undefined;
  clock?: Clock | undefined;
  /** Called once for each value that leaves, for whatever reason. */
  onRemove?: ((value: Value, key: string) => void) | undefined;
}

interface Slot<Value> {
  value: Value;
  bytes: number;
  storedAt: number;
}

const MAX_TIMER_MS = 2 ** 31 - 1;

/** A map bounded by entries, bytes and age. The oldest entry goes first; reads change nothing. */
export class BoundedStore<Value> {
  /** From the oldest to the newest. */
  readonly #slots = new Map<string, Slot<Value>>();
  readonly #onRemove: BoundedStoreOptions<Value>['onRemove'];
  readonly #quota: { maxEntries: number; maxBytes: number };
  readonly #ttlMs: number;
  readonly #clock: Clock;
  #bytes = 0;
  /** No entry expires before this, so until then asking for the size costs one clock reading. */
  #freshUntil = Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: BoundedStoreOptions<Value>) {
    this.#quota = {
      maxEntries: requireLimit('maxEntries', options.maxEntries),
      maxBytes: requireLimit('maxBytes', options.maxBytes),
    };
    this.#ttlMs = requireLimit('ttlMs', options.ttlMs ?? Infinity);
    this.#clock = options.clock ?? monotonicClock;
    this.#onRemove = options.onRemove;
  }

  /** How many entries are alive. */
  get size(): number {
    this.#dropExpired();
    return this.#slots.size;
  }

  /** The bytes of the entries that are alive. */
  get bytes(): number {
    this.#dropExpired();
    return this.#bytes;
  }

  get(key: string): Value | undefined {
    const slot = this.#slots.get(key);
    if (slot === undefined || this.#remainingMs(slot) > 0) return slot?.value;
    this.#remove(key);
    return undefined;
  }

  /**
   * Stores a value as the newest entry, and returns how many others were evicted for it. A value
   * over `maxBytes` throws `RESULT_TOO_LARGE` and evicts nothing.
   */
  set(key: string, value: Value, bytes: number): number {
    const { maxEntries, maxBytes } = this.#quota;
    this.#dropExpired();
    requireRoom(bytes, maxBytes);
    this.#remove(key);
    const before = this.#slots.size;
    while (this.#slots.size >= maxEntries || this.#bytes + bytes > maxBytes) this.evictOldest();
    const storedAt = this.#clock.now();
    this.#slots.set(key, { value, bytes, storedAt });
    this.#freshUntil = Math.min(this.#freshUntil, storedAt + this.#ttlMs);
    this.#bytes += bytes;
    this.#watchExpiry();
    return before + 1 - this.#slots.size;
  }

  /** Removes the oldest entry, if there is one. */
  evictOldest(): void {
    const [oldest] = this.#slots.keys();
    if (oldest !== undefined) this.delete(oldest);
  }

  delete(key: string): void {
    this.#remove(key);
    if (this.#slots.size === 0) this.#stopTimer();
  }

  clear(): void {
    for (const key of this.#slots.keys()) this.#remove(key);
    this.#stopTimer();
  }

  #remove(key: string): void {
    const slot = this.#slots.get(key);
    if (!slot) return;
    this.#slots.delete(key);
    this.#bytes -= slot.bytes;
    this.#onRemove?.(slot.value, key);
  }

  #remainingMs(slot: Slot<Value>): number {
    return this.#ttlMs - (this.#clock.now() - slot.storedAt);
  }

  /** All entries live equally long, so the oldest is always the next to expire. */
  #nextExpiryMs(): number {
    const oldest = this.#ttlMs === Infinity ? undefined : this.#slots.values().next().value;
    return oldest ? this.#remainingMs(oldest) : Infinity;
  }

  #dropExpired(): void {
    const now = this.#clock.now();
    if (now < this.#freshUntil) return;
    for (const [key, slot] of this.#slots) {
      if (this.#remainingMs(slot) > 0) break;
      this.delete(key);
    }
    this.#freshUntil = now + this.#nextExpiryMs();
  }

  /** Frees expired entries when nobody calls. The timer holds neither the process nor the store. */
  #watchExpiry(): void {
    const waitMs = this.#timer ? Infinity : this.#nextExpiryMs();
    // An older Cloudflare Worker lacks `WeakRef` and `unref`. There, only calls drop what has expired.
    if (waitMs === Infinity || typeof WeakRef === 'undefined') return;
    const delayMs = Math.min(Math.ceil(waitMs), MAX_TIMER_MS);
    this.#timer = setTimeout(BoundedStore.#onTimer, delayMs, new WeakRef(this));
    this.#timer.unref?.();
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  static #onTimer<Value>(weak: WeakRef<BoundedStore<Value>>): void {
    const store = weak.deref();
    if (!store) return;
    store.#timer = undefined;
    store.#dropExpired();
    store.#watchExpiry();
  }
}
