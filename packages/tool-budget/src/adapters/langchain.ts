import type { ToolDefinition } from '@x/result-reader';
import {
  type AgentMiddleware,
  createMiddleware,
  type DynamicStructuredTool,
  MiddlewareError,
  ToolInvocationError,
  ToolMessage,
  tool,
} from 'langchain';
import { AgentBudget, type AgentCall, type AgentOptions } from '../agent-budget';
import { fieldsOf } from '../fields';
import {
  divideBlocks,
  hasPayload,
  isTextBlock,
  type Output,
  serializedOutput,
  undivided,
  valueOutput,
} from '../output';
import { inTurns, type Work } from '../work';

type Blocks = Exclude<ToolMessage['content'], string>;

/** LangChain's own blocks, and those of providers that it hands on. */
const MEDIA_TYPE = /^(?:image|image_url|audio|input_audio|video|file|document|media)$/;
const PAYLOADS = ['data', 'fileId', 'fileUri', 'file', 'source', 'image_url', 'input_audio'];

/** What a tool and a middleware both know of their run. */
interface Runtime {
  context?: unknown;
  signal?: AbortSignal | undefined;
  toolCall?: { id?: string | undefined };
}

/**
 * Bounds what the model sees of each tool's results and errors, and adds the tools that read the
 * rest. Put it first, so that other middleware sees the tools' own results and errors.
 */
export function budgetMiddleware<Context = unknown>(
  options: AgentOptions<Context> = {},
): AgentMiddleware {
  const budget = new AgentBudget(options);
  const readers = budget.definitions.map((definition) => ({
    listed: readingTool(budget, definition, definition.inputSchema),
    // LangChain would refuse "25" and null, which the tool takes.
    lenient: readingTool(budget, definition, { type: 'object' }),
  }));

  return createMiddleware({
    name: `${options.toolPrefix ?? ''}ToolBudget`,
    tools: readers.map(({ listed }) => listed),
    async wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      const reader = readers.find(({ listed }) => listed === request.tool);
      if (!reader) budget.requireFreeNames([toolCall.name]);
      const call = callOf<Context>(toolCall.name, runtime);
      let result: Awaited<ReturnType<typeof handler>>;
      try {
        result = await handler(reader ? { ...request, tool: reader.lenient } : request);
      } catch (error) {
        if (isForApplication(error) || runtime.signal?.aborted) throw error;
        return boundMessage(budget, call, errorMessage(error, toolCall));
      }
      // Such a tool's result is the agent's answer, and goes to the application.
      if (fieldsOf(request.tool).returnDirect) return result;
      if (ToolMessage.isInstance(result)) return boundMessage(budget, call, result);

      const update = fieldsOf(result.update);
      if (!Array.isArray(update.messages)) return result;
      const messages = update.messages.map((message) =>
        ToolMessage.isInstance(message) ? boundMessage(budget, call, message) : message,
      );
      result.update = { ...update, messages: await Promise.all(messages) };
      return result;
    },
  });
}

function callOf<Context>(tool: string, { context, signal }: Runtime): AgentCall<Context> {
  return { tool, context: context as Context, signal };
}

function readingTool<Context>(
  budget: AgentBudget<Context>,
  { name, description }: ToolDefinition,
  schema: { type: 'object' },
): DynamicStructuredTool {
  const read = async (args: unknown, runtime: Runtime): Promise<ToolMessage> => {
    const { text, isError } = await budget.read(callOf<Context>(name, runtime), args);
    const status = isError ? 'error' : 'success';
    return new ToolMessage({
      content: text,
      name,
      status,
      tool_call_id: runtime.toolCall?.id ?? '',
    });
  };
  return tool(read, { name, description, schema });
}

/** An interrupt, or a fault of other middleware. */
function isForApplication(error: unknown): boolean {
  let cause = error;
  while (MiddlewareError.isInstance(cause)) cause = cause.cause;
  if (cause instanceof ToolInvocationError) return false;
  return cause !== error || fieldsOf(error).is_bubble_up === true;
}

/** An agent tells the model of a tool's error, but only as long as no middleware wraps its tools. */
function errorMessage(
  error: unknown,
  { id = '', name }: { id?: string; name: string },
): ToolMessage {
  const content =
    error instanceof ToolInvocationError ? error.message : `${error}\n Please fix your mistakes.`;
  return new ToolMessage({ content, name, status: 'error', tool_call_id: id });
}

function outputOf(content: string | Blocks): Work<[Output, Blocks]> {
  if (typeof content === 'string') return undivided(serializedOutput(content));
  // LangChain takes any list of records for blocks, if each has a `type`.
  return content.every(isBlock) ? divideBlocks(content) : undivided(valueOutput(content));
}

function isBlock(block: unknown): boolean {
  if (isTextBlock(block)) return true;
  const { type, mimeType, source_type } = fieldsOf(block);
  const hasAddress = (type !== 'file' || mimeType || source_type) && hasPayload(block, ['url']);
  return MEDIA_TYPE.test(String(type)) && Boolean(hasAddress || hasPayload(block, PAYLOADS));
}

async function boundMessage<Context>(
  budget: AgentBudget<Context>,
  call: AgentCall<Context>,
  message: ToolMessage,
): Promise<ToolMessage> {
  const { content, id, name, status, tool_call_id, metadata } = message;
  const [output, others] = await inTurns(outputOf(content), call.signal);
  const view = await budget.bound(call, output);
  if (!view) return message;
  const media = view.media.map(({ data, mimeType }) => ({
    type: /^(?:image|audio)(?=\/)/.exec(mimeType)?.[0] ?? 'file',
    data,
    mimeType,
  }));
  const beside = [...others, ...media];
  return new ToolMessage({
    content: beside.length > 0 ? [{ type: 'text', text: view.text }, ...beside] : view.text,
    artifact: message.artifact ?? content,
    additional_kwargs: message.additional_kwargs,
    response_metadata: message.response_metadata,
    id,
    name,
    status,
    tool_call_id,
    metadata,
  });
}
