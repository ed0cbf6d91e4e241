import { type Agent, Handoff, type Tool, type ToolUseBehavior, tool } from '@openai/agents';
import { toSmartString } from '@openai/agents/utils';
import { processWide } from '@x/budget-core/internal';
import type { ToolDefinition } from '@x/result-reader';
import { requireFreeNames } from '../reading';
import { boundModel, keyOf, runs } from './model';

// biome-ignore lint/suspicious/noExplicitAny: the SDK's own way to name an agent of any context and output
export type AnyAgent = Agent<any, any>;

/** The `invoke` of each reading tool, and each `toolUseBehavior` that overlooks those tools. */
const ours = processWide('tool-budget.openai-agents.functions', () => new WeakSet<object>());

/**
 * Gives the reading tools to these agents and to all that they hand off to, and wraps their models.
 * It changes them in place, because handoffs and saved runs know an agent by its identity.
 */
export function equip(given: readonly AnyAgent[], readers: readonly ToolDefinition[]): void {
  const agents = new Set(given);
  for (const agent of agents) {
    for (const next of agent.handoffs) agents.add(next instanceof Handoff ? next.agent : next);
    // Any tool in the request would take the place of those that a stored prompt has.
    if (agent.prompt && agent.tools.length + agent.mcpServers.length === 0) continue;
    const names = agent.tools.map(({ name }) => name);
    requireFreeNames(
      names.filter((_, index) => !isReader(agent.tools[index] as Tool)),
      readers,
    );
    agent.tools = [
      ...agent.tools,
      ...readers.filter(({ name }) => !names.includes(name)).map(toolOf),
    ];
    if (typeof agent.model === 'object') agent.model = boundModel(agent.model);
    agent.toolUseBehavior = overlookingReaders(agent.toolUseBehavior);
  }
}

function toolOf({ name, description, inputSchema }: ToolDefinition): Tool {
  const reader = tool({
    name,
    description,
    // A strict schema would make the model fill in every argument.
    strict: false,
    parameters: inputSchema as never,
    async execute(args, _, details) {
      const run = runs.getStore();
      if (!run) return 'No result of this run has a ref.';
      const conversation = run.sent.get(keyOf(details?.toolCall)) ?? { messages: [] };
      run.sent.delete(keyOf(details?.toolCall));
      return (await run.budget.read(name, args, { ...conversation, signal: details?.signal })).text;
    },
  });
  ours.add(reader.invoke);
  return reader;
}

function isReader(listed: Tool): boolean {
  return listed.type === 'function' && ours.has(listed.invoke);
}

/** The reply of a reading tool is for the model, and must not become the run's answer. */
function overlookingReaders(own: ToolUseBehavior): ToolUseBehavior {
  if (own !== 'stop_on_first_tool' && (typeof own !== 'function' || ours.has(own))) return own;
  const behavior: ToolUseBehavior = (context, all) => {
    const results = all.filter((result) => !isReader(result.tool));
    const [first] = results;
    if (first && typeof own === 'function') return own(context, results);
    if (first?.type !== 'function_output')
      return { isFinalOutput: false, isInterrupted: undefined };
    return {
      isFinalOutput: true,
      isInterrupted: undefined,
      finalOutput: toSmartString(first.output),
    };
  };
  ours.add(behavior);
  return behavior;
}
