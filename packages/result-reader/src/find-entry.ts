import type { EntryStore, ErrorHook, StoredEntry } from '@x/budget-core';
import { reportError } from '@x/budget-core/internal';

/**
 * The first of the stores that has the ref, and its entry. A store that is down does not hide what
 * a later one has. If none has it, though, that store might, so its error is thrown.
 */
export async function findEntry(
  stores: readonly EntryStore[],
  ref: string,
  onError: ErrorHook | undefined,
): Promise<{ store: EntryStore; entry: StoredEntry } | undefined> {
  const outages: unknown[] = [];
  try {
    for (const store of stores) {
      try {
        const entry = await store.openEntry(ref);
        if (entry) return { store, entry };
      } catch (error) {
        outages.push(error);
      }
    }
    if (outages.length > 0) throw outages.pop();
    return undefined;
  } finally {
    for (const outage of outages) reportError(outage, onError);
  }
}
