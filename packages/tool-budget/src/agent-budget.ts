import { utf8Bytes } from '@x/budget-core';
import {
  DEFAULT_REPLY_BYTES,
  type Receipt,
  type Reply,
  type ToolDefinition,
  type ToolReply,
  writeReply,
} from '@x/result-reader/internal';
import { withoutUndefined } from './fields';
import {
  invalid,
  resolveOptions,
  resolveScope,
  type Settings,
  type ToolBudgetOptions,
} from './options';
import { fits, type Media, type Output } from './output';
import { answerReading, readingDefinitions } from './reading';
import { takeApart } from './result/contents';
import { keepAll } from './result/keep';
import { viewOf } from './result/view';
import { isMarkedSecret } from './secret';
import { ToolRun } from './tool-run';

export interface AgentOptions<Context> extends ToolBudgetOptions {
  /** The owner of the results, or how to tell from a run's context. Default: one for everybody. */
  scope?: string | ((context: Context) => string) | undefined;
}

/** What a model gets in place of a large result. */
export interface Bounded {
  /** The receipt on one line, and then the view. */
  text: string;
  receipt: Receipt;
  /** What an MCP result had beside its text. Hand these to the model as well. */
  media: Media[];
}

/** One call of a tool, as its framework knows it. */
export interface AgentCall<Context> {
  tool: string;
  context: Context;
  signal?: AbortSignal | undefined;
}

/** Bounds what goes to a model as plain text. Every adapter is a translation to and from this. */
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

  /** Equal for budgets that make the same view of a result. */
  get policy(): string {
    const { policy, previewBytes, prefix } = this.#settings;
    return `${this.#maxBytes} ${previewBytes} ${prefix} ${policy}`;
  }

  requireFreeNames(tools: readonly string[]): void {
    const clash = tools.find((tool) => this.definitions.some(({ name }) => name === tool));
    if (clash === undefined) return;
    throw invalid(
      `There is already a tool named ${clash}. Bound one agent's tools once, or set toolPrefix to rename the added tools.`,
    );
  }

  /** Whether the model can have this output of the tool as it is. */
  passes(tool: string, output: Output): boolean {
    return fits(output, this.#maxBytes) || this.#settings.isExempt(tool);
  }

  /** Stores an output that does not pass, and makes its view. */
  async bound(call: AgentCall<Context>, output: Output): Promise<Bounded | undefined> {
    if (this.passes(call.tool, output)) return undefined;
    const run = this.runOf(call);
    const maxBytes = this.#maxBytes;
    const contents = await takeApart(run, output.result, maxBytes);
    const { custody, fields } = await keepAll(
      run,
      contents,
      maxBytes,
      isMarkedSecret(output.result),
    );
    // Plain text has no other place for these.
    const { isError, _meta } = contents.carried;
    const links = contents.links.length > 0 ? contents.links : undefined;
    const beside = withoutUndefined({ isError: isError || undefined, _meta, links });
    const bounded = await viewOf<Bounded>(
      run,
      contents,
      { custody, fields: { ...fields, ...beside } },
      {
        maxBytes,
        embed: ({ receipt, body }: Reply) => ({
          text: writeReply(receipt, body),
          receipt,
          media: output.media,
        }),
        measure: ({ text }) => utf8Bytes(text),
      },
    );
    run.reportSaving(output.bytes, utf8Bytes(bounded.text), custody);
    return bounded;
  }

  /** Answers a call of a reading tool. */
  read(call: AgentCall<Context>, args: unknown): Promise<ToolReply> {
    const budget = { maxBytes: this.#maxBytes, prefix: this.#settings.prefix };
    return answerReading(this.runOf(call), args, budget);
  }

  runOf({ tool, context, signal }: AgentCall<Context>): ToolRun {
    return new ToolRun(this.#settings, tool, () => this.#scope(context), signal);
  }
}
