import { type RunConfig, Runner } from '@openai/agents';
import { HistoryBudget, type HistoryOptions } from '../history/history-budget';
import { type AnyAgent, equip } from '../openai-agents/equip';
import { itemFormat } from '../openai-agents/items';
import { boundModel, runs } from '../openai-agents/model';
import { invalid } from '../options';

export interface RunnerOptions extends HistoryOptions {
  /** What you would pass to `new Runner`. */
  runConfig?: Partial<RunConfig> | undefined;
}

/**
 * A runner that bounds what each model is sent of tools' results and errors. Run items, sessions and
 * saved state keep whole results.
 *
 * `agents`, and all that they hand off to, are given the tools that read the rest. The SDK does not
 * say which agent is behind an `asTool`, so name those agents too.
 */
export function budgetRunner(
  agents: AnyAgent | readonly AnyAgent[],
  options: RunnerOptions = {},
): Runner {
  const budget = new HistoryBudget(itemFormat, options);
  if (/[.-]/.test(options.toolPrefix ?? '')) {
    throw invalid(
      'OpenAI Agents renames a tool that has a dot or a hyphen, so toolPrefix can have neither.',
    );
  }
  equip([agents].flat(), budget.definitions);

  const runner = new Runner(options.runConfig);
  const { config } = runner;
  const { modelProvider } = config;
  config.modelProvider = {
    getModel: async (name) => boundModel(await modelProvider.getModel(name)),
  };
  if (typeof config.model === 'object') config.model = boundModel(config.model);
  const run = runner.run.bind(runner) as (agent: AnyAgent, ...rest: unknown[]) => Promise<never>;
  runner.run = async (agent: AnyAgent, ...rest: unknown[]) => {
    equip([agent], budget.definitions);
    return runs.run({ budget, sent: new Map() }, run, agent, ...rest);
  };
  return runner;
}
