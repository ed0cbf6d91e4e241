import { prepareFirstReply, type Reply } from '@x/result-reader/internal';
import type { ToolRun } from '../tool-run';
import type { Contents } from './contents';
import type { Kept } from './keep';

/** How a reply reaches the model, and what it then counts for. */
interface Delivery<Shown> {
  maxBytes: number;
  /** `isFull` is for a reply that is the data itself, and not a preview of it. */
  embed(reply: Reply, isFull: boolean): Shown;
  measure(shown: Shown): number;
}

/** What a model gets in place of `contents`. */
export async function viewOf<Shown>(
  run: ToolRun,
  { entry, structured }: Contents,
  { custody, fields }: Kept,
  { maxBytes, embed, measure }: Delivery<Shown>,
): Promise<Shown> {
  const { previewBytes, prefix, onError } = run.settings;
  const { isFull = false, ...reply } = await prepareFirstReply(entry, custody, {
    maxBytes,
    previewBytes: Math.min(previewBytes, maxBytes),
    measureReply: (shown) => measure(embed(shown, false)),
    measureFullReply: (shown) => measure(embed(shown, true)),
    prefix,
    fields,
    structured,
    store: run.store,
    signal: run.signal,
    onError,
  });
  return embed(reply, isFull);
}
