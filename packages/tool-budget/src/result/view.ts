import { prepareFirstReply, type Reply } from '@x/result-reader/internal';
import type { ToolRun } from '../tool-run';
import type { Contents } from './contents';
import type { Kept } from './keep';

/** How a reply reaches the model, and what it then counts for. */
interface Delivery<Shown> {
  maxBytes: number;
  embed(reply: Reply): Shown;
  measure(shown: Shown): number;
}

/** What a model gets in place of `contents`. */
export async function viewOf<Shown>(
  run: ToolRun,
  { entry, structured }: Contents,
  { custody, fields }: Kept,
  { maxBytes, embed, measure }: Delivery<Shown>,
): Promise<Shown> {
  const { previewBytes, maxPageBytes, prefix, onError } = run.settings;
  const reply = await prepareFirstReply(entry, custody, {
    maxBytes,
    maxPageBytes,
    previewBytes: Math.min(previewBytes, maxBytes),
    measureReply: (shown) => measure(embed(shown)),
    prefix,
    fields,
    structured,
    store: run.store,
    signal: run.signal,
    onError,
  });
  return embed(reply);
}
