import { BoundedStore, utf8Bytes } from '@x/budget-core';
import { MIB, processWide, shareOfHeap } from '@x/budget-core/internal';
import type { Settings } from './options';
import type { TextView } from './result/text-view';

const MAX_BYTES = shareOfHeap(1 / 32, 32 * MIB);
/** The key, the receipt and the place in the map. */
const OVERHEAD_BYTES = 1024;

/** A view takes milliseconds to make, and each request of a chat needs all the old ones. */
const views = processWide(
  'tool-budget.views',
  () => new BoundedStore<TextView>({ maxEntries: Infinity, maxBytes: MAX_BYTES }),
);

/** Names a view by its result, the options that shape it, and a `variant` for all else that it depends on. */
export function viewKey(digest: Buffer, settings: Settings, variant: string): string {
  const { maxBytes, maxPageBytes, previewBytes, prefix } = settings;
  return `${digest.toString('base64')} ${maxBytes} ${maxPageBytes} ${previewBytes} ${prefix} ${variant}`;
}

export function recallView(key: string): TextView | undefined {
  return views.get(key);
}

/** A view without a ref may be of a secret, and is never remembered. */
export function rememberView(key: string, view: TextView): void {
  const mediaBytes = view.media.reduce((sum, { data }) => sum + data.length, 0);
  const bytes = OVERHEAD_BYTES + utf8Bytes(view.text) + mediaBytes;
  if (view.custody.ref !== null && bytes <= MAX_BYTES / 4) views.set(key, view, bytes);
}
