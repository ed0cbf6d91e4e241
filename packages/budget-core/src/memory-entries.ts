import type { Clock } from './clock';
import type { Entry, EntryCache, SavedEntry, Source } from './entry/entry';
import type { ResolvedLimits } from './limits';
import { requireRoom } from './room';
import { SharedCache } from './shared-cache';
import { Shelf } from './shelf';

/** An entry in a scope of its own costs over 1 KB beyond its bytes, so their number is capped. */
const MAX_TOTAL_ENTRIES = 50_000;

/**
 * Entries in this process, under one cap. Results may fill it, the outputs of queries have what the
 * results leave, and the cache has the rest. So an output or a cached value never costs a result.
 */
export class MemoryEntries {
  readonly results: Shelf<Entry>;
  readonly #outputs: Shelf<Entry>;
  readonly #cache: SharedCache;
  readonly #maxResultBytes: number;

  constructor(limits: ResolvedLimits, maxTotalBytes: number, clock?: Clock) {
    const onRemove = (scope: string, ref: string): void => this.#cache.drop(scope, ref);
    const maxCount = Math.max(MAX_TOTAL_ENTRIES, limits.maxEntries);
    const shelf = (roomBytes: () => number): Shelf<Entry> =>
      new Shelf({ quota: limits, maxCount, roomBytes, clock, onRemove });
    this.results = shelf(() => maxTotalBytes);
    this.#outputs = shelf(() => maxTotalBytes - this.results.bytes);
    this.#cache = new SharedCache({
      roomBytes: () => maxTotalBytes - this.results.bytes - this.#outputs.bytes,
      holds: (scope, ref) => this.open(scope, ref) !== undefined,
    });
    this.#maxResultBytes = limits.maxResultBytes;
  }

  /** With `sources`, the entry is the output of a query on them. */
  save(scope: string, ref: string, entry: Entry, sources?: readonly Source[]): SavedEntry {
    requireRoom(entry.byteLength, this.#maxResultBytes);
    const spared = sources?.map((source) => source.ref);
    const evicted = (sources ? this.#outputs : this.results).add(scope, ref, entry, spared);
    this.#outputs.trim();
    this.#cache.trim();
    return { ref, evicted };
  }

  open(scope: string, ref: string): Entry | undefined {
    return this.results.of(scope)?.values.get(ref) ?? this.#outputs.of(scope)?.values.get(ref);
  }

  /** Whether there was such an entry. */
  delete(scope: string, ref: string): boolean {
    const wasKept = this.open(scope, ref) !== undefined;
    for (const shelf of [this.results, this.#outputs]) shelf.delete(scope, ref);
    return wasKept;
  }

  cacheOf(scope: string): EntryCache {
    return this.#cache.of(scope);
  }

  /** Drops the entries of one scope, or of all. */
  clear(scope?: string): void {
    for (const shelf of [this.results, this.#outputs]) shelf.clear(scope);
  }
}
