// What recently read results turned out to be, so that only the first call parses or scans.
// It is asked only after the ref has been opened by its owner.
import { BoundedStore, type Entry, type Layout, type StoredEntry } from '@x/budget-core';
import { MAX_CACHE_BYTES } from '../limits';
import type { Document } from './document';

/** Bytes that were made from the result, or else a range of it, which pins nothing. */
interface Place {
  own: Buffer | undefined;
  start: number;
  byteLength: number;
  layout: Layout;
}

interface Slot {
  facts: Omit<Document, 'source' | 'value' | 'units'>;
  source: Place;
  value: Place | undefined;
  units: Place;
  /** Two stores in this process could have the same ref. Their bytes tell them apart. */
  of: WeakRef<Buffer> | undefined;
}

const MAX_SLOTS = 1024;
const TTL_MS = 10 * 60 * 1000;

const slots = new BoundedStore<Slot>({
  maxEntries: MAX_SLOTS,
  maxBytes: MAX_CACHE_BYTES,
  ttlMs: TTL_MS,
});

/** The documents of one stored result, by path. */
export class DocumentCache {
  readonly #ref: string;
  readonly #entry: StoredEntry;
  readonly #bytes: Buffer | undefined;

  constructor(ref: string, entry: StoredEntry) {
    this.#ref = ref;
    this.#entry = entry;
    this.#bytes = (entry as Partial<Entry>).bytes;
  }

  /** Its ranges are read from `from`, which may be a copy of the result in memory. */
  get(path: string, from: StoredEntry = this.#entry): Document | undefined {
    const slot = slots.get(this.#keyOf(path));
    if (!slot || (this.#bytes && slot.of?.deref() !== this.#bytes)) return undefined;
    const attach = ({ own, start: base, byteLength, layout }: Place): StoredEntry => ({
      kind: from.kind,
      byteLength,
      layout,
      read: async (start, wantedEnd) => {
        const end = base + Math.min(wantedEnd, byteLength);
        return own ? own.subarray(base + start, end) : from.read(base + start, end);
      },
    });
    const { facts, source, value, units } = slot;
    return {
      ...facts,
      source: attach(source),
      value: value && attach(value),
      units: attach(units),
    };
  }

  /** A part without bytes stands for the whole result. `whole` is what the others were cut from. */
  set(path: string, { source, value, units, ...facts }: Document, whole?: Buffer): void {
    // workerd lacks it at compatibility dates before May 2025.
    if (typeof WeakRef === 'undefined') return;
    const held = new Set<{ byteLength: number }>();
    const detach = (part: StoredEntry): Place => {
      const { bytes, byteLength, layout } = part as StoredEntry & Partial<Entry>;
      const start = bytes && whole ? bytes.byteOffset - whole.byteOffset : 0;
      const isRange =
        !bytes ||
        (bytes.buffer === whole?.buffer && start >= 0 && start + byteLength <= whole.length);
      held.add(layout.marks);
      if (!isRange) held.add(bytes.buffer);
      return { own: isRange ? undefined : bytes, start: isRange ? start : 0, byteLength, layout };
    };
    const slot = {
      facts,
      source: detach(source),
      value: value && detach(value),
      units: detach(units),
      of: this.#bytes && new WeakRef(this.#bytes),
    };
    const { sections, leftOut = [] } = facts;
    const listed =
      (sections?.starts.length ?? 0) * (sections?.labels ? 64 : 8) + leftOut.length * 8;
    const bytes = [...held].reduce((sum, { byteLength }) => sum + byteLength, listed);
    if (bytes <= MAX_CACHE_BYTES) slots.set(this.#keyOf(path), slot, bytes);
  }

  #keyOf(path: string): string {
    const { byteLength, layout } = this.#entry;
    return `${byteLength} ${layout.count} ${JSON.stringify(this.#ref)} ${path}`;
  }
}
