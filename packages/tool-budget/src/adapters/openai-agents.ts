import {
  type FunctionTool,
  type RunContext,
  type Tool,
  type ToolOutputGuardrailData,
  type ToolOutputGuardrailDefinition,
  tool,
} from '@openai/agents';
import { processWide } from '@x/budget-core/internal';
import { AgentBudget, type AgentOptions } from '../agent-budget';
import { fieldsOf } from '../fields';
import {
  divideBlocks,
  hasPayload,
  isTextBlock,
  type Media,
  undivided,
  valueOutput,
} from '../output';
import { inTurns } from '../work';

type AnyFunctionTool = FunctionTool<unknown, undefined, unknown>;

const GUARDRAIL = 'tool-budget';
const PAYLOADS = new Map<unknown, string[]>([
  ['image', ['image', 'imageUrl', 'data', 'fileId']],
  ['file', ['file', 'fileData', 'fileUrl', 'fileId']],
]);

/** By the `invoke` of a reading tool, which stays the same when the SDK copies a tool. */
const budgets = processWide(
  'tool-budget.openai-agents',
  () => new WeakMap<object, AgentBudget<unknown>>(),
);

/**
 * Bounds what the model sees of each function tool, and adds the tools that read the rest.
 *
 * It does so as the tool's last output guardrail, so yours still judge the whole value. The SDK
 * knows a tool and its `invoke` by identity, for approvals and nested agents, so the guardrail is
 * added in place. It acts only for an agent that has the added tools.
 */
export function budgetTools<Context = unknown>(
  tools: ReadonlyArray<Tool<Context>>,
  options: AgentOptions<Context> = {},
): Array<Tool<Context>> {
  const budget = new AgentBudget(options as AgentOptions<unknown>);
  budget.requireFreeNames(tools.map(({ name }) => name));
  const readers = budget.definitions.map(({ name, description, inputSchema }) => {
    const reader = tool({
      name,
      description,
      // A strict schema would make the model fill in every argument.
      strict: false,
      parameters: inputSchema as never,
      execute: async (args, run, details) => {
        const call = { tool: name, context: run?.context, signal: details?.signal };
        return (await budget.read(call, args)).text;
      },
    });
    budgets.set(reader.invoke, budget);
    return reader as FunctionTool<Context>;
  });
  const bounded = tools.map((own) =>
    own.type === 'function' ? boundTool(own as AnyFunctionTool) : own,
  );
  return [...bounded, ...readers];
}

function boundTool(own: AnyFunctionTool): AnyFunctionTool {
  // A model's program relies on the schema, and a view would not match it.
  if (own.outputSchema && own.allowedCallers?.includes('programmatic')) return own;
  const bounded = own.outputSchema ? withoutOutputSchema(own) : own;
  const guardrails = bounded.outputGuardrails ?? [];
  if (guardrails.some(({ name }) => name === GUARDRAIL)) return bounded;

  const wholes = new WeakMap<RunContext<unknown>, Map<string, unknown>>();
  const { customDataExtractor: extract } = bounded;
  const guardrail: ToolOutputGuardrailDefinition<unknown> = {
    type: 'tool_output',
    name: GUARDRAIL,
    async run(data) {
      const view = await viewFor(data);
      if (!view) return { behavior: { type: 'allow' } };
      const { context, toolCall, output } = data;
      if (extract) {
        wholes.set(context, (wholes.get(context) ?? new Map()).set(toolCall.callId, output));
      }
      // The SDK takes the message as the tool's output, whether it is a string or blocks.
      return { behavior: { type: 'rejectContent', message: view as string } };
    },
  };
  bounded.outputGuardrails = [...guardrails, guardrail];
  if (extract) {
    bounded.customDataExtractor = (data) => {
      const { callId } = data.toolCall;
      const output = wholes.get(data.runContext)?.get(callId) ?? data.output;
      wholes.get(data.runContext)?.delete(callId);
      return extract({ ...data, output });
    };
  }
  return bounded;
}

/** `invoke` still checks the tool's own output. The model is not promised a form that a view lacks. */
function withoutOutputSchema({ outputSchema, ...rest }: AnyFunctionTool): AnyFunctionTool {
  for (const key of Object.getOwnPropertySymbols(rest)) {
    if (key.description?.endsWith('OutputValidator')) Reflect.deleteProperty(rest, key);
  }
  return rest;
}

async function viewFor({
  agent,
  context,
  toolCall,
  output: value,
}: ToolOutputGuardrailData<unknown>): Promise<string | unknown[] | undefined> {
  const budget = agent.tools
    .map((listed) => (listed.type === 'function' ? budgets.get(listed.invoke) : undefined))
    .find(Boolean);
  const { name, caller } = toolCall;
  if (!budget || caller?.type === 'program' || endsRun(agent.toolUseBehavior, name)) {
    return undefined;
  }
  const blocks = Array.isArray(value) ? value : [value];
  const [output, others] = await inTurns(
    blocks.length > 0 && blocks.every(isBlock)
      ? divideBlocks(blocks)
      : undivided(valueOutput(value)),
  );
  const view = await budget.bound({ tool: name, context: context.context }, output);
  if (!view) return undefined;
  const beside = [...others, ...view.media.map(blockOf)];
  return beside.length > 0 ? [{ type: 'text', text: view.text }, ...beside] : view.text;
}

/** The output is then the agent's answer, and goes to the application. */
function endsRun(behavior: unknown, name: string): boolean {
  const { stopAtToolNames } = fieldsOf(behavior);
  return (
    behavior === 'stop_on_first_tool' ||
    (Array.isArray(stopAtToolNames) && stopAtToolNames.includes(name))
  );
}

/** A record can have such a `type` too, as the entries of a folder do. A block has its payload. */
function isBlock(value: unknown): boolean {
  return isTextBlock(value) || hasPayload(value, PAYLOADS.get(fieldsOf(value).type) ?? []);
}

function blockOf({ data, mimeType: mediaType }: Media): unknown {
  return mediaType.startsWith('image/')
    ? { type: 'image', image: { data, mediaType } }
    : { type: 'file', file: { data, mediaType, filename: 'attachment' } };
}
