import { Entry } from '@x/budget-core';
import type { FirstViewOptions } from './first-view';
import { requesterOf, runScan } from './runtime/run';

/** An entry for these bytes whose layout is known. A large one is indexed on another thread. */
export async function indexEntry(
  kind: string,
  bytes: Buffer,
  { store, signal }: Pick<FirstViewOptions, 'store' | 'signal'>,
): Promise<Entry> {
  signal?.throwIfAborted();
  const entry = new Entry(kind, bytes);
  try {
    const requester = { ...requesterOf(store, signal), isPatient: true };
    return new Entry(kind, bytes, await runScan('index', { entry }, requester));
  } catch {
    // The result must not be lost with a thread. The view that follows reports the cause.
    signal?.throwIfAborted();
    return new Entry(kind, bytes, entry.layout);
  }
}
