import { createHash } from 'node:crypto';
import { BoundedStore, toJson, utf8Bytes } from '@x/budget-core';
import { processWide } from '@x/budget-core/internal';
import type { AgentBudget, AgentCall, Bounded } from '../agent-budget';
import type { Output } from '../output';

type View = Omit<Bounded, 'media'>;

const views = processWide(
  'tool-budget.replays',
  () => new BoundedStore<View>({ maxEntries: 4096, maxBytes: 8 * 1024 * 1024 }),
);

/**
 * For a framework that converts a chat's old results again at each turn. While a result is stored it
 * keeps its view, so the prompt stays the same for the provider's cache, and the store has one copy.
 */
export async function boundOnce<Context>(
  budget: AgentBudget<Context>,
  call: AgentCall<Context> & { id: string },
  output: Output,
): Promise<Bounded | undefined> {
  if (budget.passes(call.tool, output)) return undefined;
  const hash = createHash('sha256').update(toJson([budget.policy, call.tool, call.id]));
  const key = hash.update(toJson(output.result)).digest('base64');
  const known = views.get(key);
  // Only the owner's own store has the ref. If that is down, saving will say so.
  const isStored = async (ref: string): Promise<unknown> => budget.runOf(call).store.openEntry(ref);
  if (known?.receipt.ref && (await isStored(known.receipt.ref).catch(() => false))) {
    return { ...known, media: output.media };
  }
  const { text, receipt, media } = (await budget.bound(call, output)) as Bounded;
  if (receipt.ref) views.set(key, { text, receipt }, 2 * utf8Bytes(text));
  return { text, receipt, media };
}
