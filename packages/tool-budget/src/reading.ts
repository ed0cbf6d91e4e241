import { type EntryStore, utf8Bytes } from '@x/budget-core';
import {
  createReadingTools,
  offeredTools,
  type ReadingTool,
  type ReplyBudget,
  type ToolDefinition,
  type ToolReply,
} from '@x/result-reader/internal';
import type { ToolRun } from './tool-run';

/** The reading tools that can run here, under the names that a model calls. */
export function readingDefinitions(prefix: string): ToolDefinition[] {
  return offeredTools().map((tool) => ({ ...tool, name: prefix + tool.name }));
}

/** The reply of the reading tool that `run` names. */
export async function answerReading(
  run: ToolRun,
  args: unknown,
  budget: ReplyBudget,
): Promise<ToolReply> {
  const start = performance.now();
  let kind: string | undefined;
  const stores = run.stores.map(
    (store): EntryStore => ({
      scopeName: store.scopeName,
      cache: store.cache,
      saveEntry: (entry, sources) => store.saveEntry(entry, sources),
      async openEntry(ref) {
        const entry = await store.openEntry(ref);
        kind ??= entry?.kind;
        return entry;
      },
    }),
  );
  const tools = createReadingTools({ ...budget, stores, onError: run.settings.onError });
  const tool = tools.find(({ name }) => name === run.tool) as ReadingTool;
  const reply = await tool.handler(args, { signal: run.signal });
  if (reply.failure) run.report({ type: reply.failure });
  run.report({
    type: 'read',
    tool: tool.name,
    ...(kind !== undefined && { kind }),
    outcome: reply.failure ?? (reply.isError ? 'refused' : 'ok'),
    bytes: utf8Bytes(reply.text),
    durationMs: performance.now() - start,
  });
  return reply;
}
