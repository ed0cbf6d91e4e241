import { BudgetError, type EntryStore, type ErrorHook } from '@x/budget-core';
import { MIN_VIEW_BYTES, requireLimit } from '@x/budget-core/internal';
import { answer } from './calls/answer';
import type { ToolReply } from './calls/tool-call';
import { offeredTools, type ToolDefinition } from './definitions';
import { DEFAULT_REPLY_BYTES } from './limits';
import type { ReplyBudget } from './reply';

export interface ReadingToolsOptions extends Omit<ReplyBudget, 'maxBytes'> {
  /** Where refs are looked up, in order. The first one also keeps the outputs of queries. */
  stores: readonly EntryStore[];
  /** The budget of each reply, at least 512. Default: 8,000. */
  maxBytes?: number | undefined;
  /** Gets each failure of a store or a tool, for which a model sees a fixed sentence. Default: stderr. */
  onError?: ErrorHook | undefined;
}

/** A tool in the terms that every framework has. */
export interface ReadingTool extends ToolDefinition {
  /**
   * Takes the model's arguments as they are. A bad one gets an error reply, not an exception.
   * An aborted `signal` ends the work, and the call rejects with its reason.
   */
  handler(args: unknown, options?: { signal?: AbortSignal | undefined }): Promise<ToolReply>;
}

/**
 * Makes `expand_result`, `search_result` and, where jq can run, `query_result` for the refs and keys
 * of `stores`.
 */
export function createReadingTools(options: ReadingToolsOptions): ReadingTool[] {
  const { stores, measure, prefix = '', onError } = options;
  if (!stores?.[0]) {
    throw new BudgetError('INVALID_CONFIG', 'The reading tools need at least one store.');
  }
  const maxBytes = requireLimit(
    'maxBytes',
    options.maxBytes ?? DEFAULT_REPLY_BYTES,
    MIN_VIEW_BYTES,
  );
  const maxPageBytes = requireLimit(
    'maxPageBytes',
    options.maxPageBytes ?? maxBytes,
    MIN_VIEW_BYTES,
  );
  const budget = { maxBytes, maxPageBytes, measure, prefix };
  return offeredTools().map((definition) => ({
    ...definition,
    name: prefix + definition.name,
    handler: async (args, call) =>
      answer(definition, args, { stores, budget, onError, signal: call?.signal }),
  }));
}
