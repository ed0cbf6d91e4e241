import type { ToolDefinition } from '@x/result-reader';
import { type BaseMessage, tool } from 'langchain';
import { type Fields, fieldsOf } from '../fields';
import type { Conversation } from '../history/history-budget';
import { overriding } from '../overriding';

interface Invokable {
  invoke(input: unknown, config?: unknown): Promise<unknown>;
}

/** A chat model, or a binding or a sequence that has one inside. */
interface Model extends Invokable {
  bindTools?(tools: unknown[], options?: Fields): Invokable;
  getName(): string;
}

type Send = (
  conversation: Conversation<BaseMessage, never>,
  invoke: (prompt: BaseMessage[]) => Promise<unknown>,
) => Promise<unknown>;

/**
 * The same model, but an agent's call of it offers the reading tools too, and goes through `send`.
 * That happens after all middleware has had the request, so `send` sees what the model would get.
 */
export function intercepted<Given extends object>(
  given: Given,
  readers: readonly ToolDefinition[],
  send: Send,
): Given {
  const model = given as unknown as Model;
  if (!model.bindTools) {
    const { bound, steps } = given as { bound?: object; steps?: object[] };
    const inner = (part: object): object => intercepted(part, readers, send);
    return overriding(given, { bound: bound && inner(bound), steps: steps?.map(inner) });
  }
  return overriding(given, {
    bindTools(tools: unknown[], options: Fields = {}): Invokable {
      const added = readers.map((reader) => toolOf(reader, isStrict(model, options)));
      const ready = model.bindTools?.([...tools, ...added], options) as Invokable;
      return overriding(ready, {
        // LangChain would take a binding apart, and build it again without this `invoke`.
        bound: undefined,
        invoke: (input: unknown, config: unknown) =>
          Array.isArray(input)
            ? send(conversationOf(input, model, options), (prompt) => ready.invoke(prompt, config))
            : ready.invoke(input, config),
      });
    },
  });
}

function conversationOf(
  messages: BaseMessage[],
  model: Model,
  options: Fields,
): Conversation<BaseMessage, never> {
  return {
    messages,
    // Chat Completions takes only text in a tool result.
    takesMedia: !isOpenAi(model) || fieldsOf(model).useResponsesApi === true,
    atProvider: options.previous_response_id ? { isContinued: true } : undefined,
  };
}

/** Also true of the models of other providers that build on OpenAI's package. */
function isOpenAi(model: Model): boolean {
  return 'supportsStrictToolCalling' in model;
}

/** OpenAI's package makes every tool strict once a format is set. A model given by name may be of it. */
function isStrict(model: Model, options: Fields): boolean {
  if (!isOpenAi(model) && model.getName() !== 'ConfigurableModel') return false;
  const { supportsStrictToolCalling } = fieldsOf(model);
  return Boolean(options.strict ?? supportsStrictToolCalling ?? options.response_format);
}

/** A strict schema requires every argument. The tools take 0, "" and false for one that is left out. */
function toolOf({ name, description, inputSchema }: ToolDefinition, isStrict: boolean): unknown {
  const closed = { required: Object.keys(inputSchema.properties), additionalProperties: false };
  return tool(() => '', { name, description, schema: { ...inputSchema, ...(isStrict && closed) } });
}
