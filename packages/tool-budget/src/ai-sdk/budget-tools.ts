import { toJson } from '@x/budget-core';
import type { Tool, ToolSet } from 'ai';
import { AgentBudget, type AgentCall, type AgentOptions } from '../agent-budget';
import { fieldsOf, isFields } from '../fields';
import { inOwnLoop } from '../options';
import { requireFreeNames } from '../reading';
import { contentOfOutput, type ModelOutput, withView } from './messages';
import { type BudgetedTools, type Execution, readersOf, ShownError } from './readers';

/**
 * For a caller who owns only the tools. It bounds what the model sees of each tool's results and
 * errors, and adds the tools that read the rest from a store. The application still gets every
 * `output` whole. The given tools are not changed.
 */
export function budgetTools<Tools extends ToolSet, Context, const Prefix extends string = ''>(
  tools: Tools,
  options: AgentOptions<Context> & { toolPrefix?: Prefix | undefined } = {},
): BudgetedTools<Tools, Prefix> {
  const budget = new AgentBudget(inOwnLoop(options));
  requireFreeNames(Object.keys(tools), budget.definitions);
  const bounded = Object.entries(tools).map(([name, tool]) => [
    name,
    // A provider reads the output of its own tools by their schema.
    tool.type === 'provider' ? tool : boundTool(budget, name, tool as Tool),
  ]);
  const readers = readersOf(budget.definitions, (name, args, execution) =>
    budget.read(callOf<Context>(name, execution), args),
  );
  return { ...Object.fromEntries(bounded), ...readers };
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
  copy.toModelOutput = async (given) => {
    // Mastra passes the bare output.
    const isBare = !(isFields(given) && 'toolCallId' in given && 'output' in given);
    const result: Partial<typeof given> = isBare ? { output: given } : given;
    const shown = (await tool.toModelOutput?.(given)) ?? asModelOutput(result.output);
    if (shown.type === 'execution-denied') return shown;
    // The work is done, and a view of it is owed even if the run has been aborted since.
    const { context } = callOf<Context>(name, executions.get(fieldsOf(result.input)));
    const call = { tool: name, context };
    const view = await budget.boundStably(call, result.toolCallId, contentOfOutput(shown));
    if (view) return withView(shown, view);
    return tool.toModelOutput ? shown : asPlainJson(shown);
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
      const view = await budget.bound(callOf<Context>(name, execution), cause);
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
function asPlainJson(shown: ModelOutput): ModelOutput {
  return shown.type === 'json' ? { type: 'json', value: JSON.parse(toJson(shown.value)) } : shown;
}
