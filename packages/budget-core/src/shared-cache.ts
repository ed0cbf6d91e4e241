import { BoundedStore } from './bounded-store';
import type { EntryCache } from './entry/entry';

export interface SharedCacheOptions {
  /** How many bytes the cache may hold just now. Call {@link SharedCache.trim} when that shrinks. */
  roomBytes(): number;
  /** Whether a scope has an entry. Default: the cache's users have checked. */
  holds?(scope: string, ref: string): boolean;
  /** A value is gone at this age, however often it is used. Default: it never expires. */
  ttlMs?: number;
}

interface Slot {
  id: string;
  ref: string;
  value: unknown;
  bytes: number;
  share: Share;
}

/** What one scope has in the cache. */
interface Share {
  scope: string;
  /** From the least to the most recently used. */
  slots: Set<Slot>;
  bytes: number;
}

/** Each eviction looks through the scopes that have a slot, so this also bounds its time. */
export const MAX_CACHE_SLOTS = 4096;
/** A slot, its places in the maps and, at worst, a share of its own. */
export const SLOT_OVERHEAD_BYTES = 1024;

/**
 * The {@link EntryCache} of each scope of a store, under one bound. The scope that has the most
 * gives way first, and loses the value that it has not used for longest.
 */
export class SharedCache {
  readonly #options: SharedCacheOptions;
  /** It only finds and expires the slots. Who gives way is decided here. */
  readonly #slots: BoundedStore<Slot>;
  readonly #shares = new Map<string, Share>();

  constructor(options: SharedCacheOptions) {
    this.#options = options;
    this.#slots = new BoundedStore({
      maxEntries: Infinity,
      maxBytes: Infinity,
      ttlMs: options.ttlMs,
      onRemove: (slot) => this.#forget(slot),
    });
  }

  /** The cache as one scope sees it. */
  of(scope: string): EntryCache {
    const holds = (ref: string): boolean => this.#options.holds?.(scope, ref) ?? true;
    const idOf = (ref: string, key: string): string => JSON.stringify([scope, ref, key]);
    return {
      get: (ref, key) => (holds(ref) ? this.#use(idOf(ref, key)) : undefined),
      set: (ref, key, value, bytes) => {
        if (holds(ref)) this.#keep(scope, { id: idOf(ref, key), ref, value, bytes });
      },
    };
  }

  /** Drops what was worked out about an entry. */
  drop(scope: string, ref: string): void {
    for (const slot of this.#shares.get(scope)?.slots ?? []) {
      if (slot.ref === ref) this.#slots.delete(slot.id);
    }
  }

  /** Evicts until the cache fits its room. */
  trim(): void {
    while (this.#shares.size > 0) {
      const isOverRoom = this.#slots.bytes > this.#options.roomBytes();
      if (!isOverRoom && this.#slots.size <= MAX_CACHE_SLOTS) return;
      const [leastUsed] = this.#findLargest(isOverRoom)?.slots ?? [];
      if (leastUsed) this.#slots.delete(leastUsed.id);
    }
  }

  #use(id: string): unknown {
    const slot = this.#slots.get(id);
    if (slot?.share.slots.delete(slot)) slot.share.slots.add(slot);
    return slot?.value;
  }

  #keep(scope: string, wanted: Omit<Slot, 'share'>): void {
    const { id } = wanted;
    // A key can be as long as a search pattern, at two bytes a character.
    const bytes = Math.max(0, wanted.bytes) + SLOT_OVERHEAD_BYTES + 2 * id.length;
    this.#slots.delete(id);
    if (!this.#wouldStay(scope, bytes)) return;
    const share = this.#shares.get(scope) ?? { scope, slots: new Set(), bytes: 0 };
    const slot = { ...wanted, bytes, share };
    this.#shares.set(scope, share);
    share.slots.add(slot);
    share.bytes += bytes;
    this.#slots.set(id, slot, bytes);
    this.trim();
  }

  /** Other scopes give way only down to the value's size. If that is too little, nothing need go. */
  #wouldStay(scope: string, bytes: number): boolean {
    if (!Number.isFinite(bytes)) return false;
    let room = this.#options.roomBytes();
    if (this.#slots.bytes + bytes <= room) return true;
    for (const share of this.#shares.values()) {
      if (share.scope !== scope) room -= Math.min(share.bytes, bytes);
    }
    return bytes <= room;
  }

  #findLargest(byBytes: boolean): Share | undefined {
    const sizeOf = (share: Share): number => (byBytes ? share.bytes : share.slots.size);
    let largest: Share | undefined;
    for (const share of this.#shares.values()) {
      if (!largest || sizeOf(share) > sizeOf(largest)) largest = share;
    }
    return largest;
  }

  #forget(slot: Slot): void {
    const { share } = slot;
    share.slots.delete(slot);
    share.bytes -= slot.bytes;
    if (share.slots.size === 0) this.#shares.delete(share.scope);
  }
}
