import { createHash } from 'node:crypto';
import { BoundedStore, toJson, utf8Bytes } from '@x/budget-core';
import { processWide } from '@x/budget-core/internal';
import type { AgentBudget, AgentCall, Bounded } from './agent-budget';
import { writeJson } from './json/in-steps';
import type { Output } from './output';
import { encodePieces } from './pieces';
import { inTurns, type Work } from './work';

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
  const run = budget.runOf(call);
  let key: string | undefined;
  try {
    key = await inTurns(keyOf([budget.policy, run.scope, call.tool, call.id], output));
    const known = views.get(key);
    const ref = known?.receipt.ref;
    if (ref && (await run.store.openEntry(ref))) return { ...known, media: output.media };
  } catch {
    // Without a scope or a store, saving fails too, and reports why.
  }
  const { text, receipt, media } = (await budget.bound(call, output)) as Bounded;
  if (key && receipt.ref) views.set(key, { text, receipt }, 2 * utf8Bytes(text));
  return { text, receipt, media };
}

/** An output is text, or JSON that has been written already, unless it is an MCP result. */
function* keyOf(names: readonly string[], { texts, result }: Output): Work<string> {
  const hash = createHash('sha256').update(toJson([names, texts.map(({ length }) => length)]));
  for (const work of texts.length > 0 ? texts.map(encodePieces) : [writeJson(result)]) {
    for (const piece of yield* work) {
      hash.update(piece);
      yield;
    }
  }
  return hash.digest('base64');
}
