import type { ReadingTool } from '@x/result-reader';
import { apiMessages } from './history/api-messages';
import { HistoryBudget, type HistoryOptions } from './history/history-budget';
import { invalid } from './options';

/**
 * The prompt for a conversation in the form of OpenAI's or Anthropic's API: the same messages, with
 * views in place of large tool results. The same messages and options always give the same prompt.
 * Keep the messages, which are not changed, and send the prompt.
 */
export async function boundHistory<Message>(
  messages: readonly Message[],
  options: HistoryOptions & { signal?: AbortSignal | undefined } = {},
): Promise<Message[]> {
  const prompt = budgetFor(messages, options).prompt({ messages, signal: options.signal });
  return prompt as Promise<Message[]>;
}

/** The tools that page, search and query the results that `messages` holds when one of them is called. */
export function historyTools(
  messages: readonly unknown[],
  options: HistoryOptions = {},
): ReadingTool[] {
  const budget = budgetFor(messages, options);
  return budget.definitions.map((definition) => ({
    ...definition,
    handler: (args, { signal } = {}) => budget.read(definition.name, args, { messages, signal }),
  }));
}

function budgetFor(messages: unknown, options: HistoryOptions): HistoryBudget<unknown> {
  if (!Array.isArray(messages)) throw invalid('The messages must be an array.');
  return new HistoryBudget(apiMessages, options);
}
