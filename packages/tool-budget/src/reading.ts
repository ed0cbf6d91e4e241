import { type EntryStore, utf8Bytes } from '@x/budget-core';
import {
  createReadingTools,
  offeredTools,
  type ReadingTool,
  type ReplyBudget,
  type ToolDefinition,
  type ToolReply,
} from '@x/result-reader/internal';
import { invalid } from './options';
import type { ToolRun } from './tool-run';

/** The reading tools that can run here, under the names that a model calls. */
export function readingDefinitions(prefix: string): ToolDefinition[] {
  return offeredTools().map((tool) => ({ ...tool, name: prefix + tool.name }));
}

/** The reply of the reading tool that `run` names. `missText` is for a ref that no store has. */
export async function answerReading(
  run: ToolRun,
  args: unknown,
  budget: ReplyBudget,
  { stores = run.stores, missText }: { stores?: EntryStore[]; missText?: string } = {},
): Promise<ToolReply> {
  const start = performance.now();
  const { maxPageBytes, onError } = run.settings;
  const tools = createReadingTools({ ...budget, maxPageBytes, stores, onError });
  const tool = tools.find(({ name }) => name === run.tool) as ReadingTool;
  const reply = await tool.handler(args, { signal: run.signal });
  if (missText && reply.failure === 'miss') reply.text = missText;
  if (reply.failure) run.report({ type: reply.failure });
  run.report({
    type: 'read',
    tool: tool.name,
    ...(reply.kind !== undefined && { kind: reply.kind }),
    outcome: reply.failure ?? (reply.isError ? 'refused' : 'ok'),
    bytes: utf8Bytes(reply.text),
    durationMs: performance.now() - start,
  });
  return reply;
}

export function requireFreeNames(
  tools: readonly unknown[],
  readers: readonly ToolDefinition[],
): void {
  const clash = readers.find(({ name }) => tools.includes(name));
  if (!clash) return;
  throw invalid(
    `There is already a tool named ${clash.name}. Bound one agent's tools once, or set toolPrefix to rename the added tools.`,
  );
}
