import { BudgetError, type EntryStore, toJson } from '@x/budget-core';
import { inTurns, reportError, requireLimit, type Work } from '@x/budget-core/internal';
import {
  createReadingTools,
  DEFAULT_REPLY_BYTES,
  type ToolDefinition,
  type ToolReply,
} from '@x/result-reader/internal';
import { report } from '../events';
import { measureOnce } from '../measure';
import {
  ANONYMOUS,
  defaultStore,
  inOwnLoop,
  MIN_BUDGET_BYTES,
  resolveOptions,
  resolveScope,
  type Settings,
  type ToolBudgetOptions,
} from '../options';
import { answerReading, readingDefinitions } from '../reading';
import { ToolRun } from '../tool-run';
import { fitStep, foldHistory, sumOf } from './budgets';
import { type MessageFormat, type Result, readHistory, replaceResults } from './format';
import { HistoryStore, type HistoryStoreOptions } from './history-store';
import { ShownResult, type Surroundings } from './shown-result';

export interface HistoryOptions<Scope = string> extends ToolBudgetOptions {
  /** The bytes that the results of one step share. Default: four times `maxBytes`. */
  stepBytes?: number | undefined;
  /** When all results together pass this, the oldest become stubs, which changes the prompt. Default: off. */
  historyBytes?: number | undefined;
  /** Whose part of `store` and `ownStores` is used. The results in a conversation need none. */
  scope?: Scope | undefined;
}

/** A conversation as its model is to get it, before any result is bounded. */
export interface Conversation<Message, Context = unknown> {
  messages: readonly Message[];
  /** For a `scope` that is a function. */
  context?: Context;
  signal?: AbortSignal | undefined;
  /** Whether the model's API takes images in a tool result. Those in the JSON of an MCP result then go beside its view. */
  takesMedia?: boolean;
  /** Given if the provider can keep the conversation, so that a later request may lack these results. */
  atProvider?: { isContinued: boolean; id?: string | undefined } | undefined;
}

/** By default, one step has room for this many results of the largest size that passes whole. */
const STEP_RESULTS = 4;

/** It does not advise calling the tool again, since that may write. */
const NO_SUCH_REF =
  'No result in this conversation has this ref. Check it for a slip. A ref ends when its result is removed from the conversation or changed, and a query’s also when the query no longer gives the same output.';

/** Turns a conversation into its prompt, and answers the reading tools from that same conversation. */
export class HistoryBudget<Message, Context = unknown> {
  readonly definitions: ToolDefinition[];
  readonly #format: MessageFormat<Message>;
  readonly #settings: Settings;
  readonly #scope: (context: Context) => string;
  readonly #cache: EntryStore;
  readonly #shared: Omit<Surroundings, 'takesMedia' | 'signal'>;
  readonly #stepBytes: number;
  readonly #historyBytes: number;

