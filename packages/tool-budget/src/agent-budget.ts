import { inTurns } from '@x/budget-core/internal';
import {
  DEFAULT_REPLY_BYTES,
  type Receipt,
  type ToolDefinition,
  type ToolReply,
} from '@x/result-reader/internal';
import type { Content } from './content';
import { DerivedRun, digestOf } from './derived-run';
import { isWithin, type Measured, measure, measureOnce } from './measure';
import { resolveOptions, resolveScope, type Settings, type ToolBudgetOptions } from './options';
import { answerReading, readingDefinitions } from './reading';
import { type Media, type Output, outputOf, outputOfSent, splitReturned } from './result/output';
import { keepOutput, type TextView, textViewOf } from './result/text-view';
import { ToolRun } from './tool-run';
import { recallView, rememberView, viewKey } from './view-cache';

export interface AgentOptions<Context> extends ToolBudgetOptions {
  /** The owner of the results, or how to tell from a run's context. Default: one for everybody. */
  scope?: string | ((context: Context) => string) | undefined;
}

/** What a model gets in place of a large result. */
export interface Bounded {
  /** The receipt on one line, and then the view. */
  text: string;
  receipt: Receipt;
  /** What the result had beside its text. Hand these to the model as well. */
  media: Media[];
}

/** One call of a tool, as its framework knows it. */
export interface AgentCall<Context> {
  tool: string;
  context: Context;
  signal?: AbortSignal | undefined;
}

/** Bounds one result at a time and keeps it in a store, for callers who do not hold the conversation. */
export class AgentBudget<Context> {
  readonly definitions: ToolDefinition[];
  readonly #settings: Settings;
  readonly #maxBytes: number;
  readonly #scope: (context: Context) => string;

  constructor(options: AgentOptions<Context>) {
    this.#settings = resolveOptions(options);
    this.#maxBytes = this.#settings.maxBytes ?? DEFAULT_REPLY_BYTES;
    this.#scope = resolveScope(options.scope);
    this.definitions = readingDefinitions(this.#settings.prefix);
  }

  /** Stores what a tool returned or threw, if that is over the budget, and makes its view. */
  async bound(call: AgentCall<Context>, value: unknown): Promise<Bounded | undefined> {
    if (this.#settings.isExempt(call.tool)) return undefined;
    const returned = splitReturned(value);
    const measured = await inTurns(measure(returned.content), call.signal);
    if (isWithin(measured, this.#maxBytes)) return undefined;
    const output = outputOf(measured.content);
    const { text, receipt, media } = await this.#viewOf(this.#runOf(call), measured, output);
    return { text, receipt, media: [...returned.media, ...media] };
  }

  /** The same for a result that comes again at each turn of a chat, and must get the same view. */
  async boundStably(
    call: AgentCall<Context>,
    id: unknown,
    content: Content,
  ): Promise<TextView | undefined> {
    if (this.#settings.isExempt(call.tool)) return undefined;
    const measured = await inTurns(measureOnce(content));
    if (isWithin(measured, this.#maxBytes)) return undefined;
    const digest = await inTurns(digestOf(id, call.tool, measured));
    const run = new DerivedRun(digest, this.#settings, call.tool, () => this.#scope(call.context));
    const key = viewKey(digest, this.#settings, `stored ${this.#settings.isSecret(call.tool)}`);
    const known = recallView(key);
    try {
      if (known && (await run.store.openEntry(known.custody.ref as string))) return known;
    } catch {
      // Saving fails too, and reports why.
    }
    const view = await this.#viewOf(run, measured, outputOfSent(measured.content));
    rememberView(key, view);
    return view;
  }

  async #viewOf(run: ToolRun, { figures }: Measured, output: Output): Promise<TextView & Bounded> {
    const kept = await keepOutput(run, output, this.#maxBytes);
    const view = await textViewOf(run, kept, this.#maxBytes);
    run.reportSaving(figures.bytes, view.bytes, view.custody);
    return view;
  }

  /** Answers a call of a reading tool. */
  read(call: AgentCall<Context>, args: unknown): Promise<ToolReply> {
    const budget = { maxBytes: this.#maxBytes, prefix: this.#settings.prefix };
    return answerReading(this.#runOf(call), args, budget);
  }

  #runOf({ tool, context, signal }: AgentCall<Context>): ToolRun {
    return new ToolRun(this.#settings, tool, () => this.#scope(context), signal);
  }
}
