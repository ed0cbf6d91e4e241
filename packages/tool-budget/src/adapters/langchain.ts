import {
  type AgentMiddleware,
  AIMessage,
  type BaseMessage,
  createMiddleware,
  ToolMessage,
  tool,
} from 'langchain';
import { fieldsOf } from '../fields';
import { type Conversation, HistoryBudget, type HistoryOptions } from '../history/history-budget';
import { messageFormat } from '../langchain/messages';
import { intercepted } from '../langchain/model';
import { requireFreeNames } from '../reading';

/** What a tool knows of its run. */
interface Runtime {
  context?: unknown;
  signal?: AbortSignal | undefined;
  state?: { messages?: BaseMessage[] };
  toolCall?: { id?: string | undefined };
}

const REPLACED =
  'The model that was called is not the one that budgetMiddleware was given. Put budgetMiddleware after any middleware that chooses a model.';

/**
 * Bounds what the model is sent of each tool's results and errors, and adds the tools that read the
 * rest. The agent's state keeps whole results. Put it after any middleware that chooses a model.
 */
export function budgetMiddleware<Context = unknown>(
  options: HistoryOptions<string | ((context: Context) => string)> = {},
): AgentMiddleware {
  const budget = new HistoryBudget(messageFormat, options);
  /** What a model was sent. Its reply and the message before that are both keys, as middleware may replace either. */
  const sent = new WeakMap<object, Conversation<BaseMessage, Context>>();

  const readers = budget.definitions.map(({ name, description }) => {
    const read = async (args: unknown, runtime: Runtime): Promise<ToolMessage> => {
      const { messages = [] } = runtime.state ?? {};
      const at = messages.findLastIndex((message) => AIMessage.isInstance(message));
      // After an interrupt only the state is left, which may be unredacted. That leaks nothing: a ref is a
      // hash of the redacted result, and so does not match the original.
      const conversation = sent.get(messages[at] as object) ?? sent.get(messages[at - 1] as object);
      const { text, isError } = await budget.read(name, args, {
        ...(conversation ?? { messages }),
        context: runtime.context as Context,
        signal: runtime.signal,
      });
      const status = isError ? 'error' : 'success';
      return new ToolMessage({
        content: text,
        name,
        status,
        tool_call_id: runtime.toolCall?.id ?? '',
      });
    };
    // Only the model is given the real schema. With it, LangChain would refuse "25" and null, which the tool takes.
    return tool(read, { name, description, schema: { type: 'object' } });
  });

  return createMiddleware({
    name: `${options.toolPrefix ?? ''}ToolBudget`,
    tools: readers,
    async wrapModelCall(request, handler) {
      const { runtime, state } = request;
      const tools = request.tools.filter((listed) => !readers.includes(listed as never));
      requireFreeNames(
        tools.map((listed) => fieldsOf(listed).name),
        budget.definitions,
      );
      for (const message of state.messages) sent.delete(message);

      let wasAnswered = false;
      const model = intercepted(request.model, budget.definitions, async (given, invoke) => {
        const conversation = { ...given, context: runtime.context as Context };
        const reply = await invoke(
          await budget.prompt({ ...conversation, signal: runtime.signal }),
        );
        wasAnswered = true;
        const calls = (reply as AIMessage).tool_calls ?? [];
        if (calls.some(({ name }) => budget.names.includes(name))) {
          for (const key of [reply as object, ...state.messages.slice(-1)]) {
            sent.set(key, conversation);
          }
        }
        return reply;
      });
      const response = await handler({ ...request, model, tools });
      if (!wasAnswered) await budget.reportUnbounded(request.messages, REPLACED);
      return response;
    },
  });
}
