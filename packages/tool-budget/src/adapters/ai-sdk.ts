import { toJson } from '@x/budget-core';
import { jsonSchema, type Tool, type ToolSet } from 'ai';
import { AgentBudget, type AgentCall, type AgentOptions } from '../agent-budget';
import { fieldsOf, isFields } from '../fields';
import { divideBlocks, type Media, undivided, valueOutput } from '../output';
import { boundOnce } from '../replays';
import { inTurns } from '../work';

type ModelOutput = Awaited<ReturnType<NonNullable<Tool['toModelOutput']>>>;
type Part = Extract<ModelOutput, { type: 'content' }>['value'][number];

/** The second argument of `execute`. Version 6 of the SDK has the longer name for the context. */
interface Execution {
  abortSignal?: AbortSignal;
  context?: unknown;
  experimental_context?: unknown;
}

type ReaderName<Prefix extends string> = `${Prefix}${'expand' | 'search' | 'query'}_result`;

/** The tools as they were typed, and the three that read a large result. */
export type BudgetedTools<Tools, Prefix extends string = ''> = Tools &
  Record<ReaderName<Prefix>, Tool<Record<string, unknown>, string>>;

/** The SDK shows a model `String(error)`, and this one's text already says what it is. */
class ShownError extends Error {
  override toString(): string {
    return this.message;
  }
}

/**
 * Bounds what the model sees of each tool's results and errors, and adds the tools that read the
 * rest. The application still gets every `output` whole. The given tools are not changed.
 */
export function budgetTools<Tools extends ToolSet, Context, const Prefix extends string = ''>(
  tools: Tools,
  options: AgentOptions<Context> & { toolPrefix?: Prefix | undefined } = {},
): BudgetedTools<Tools, Prefix> {
  const budget = new AgentBudget(options);
  budget.requireFreeNames(Object.keys(tools));
  const bounded = Object.entries(tools).map(([name, tool]) => [
    name,
    // A provider reads the output of its own tools by their schema.
    tool.type === 'provider' ? tool : boundTool(budget, name, tool as Tool),
  ]);
  const readers = budget.definitions.map(({ name, description, inputSchema }) => {
    const execute = async (args: unknown, execution: Execution): Promise<string> => {
      const { text, isError } = await budget.read(callOf<Context>(name, execution), args);
      if (isError) throw new ShownError(text);
      return text;
    };
    // With no `validate`, "25" and null reach the tool, which takes them.
    return [name, { description, inputSchema: jsonSchema(inputSchema), execute }];
  });
  return Object.fromEntries([...bounded, ...readers]);
}

function callOf<Context>(tool: string, execution: Execution = {}): AgentCall<Context> {
  const context = (execution.context ?? execution.experimental_context) as Context;
  return { tool, context, signal: execution.abortSignal };
}

/** `toModelOutput` is not told of the run, but it gets the same input object as `execute`. */
const executions = new WeakMap<object, Execution>();

function boundTool<Context>(budget: AgentBudget<Context>, name: string, tool: Tool): Tool {
  const copy: Tool = Object.create(
    Object.getPrototypeOf(tool),
    Object.getOwnPropertyDescriptors(tool),
  );
  copy.toModelOutput = async (result) => {
    const shown = (await tool.toModelOutput?.(result)) ?? asModelOutput(result.output);
    if (shown.type === 'execution-denied') return shown;
    const [output, others] = await inTurns(
      shown.type === 'content' ? divideBlocks(shown.value) : undivided(valueOutput(shown.value)),
    );
    // The work is done, and a view of it is owed even if the run has been aborted since.
    const { context } = callOf<Context>(name, executions.get(fieldsOf(result.input)));
    const view = await boundOnce(budget, { tool: name, context, id: result.toolCallId }, output);
    if (!view) return tool.toModelOutput ? shown : asPlainJson(shown, output.json);

    const beside = [...others, ...view.media.map(partOf)];
    const { text } = view;
    if (beside.length > 0) return { type: 'content', value: [{ type: 'text', text }, ...beside] };
    const type = shown.type.startsWith('error') ? 'error-text' : 'text';
    return { ...shown, type, value: text };
  };
  if (tool.execute) copy.execute = boundErrors(budget, name, tool);
  return copy;
}

/** `execute`, which may return a value, a promise or a stream, and throw in each of those ways. */
function boundErrors<Context>(
  budget: AgentBudget<Context>,
  name: string,
  tool: Tool,
): NonNullable<Tool['execute']> {
  return (input, execution) => {
    if (isFields(input)) executions.set(input, execution);
    const fail = async (cause: unknown): Promise<never> => {
      const output = await inTurns(valueOutput(cause));
      const view = await budget.bound(callOf<Context>(name, execution), output);
      throw view ? new ShownError(view.text, { cause }) : cause;
    };
    async function* relay(stream: AsyncIterable<unknown>): AsyncGenerator<unknown> {
      try {
        yield* stream;
      } catch (cause) {
        await fail(cause);
      }
    }
    try {
      const result = tool.execute?.(input, execution);
      if (typeof result?.[Symbol.asyncIterator] === 'function') return relay(result);
      return typeof result?.then === 'function' ? result.then(undefined, fail) : result;
    } catch (cause) {
      return fail(cause);
    }
  };
}

/** What the SDK shows of a tool that has no `toModelOutput`. */
function asModelOutput(output: unknown): ModelOutput {
  return typeof output === 'string'
    ? { type: 'text', value: output }
    : { type: 'json', value: output as never };
}

/** The SDK also turns dates and classes into plain data. */
function asPlainJson(shown: ModelOutput, json: string | undefined): ModelOutput {
  if (shown.type !== 'json') return shown;
  return { type: 'json', value: JSON.parse(json ?? toJson(shown.value)) };
}

function partOf({ data, mimeType: mediaType }: Media): Part {
  return { type: mediaType.startsWith('image/') ? 'image-data' : 'file-data', data, mediaType };
}
