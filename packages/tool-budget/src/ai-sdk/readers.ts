import type { ToolDefinition, ToolReply } from '@x/result-reader';
import { jsonSchema, type Tool } from 'ai';
import type { Message } from './messages';

/** The second argument of `execute`. Version 6 of the SDK has the longer name for the context. */
export interface Execution {
  toolCallId?: string;
  messages?: readonly Message[];
  abortSignal?: AbortSignal;
  context?: unknown;
  experimental_context?: unknown;
}

type ReaderName<Prefix extends string> = `${Prefix}${'expand' | 'search' | 'query'}_result`;

/** The tools as they were typed, and the three that read a large result. */
export type BudgetedTools<Tools, Prefix extends string = ''> = Tools &
  Record<ReaderName<Prefix>, Tool<Record<string, unknown>, string>>;

/** The SDK shows a model `String(error)`, and this one's text already says what it is. */
export class ShownError extends Error {
  override toString(): string {
    return this.message;
  }
}

export function readersOf(
  definitions: readonly ToolDefinition[],
  read: (tool: string, args: unknown, execution: Execution) => Promise<ToolReply>,
): Record<string, Tool> {
  const readers = definitions.map(({ name, description, inputSchema }) => {
    const execute = async (args: unknown, execution: Execution = {}): Promise<string> => {
      const { text, isError } = await read(name, args, execution);
      if (isError) throw new ShownError(text);
      return text;
    };
    // With no `validate`, "25" and null reach the tool, which takes them.
    return [name, { description, inputSchema: jsonSchema(inputSchema), execute }];
  });
  return Object.fromEntries(readers);
}
