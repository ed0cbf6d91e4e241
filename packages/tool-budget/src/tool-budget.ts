import type { ReadingTool } from '@x/result-reader';
import { AgentBudget, type Bounded } from './agent-budget';
import { ANONYMOUS, type ToolBudgetOptions } from './options';

export interface BoundOptions {
  /** The owner of the result. Default: one scope for everybody. */
  scope?: string | undefined;
  /** Ends the work on a view, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface ToolBudget {
  /**
   * What to show a model in place of `value`, or `undefined` if it fits. The value can be a string,
   * an `Error`, an MCP result, Anthropic's blocks, or anything else, which counts as its JSON.
   */
  bound(tool: string, value: unknown, options?: BoundOptions): Promise<Bounded | undefined>;
  /** The tools that page, search and query the results of one scope. */
  readingTools(options?: Pick<BoundOptions, 'scope'>): ReadingTool[];
}

/** A budget for the tools of any agent loop. Budgets with the same limits share their store. */
export function createToolBudget(
  options: ToolBudgetOptions & Pick<BoundOptions, 'scope'> = {},
): ToolBudget {
  const { scope: usual = ANONYMOUS } = options;
  const budget = new AgentBudget<string>({ ...options, scope: (scope) => scope });
  return {
    bound: async (tool, value, { scope = usual, signal } = {}) =>
      budget.bound({ tool, context: scope, signal }, value),
    readingTools: ({ scope = usual } = {}) =>
      budget.definitions.map((definition) => ({
        ...definition,
        handler: (args, { signal } = {}) =>
          budget.read({ tool: definition.name, context: scope, signal }, args),
      })),
  };
}
