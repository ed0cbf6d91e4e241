import type { EntryCache } from './entry/entry';
import { Shelf } from './shelf';

export interface SharedCacheOptions {
  /** How many bytes the cache may hold just now. Call {@link SharedCache.trim} when that shrinks. */
  roomBytes(): number;
  /** Whether a scope has an entry. Default: the cache's users have checked. */
  holds?(scope: string, ref: string): boolean;
  /** A value is gone at this age, however often it is used. Default: it never expires. */
  ttlMs?: number;
}

interface Slot {
  ref: string;
  value: unknown;
  byteLength: number;
}

/** A value that does not fit at once is compared with every scope, so this also bounds that time. */
export const MAX_CACHE_SLOTS = 4096;
/** A slot, its places in the maps and, at worst, a scope of its own. */
export const SLOT_OVERHEAD_BYTES = 1024;

/**
 * The {@link EntryCache} of each scope of a store, under one bound. The scope that has the most
 * gives way first, and loses the value that it has not used for longest.
 */
export class SharedCache {
  readonly #options: SharedCacheOptions;
  readonly #slots: Shelf<Slot>;

  constructor(options: SharedCacheOptions) {
    const { roomBytes, ttlMs = Infinity } = options;
    const quota = { maxEntries: Infinity, maxBytes: Infinity, ttlMs };
    this.#options = options;
    this.#slots = new Shelf({ quota, maxCount: MAX_CACHE_SLOTS, roomBytes });
  }

  /** The cache as one scope sees it. */
  of(scope: string): EntryCache {
    const holds = (ref: string): boolean => this.#options.holds?.(scope, ref) ?? true;
    const idOf = (ref: string, key: string): string => JSON.stringify([ref, key]);
    return {
      get: (ref, key) => (holds(ref) ? this.#slots.use(scope, idOf(ref, key))?.value : undefined),
      set: (ref, key, value, bytes) => {
        const id = idOf(ref, key);
        // A key can be as long as a search pattern, at two bytes a character.
        const byteLength = Math.max(0, bytes) + SLOT_OVERHEAD_BYTES + 2 * id.length;
        this.#slots.delete(scope, id);
        if (!holds(ref) || !this.#wouldStay(scope, byteLength)) return;
        this.#slots.add(scope, id, { ref, value, byteLength });
      },
    };
  }

  /** Drops what was worked out about an entry. */
  drop(scope: string, ref: string): void {
    for (const [id, slot] of this.#slots.of(scope)?.values ?? []) {
      if (slot.ref === ref) this.#slots.delete(scope, id);
    }
  }

  /** Evicts until the cache fits its room. */
  trim(): void {
    this.#slots.trim();
  }

  /** Other scopes give way only down to the value's size. If that is too little, nothing need go. */
  #wouldStay(scope: string, bytes: number): boolean {
    if (!Number.isFinite(bytes)) return false;
    let room = this.#options.roomBytes();
    if (this.#slots.bytes + bytes <= room) return true;
    for (const other of this.#slots.scopes) {
      if (other.name !== scope) room -= Math.min(other.bytes, bytes);
    }
    return bytes <= room;
  }
}
