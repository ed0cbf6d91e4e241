import { AsyncLocalStorage } from 'node:async_hooks';
import {
  type AgentInputItem,
  type AgentOutputItem,
  type Model,
  type ModelRequest,
  OpenAIChatCompletionsModel,
} from '@openai/agents';
import { processWide } from '@x/budget-core/internal';
import type { Conversation, HistoryBudget } from '../history/history-budget';
import { overriding } from '../overriding';

/** One run of a bounded runner, with the runs of the agents that it calls as tools. */
interface Run {
  budget: HistoryBudget<AgentInputItem>;
  /** A tool is given no history. So this has what the model was sent, by `keyOf` each reading call. */
  sent: Map<string, Conversation<AgentInputItem>>;
}

/** Agents and their models are shared by runners with other options, so the budget comes with the run. */
export const runs: AsyncLocalStorage<Run> = processWide(
  'tool-budget.openai-agents.runs',
  () => new AsyncLocalStorage<Run>(),
);

const wrappers = processWide('tool-budget.openai-agents.models', () => new WeakSet<Model>());

const NO_READERS =
  'Its agent lacks the reading tools. Name each agent that is used with asTool in the call of budgetRunner.';

export function keyOf(call: { callId: string; arguments: string } | undefined): string {
  return `${call?.callId} ${call?.arguments}`;
}

/** The same model, whose requests are bounded within a run of a bounded runner. */
export function boundModel(model: Model): Model {
  if (wrappers.has(model)) return model;
  const wrapper = overriding(model, {
    async getResponse(request) {
      const response = await model.getResponse(await boundRequest(model, request));
      handOver(request, response.output);
      return response;
    },
    async *getStreamedResponse(request) {
      for await (const event of model.getStreamedResponse(await boundRequest(model, request))) {
        if (event.type === 'response_done') handOver(request, event.response.output);
        yield event;
      }
    },
  } satisfies Model);
  wrappers.add(wrapper);
  return wrapper;
}

async function boundRequest(model: Model, request: ModelRequest): Promise<ModelRequest> {
  const budget = runs.getStore()?.budget;
  if (!budget) return request;
  const conversation = conversationOf(request);
  if (!request.tools.some(({ name }) => budget.names.includes(name))) {
    await budget.reportUnbounded(conversation.messages, NO_READERS);
    return request;
  }
  const takesMedia = !(model instanceof OpenAIChatCompletionsModel);
  const prompt = await budget.prompt({ ...conversation, takesMedia, signal: request.signal });
  // A view would not match an output schema. A model's program needs it, and gets whole results.
  const tools = request.tools.map((tool) =>
    tool.type === 'function' && tool.outputSchema && !tool.allowedCallers?.includes('programmatic')
      ? { ...tool, outputSchema: undefined }
      : tool,
  );
  return { ...request, tools, input: typeof request.input === 'string' ? request.input : prompt };
}

function handOver(request: ModelRequest, output: readonly AgentOutputItem[]): void {
  const run = runs.getStore();
  for (const item of output) {
    if (item.type === 'function_call' && run?.budget.names.includes(item.name)) {
      run.sent.set(keyOf(item), conversationOf(request));
    }
  }
}

function conversationOf(request: ModelRequest): Conversation<AgentInputItem> {
  const { input, previousResponseId, conversationId: id, modelSettings } = request;
  const isContinued = Boolean(previousResponseId || id);
  // OpenAI stores a response unless told not to, and any later run may go on from it.
  const mayBeKept = isContinued || modelSettings.store !== false;
  return {
    messages: typeof input === 'string' ? [] : input,
    atProvider: mayBeKept ? { isContinued, id } : undefined,
  };
}
