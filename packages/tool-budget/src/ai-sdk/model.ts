import type { ToolSet } from 'ai';
import { type Fields, fieldsOf } from '../fields';
import type { Conversation, HistoryBudget } from '../history/history-budget';
import { overriding } from '../overriding';
import { type Message, messageFormat } from './messages';

interface Request {
  prompt: Message[];
  tools?: Array<{ name: string }>;
  providerOptions?: Fields;
  abortSignal?: AbortSignal;
}

/** What the versions of the SDK's model interface have in common. */
export interface Model {
  specificationVersion: string;
  provider: string;
  doGenerate(request: Request): PromiseLike<{ content: Fields[] }>;
  doStream(request: Request): PromiseLike<{ stream: ReadableStream<Fields> }>;
}

/** Is told what a model was sent, once for each call of a reading tool in its reply. */
type OnRead = (call: Fields, conversation: Conversation<Message>) => void;

/** The SDK may put a proxy of its own around a model, so a wrapper is not known by its identity. */
const ORIGINAL = Symbol.for('tool-budget.original-model');

const NO_READERS = 'The request lacks the reading tools. Pass activeTools through withBudget.';

export function isModel(model: unknown): model is Model {
  return typeof fieldsOf(model).doGenerate === 'function';
}

export function originalOf<Given>(model: Given): Given {
  return Reflect.get(Object(model), ORIGINAL) ?? model;
}

/** The same model, whose requests are bounded. */
export function boundModel(
  model: Model,
  budget: HistoryBudget<Message>,
  tools: ToolSet,
  onRead: OnRead,
): Model {
  const format = messageFormat(tools, model.specificationVersion);
  const bound = async (request: Request): Promise<Request> => {
    if (!request.tools?.some(({ name }) => budget.names.includes(name))) {
      await budget.reportUnbounded(request.prompt, NO_READERS);
      return request;
    }
    const conversation = { ...conversationOf(model, request), signal: request.abortSignal };
    return { ...request, prompt: await budget.prompt(conversation, format) };
  };
  const notice = (part: Fields, request: Request): void => {
    if (part.type === 'tool-call' && budget.names.includes(part.toolName as string)) {
      onRead(part, conversationOf(model, request));
    }
  };
  return overriding(model, {
    [ORIGINAL]: model,
    async doGenerate(request: Request) {
      const reply = await model.doGenerate(await bound(request));
      for (const part of reply.content) notice(part, request);
      return reply;
    },
    async doStream(request: Request) {
      const reply = await model.doStream(await bound(request));
      const watcher = new TransformStream<Fields, Fields>({
        transform(part, controller) {
          notice(part, request);
          controller.enqueue(part);
        },
      });
      return { ...reply, stream: reply.stream.pipeThrough(watcher) };
    },
  });
}

function conversationOf(model: Model, { prompt, providerOptions }: Request): Conversation<Message> {
  const options: Fields = Object.assign({}, ...Object.values(providerOptions ?? {}));
  const id = typeof options.conversation === 'string' ? options.conversation : undefined;
  const isContinued = Boolean(options.previousResponseId ?? options.previousInteractionId ?? id);
  // These APIs store a response unless told not to, and any later request may go on from it.
  const mayBeKept = /\.(?:responses|interactions)$/.test(model.provider) && options.store !== false;
  return {
    messages: prompt,
    // OpenAI's Chat Completions, and the APIs that copy it, take only text in a tool result.
    takesMedia: !model.provider.endsWith('.chat'),
    atProvider: isContinued || mayBeKept ? { isContinued, id } : undefined,
  };
}
