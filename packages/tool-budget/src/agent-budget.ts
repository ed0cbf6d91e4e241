import { toJson } from '@x/budget-core';
import { inTurns } from '@x/budget-core/internal';
import {
  DEFAULT_REPLY_BYTES,
  type Receipt,
  type ToolDefinition,
  type ToolReply,
} from '@x/result-reader/internal';
import { type Content, outputOf } from './content';
import { DerivedRun, digestOf } from './derived-run';
import { hashOf, isWithin, measure } from './measure';
import { resolveOptions, resolveScope, type Settings, type ToolBudgetOptions } from './options';
import { fits, type Media, type Output } from './output';
import { answerReading, readingDefinitions } from './reading';
import { keepOutput, type TextView, textViewOf } from './result/text-view';
import { ToolRun } from './tool-run';
import { recallView, rememberView } from './view-cache';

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

  /** Stores an output that is over the budget, and makes its view. */
  async bound(call: AgentCall<Context>, output: Output): Promise<Bounded | undefined> {
    if (fits(output, this.#maxBytes) || this.#settings.isExempt(call.tool)) return undefined;
    const { text, receipt, media } = await this.#viewOf(this.#runOf(call), output);
    return { text, receipt, media };
  }

  /** The same for a result that comes again at each turn of a chat, and must get the same view. */
  async boundStably(
    call: AgentCall<Context>,
    id: unknown,
    content: Content,
  ): Promise<TextView | undefined> {
    const measured = await inTurns(measure(content));
    if (isWithin(measured, this.#maxBytes) || this.#settings.isExempt(call.tool)) return undefined;
    const digest = digestOf([id, call.tool], await inTurns(hashOf(measured)));
    const run = new DerivedRun(digest, this.#settings, call.tool, () => this.#scope(call.context));
    const { policy, previewBytes, maxPageBytes, prefix } = this.#settings;
    const sizes = [this.#maxBytes, previewBytes, maxPageBytes];
    const key = toJson([digest.toString('base64'), sizes, prefix, policy]);
    const known = recallView(key);
    try {
      if (known && (await run.store.openEntry(known.custody.ref as string))) return known;
    } catch {
      // Saving fails too, and reports why.
    }
    const view = await this.#viewOf(run, await inTurns(outputOf(measured.content)));
    rememberView(key, view);
    return view;
  }

  async #viewOf(run: ToolRun, output: Output): Promise<TextView & Bounded> {
    const kept = await keepOutput(run, output, this.#maxBytes);
    const view = await textViewOf(run, kept, this.#maxBytes);
    run.reportSaving(output.bytes, view.bytes, view.custody);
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