  constructor(
    format: MessageFormat<Message>,
    options: HistoryOptions<string | ((context: Context) => string)>,
  ) {
    const settings = resolveOptions(inOwnLoop(options));
    const { maxBytes = DEFAULT_REPLY_BYTES, prefix } = settings;
    const { stepBytes = STEP_RESULTS * maxBytes, historyBytes = Infinity } = options;
    this.#stepBytes = requireLimit('stepBytes', stepBytes, MIN_BUDGET_BYTES);
    this.#historyBytes = requireLimit('historyBytes', historyBytes, MIN_BUDGET_BYTES);
    this.definitions = readingDefinitions(prefix);
    this.#format = format;
    this.#settings = settings;
    this.#scope = resolveScope(options.scope);
    // How a result is divided into parts depends on `maxBytes`.
    const cache = defaultStore(options).scope('conversations').scope(`${maxBytes}`);
    this.#cache = cache;
    this.#shared = {
      settings: { ...settings, store: { scope: () => cache } },
      maxBytes,
      limits: toJson(options.limits),
      readerNames: this.definitions.map(({ name }) => name),
    };
  }

  get names(): readonly string[] {
    return this.#shared.readerNames;
  }

  /** The messages, with views in place of the results that are over a budget. `format` is for a model that has its own. */
  async prompt(
    conversation: Conversation<Message, Context>,
    format: MessageFormat<Message> = this.#format,
  ): Promise<Message[]> {
    const { messages, signal, atProvider } = conversation;
    const history = readHistory(format, messages);
    const steps = await inTurns(this.#measure(history.steps, conversation), signal);
    for (const step of steps) {
      for (const result of step) if (result.isLarge) await result.bound();
      if (sumOf(step) > this.#stepBytes) {
        await fitStep(step, this.#stepBytes, this.#settings.previewBytes);
      }
    }
    const all = steps.flat();
    if (sumOf(all) > this.#historyBytes) await foldHistory(steps, this.#historyBytes);

    const newest = history.newest.length > 0 ? (steps.at(-1) ?? []) : [];
    for (const result of newest) this.#report(result, conversation);
    if (atProvider) {
      for (const result of atProvider.isContinued ? all : newest) {
        await this.#save(result, conversation);
      }
    }
    const views = all.flatMap(({ result, view }) => (view ? [[result.index, view] as const] : []));
    return replaceResults(format, messages, new Map(views));
  }

  /** For a request that cannot be bounded. If it has a large result, the application is told why. */
  async reportUnbounded(messages: readonly Message[], why: string): Promise<void> {
    const steps = await inTurns(this.#measure(readHistory(this.#format, messages).steps));
    if (!steps.flat().some(({ isLarge }) => isLarge)) return;
    const error = new BudgetError(
      'INVALID_CONFIG',
      `A large result went to the model whole. ${why}`,
    );
    reportError(error, this.#settings.onError);
  }

  /** Answers a call of a reading tool, which the model made after it was sent this conversation. */
  async read(
    tool: string,
    args: unknown,
    conversation: Conversation<Message, Context>,
  ): Promise<ToolReply> {
    const { messages, signal, atProvider } = conversation;
    const { steps } = readHistory(this.#format, messages);
    const results = (await inTurns(this.#measure(steps, conversation), signal)).flat();
    const run = this.#runOf(tool, conversation);
    const budget = { maxBytes: this.#shared.maxBytes, prefix: this.#settings.prefix };
    const { onError } = this.#settings;
    const owner = this.#ownerOf(conversation);
    const lasting = atProvider && this.#lastingStore(conversation);
    const queryTool = `${budget.prefix}query_result`;
    const options: HistoryStoreOptions = {
      results: results.toReversed(),
      cache: this.#cache,
      others: [
        ...(lasting && atProvider.isContinued ? [lasting] : []),
        ...(owner ? run.stores : []),
      ],
      async onOutput(...output) {
        try {
          await lasting?.saveEntry(...output);
        } catch (error) {
          run.reportError(error);
        }
      },
      queryTool,
      outputs: new Map(),
      runQuery: async (query, stores) =>
        createReadingTools({ ...budget, stores, onError })
          .find(({ name }) => name === queryTool)
          ?.handler(query, { signal }),
      // Worker threads are divided fairly between these names. Without a user, the first call's id serves.
      scopeName: owner && owner !== ANONYMOUS ? owner : `${results[0]?.result.id}`,
      signal,
    };
    const stores = [new HistoryStore(options, args), ...options.others];
    return answerReading(run, args, budget, { stores, missText: NO_SUCH_REF });
  }

  *#measure(
    steps: readonly Result[][],
    { takesMedia = false, signal }: Partial<Conversation<Message, Context>> = {},
  ): Work<ShownResult[][]> {
    const surroundings = { ...this.#shared, takesMedia, signal };
    const measured: ShownResult[][] = [];
    for (const step of steps) {
      const shown: ShownResult[] = [];
      for (const result of step) {
        const size = yield* measureOnce(result.content, result.holder);
        shown.push(new ShownResult(result, size, surroundings));
      }
      measured.push(shown);
      yield;
    }
    return measured;
  }

  #report(
    { result, view, wholeBytes }: ShownResult,
    conversation: Conversation<Message, Context>,
  ): void {
    if (!view) return;
    const run = this.#runOf(result.tool, conversation);
    const { custody, storedBytes: bytes } = view;
    const tool = run.kind;
    if (custody.ref === null) run.report({ type: 'not_kept', tool, reason: custody.reason });
    else run.report({ type: 'stored', tool, bytes });
    run.reportSaving(wholeBytes, view.bytes, custody);
  }

  /** Puts a result where a request that no longer holds it can still read it. */
  async #save(result: ShownResult, conversation: Conversation<Message, Context>): Promise<void> {
    const ref = result.view?.custody.ref;
    const store = ref && this.#lastingStore(conversation);
    try {
      if (!store || (await store.openEntry(ref))) return;
      for (const { entry, digest } of (await result.keep()).run.saved.values()) {
        const { evicted: count } = await store.saveEntry(entry, undefined, digest);
        if (count > 0) report({ type: 'evicted', count }, this.#settings.onEvent);
      }
    } catch (error) {
      conversation.signal?.throwIfAborted();
      reportError(error, this.#settings.onError);
    }
  }

  /** For a conversation that the provider keeps. It is apart from the scope's store, which any conversation may read. */
  #lastingStore(conversation: Conversation<Message, Context>): EntryStore | undefined {
    const owner = this.#ownerOf(conversation);
    if (!owner) return undefined;
    return this.#settings.store.scope(toJson(['provider', owner, conversation.atProvider?.id]));
  }

  /** If the `scope` option fails there is no owner. The conversation's results can still be read, but no store. */
  #ownerOf({ context }: Conversation<Message, Context>): string | undefined {
    try {
      return this.#scope(context as Context);
    } catch (cause) {
      const error = new BudgetError('STORE_UNAVAILABLE', 'The scope option failed.', { cause });
      reportError(error, this.#settings.onError);
      return undefined;
    }
  }

  #runOf(tool: string | undefined, { context, signal }: Conversation<Message, Context>): ToolRun {
    return new ToolRun(this.#settings, tool, () => this.#scope(context as Context), signal);
  }
}
