import { detectLayout, Entry } from '@x/budget-core';
import type { FirstViewOptions } from '../view/first-view';

/** An entry for these bytes whose layout is known. A large one is indexed on another thread. */
export async function indexEntry(
  kind: string,
  bytes: Buffer,
  { signal }: Pick<FirstViewOptions, 'store' | 'signal'>,
): Promise<Entry> {
  signal?.throwIfAborted();
  return new Entry(kind, bytes, detectLayout(bytes));
}
