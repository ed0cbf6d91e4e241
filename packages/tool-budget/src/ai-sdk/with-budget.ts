import { BoundedStore } from '@x/budget-core';
import { gateway, type ToolSet } from 'ai';
import { type Fields, fieldsOf } from '../fields';
import { argumentsOf } from '../history/format';
import { type Conversation, HistoryBudget, type HistoryOptions } from '../history/history-budget';
import { invalid } from '../options';
import { requireFreeNames } from '../reading';
import { type Message, messageFormat } from './messages';
import { boundModel, isModel, type Model, originalOf } from './model';
import { readersOf } from './readers';

type Prepare = (given: Fields) => Fields | undefined | PromiseLike<Fields | undefined>;

/** The settings that are read or replaced. Version 6 of the SDK also takes two under older names. */
interface SdkSettings extends Fields {
  model: unknown;
  tools?: ToolSet;
  activeTools?: readonly string[];
  experimental_activeTools?: readonly string[];
  prepareStep?: Prepare;
  experimental_prepareStep?: Prepare;
  prepareCall?: Prepare;
}

// TypeScript types the callbacks that are written inside a nested call before it knows the tools. These
// two types keep it from refusing them: `AnySettings` until the tools are known, and after that a
// second signature for each callback, which any tools accept.
type AnySettings = { model: unknown; [setting: string]: unknown };
type BoundedSettings<Given> = Given & {
  [Name in keyof Given as Name extends `on${string}` | 'prepareStep'
    ? Name
    : never]: () => undefined;
};

/** A conversation is held from the model's call of a reading tool until that runs. Some calls never run. */
const PENDING = { maxEntries: 1000, maxBytes: Infinity, ttlMs: 10 * 60 * 1000 };

/**
 * The settings of `generateText`, `streamText` or an agent, changed so that the model is sent views of
 * large tool results and errors, and has the tools that read the rest. Your messages stay whole.
 */
export function withBudget<const Given extends { model: unknown }>(
  given: Given | AnySettings,
  options: HistoryOptions = {},
): BoundedSettings<Given> {
  const settings = given as SdkSettings;
  const { tools = {}, prepareCall } = settings;
  const { prepareStep = settings.experimental_prepareStep } = settings;
  const { activeTools = settings.experimental_activeTools } = settings;
  // Only Mastra's agents have a name. They resolve these by themselves, and call no `prepareStep`.
  if (typeof tools === 'function' || ('name' in settings && !isModel(settings.model))) {
    throw invalid('In Mastra, withBudget needs an AI SDK model and an object of tools.');
  }
  const budget = new HistoryBudget(messageFormat(tools), options);
  requireFreeNames(Object.keys(tools), budget.definitions);
  const withReaders = (names: unknown): string[] | undefined =>
    Array.isArray(names) ? [...new Set([...names, ...budget.names])] : undefined;

  /** What the model was sent, by the messages of its step. SDK 6 gives a tool those, and not the prepared ones. */
  const byStep = new WeakMap<object, Conversation<Message>>();
  /** The same by the call, for Mastra, which gives a tool only the run's input. */
  const byCall = new BoundedStore<Conversation<Message>>(PENDING);
  let atProvider: Conversation<Message>['atProvider'];

  const readers = readersOf(budget.definitions, (tool, args, execution) => {
    const { toolCallId, messages = [], abortSignal: signal } = execution;
    const key = keyOf(toolCallId, args);
    const sent = byStep.get(messages) ?? byCall.get(key) ?? { messages, atProvider };
    byCall.delete(key);
    return budget.read(tool, args, { ...sent, signal });
  });

  const replaced: SdkSettings = {
    tools: { ...tools, ...readers },
    model: isModel(settings.model)
      ? boundModel(settings.model, budget, tools, ({ toolCallId, input }, conversation) => {
          const key = keyOf(toolCallId, input);
          // Two conversations that make the same call at the same moment cannot be told apart.
          const isTaken = byCall.get(key) !== undefined;
          byCall.set(key, isTaken ? { messages: [] } : conversation, 0);
        })
      : settings.model,
    ...(activeTools && { activeTools: withReaders(activeTools) }),
    // By now the SDK has resolved a model that was given by its name.
    async prepareStep(step) {
      const usual = originalOf(step.model);
      const prepared = fieldsOf(await prepareStep?.({ ...step, model: usual }));
      const chosen = resolve(originalOf(prepared.model) ?? usual);
      const model = boundModel(chosen, budget, tools, (_, conversation) => {
        byStep.set(step.messages as object, conversation);
        ({ atProvider } = conversation);
      });
      return { ...prepared, model, activeTools: withReaders(prepared.activeTools) };
    },
  };
  if (prepareCall) {
    // It may replace any setting, so it is given the caller's own, and its result is bounded anew.
    replaced.prepareCall = async (call) => {
      const restored = Object.keys(replaced).filter((name) => call[name] === replaced[name]);
      const own = {
        ...call,
        ...Object.fromEntries(restored.map((name) => [name, settings[name]])),
      };
      return withBudget(((await prepareCall(own)) ?? own) as SdkSettings, options);
    };
  }
  return { ...given, ...replaced } as BoundedSettings<Given>;
}

function keyOf(callId: unknown, args: unknown): string {
  return `${callId} ${argumentsOf(args).ref}`;
}

/** As the SDK resolves the name of a model. */
function resolve(model: unknown): Model {
  if (typeof model !== 'string') return model as Model;
  return (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model) as unknown as Model;
}
