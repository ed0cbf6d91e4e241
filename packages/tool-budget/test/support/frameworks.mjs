// Each framework's real loop on a scripted model, behind one interface. It is plain JavaScript, so that
// another process can load it too.
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import {
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
} from '@langchain/core/messages';
import * as openai from '@openai/agents';
import {
  assistantMessage,
  functionCall,
  modelResponder,
  ScriptedModel,
} from '@openai/agents/testing';
import * as ai7 from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import * as ai6 from 'ai-6';
import { MockLanguageModelV3 } from 'ai-6/test';
import * as langchain from 'langchain';
import { z } from 'zod';

openai.setTracingDisabled(true);

const textOf = (content) => (Array.isArray(content) ? content[0].text : (content.text ?? content));
const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

/**
 * Plays the moves in turn. A move gets the last result and all of them, and gives a call, a list of
 * calls or an answer. `requests` gets what the model was sent.
 */
function player(moves) {
  const requests = [];
  const play = (request) => {
    const move = moves[requests.push(request) - 1](request.results.at(-1), request.results);
    if (typeof move === 'string') return move;
    const calls = typeof move[0] === 'string' ? [move] : move;
    return calls.map(([name, args, more], index) => ({
      id: `call_${request.results.length + index}`,
      name,
      args,
      more,
    }));
  };
  return { requests, play };
}

export function aiModel(moves, Mock = MockLanguageModelV4, more = {}) {
  const { requests, play } = player(moves);
  const reply = ({ prompt, tools = [] }) => {
    const outputs = prompt
      .flatMap(({ role, content }) => (role === 'tool' ? content : []))
      .map(({ output }) => output);
    const results = outputs.map(({ type, value }) =>
      type === 'content' ? textOf(value) : asText(value),
    );
    const move = play({ prompt, outputs, results, tools: tools.map(({ name }) => name) });
    const isText = typeof move === 'string';
    const content = isText
      ? [{ type: 'text', text: move }]
      : move.map(({ id, name, args, more }) => ({
          type: 'tool-call',
          toolCallId: id,
          toolName: name,
          input: JSON.stringify(args),
          ...more,
        }));
    const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
    return {
      content,
      finishReason: { unified: isText ? 'stop' : 'tool-calls' },
      usage,
      warnings: [],
    };
  };
  const doStream = async (request) => {
    const { content, finishReason, usage } = reply(request);
    const parts = content.flatMap((part) =>
      part.type === 'text'
        ? [
            { type: 'text-start', id: 't' },
            { type: 'text-delta', id: 't', delta: part.text },
            { type: 'text-end', id: 't' },
          ]
        : part,
    );
    const chunks = [...parts, { type: 'finish', finishReason, usage }];
    return {
      stream: ai7.simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }),
    };
  };
  return {
    requests,
    model: new Mock({ doGenerate: async (request) => reply(request), doStream, ...more }),
  };
}

export function langChainModel(moves) {
  const { requests, play } = player(moves);
  class Scripted extends BaseChatModel {
    _llmType() {
      return 'scripted';
    }
    bindTools(tools, options) {
      return this.withConfig({ ...options, tools });
    }
    async _generate(messages, { tools = [] }) {
      const outputs = messages.filter(({ type }) => type === 'tool');
      const move = play({
        prompt: messages.map(({ type, content, tool_calls }) => ({ type, content, tool_calls })),
        outputs,
        results: outputs.map(({ content }) => textOf(content)),
        tools: tools.map(({ name }) => name),
        schemas: tools.map(({ schema }) => schema),
      });
      const calls = typeof move === 'string' ? [] : move.map(({ more, ...call }) => call);
      const message = new langchain.AIMessage({
        content: calls.length > 0 ? '' : move,
        tool_calls: calls,
      });
      return { generations: [{ text: '', message }] };
    }
  }
  return { requests, model: new Scripted({}) };
}

export function openaiModel(moves) {
  const { requests, play } = player(moves);
  const respond = modelResponder(({ request }) => {
    const outputs = [request.input]
      .flat()
      .filter(({ type }) => type === 'function_call_result')
      .map(({ output }) => output);
    const tools = request.tools.map(({ name }) => name);
    const move = play({
      prompt: request.input,
      request,
      outputs,
      results: outputs.map(textOf),
      tools,
    });
    if (typeof move === 'string') return [assistantMessage(move)];
    return move.map(({ id, name, args, more }) => ({
      ...functionCall(name, args, { callId: id }),
      // A session drops an item's own id, with or without us.
      id: undefined,
      ...more,
    }));
  });
  return { requests, model: new ScriptedModel(moves.map(() => respond)) };
}

const INPUT = z.object({ n: z.number().nullish() });
const mapTools = (tools, make) => Object.entries(tools).map(([name, run]) => make(name, run));

async function collect(stream) {
  const events = [];
  for await (const event of stream) events.push(event);
  return events;
}

/**
 * For each framework, one turn of a chat. It takes the `tools` as functions, the model's `moves`, our
 * `options` (`null` to run without us) and the `saved` JSON of earlier turns.
 */
export function frameworksWith({ withBudget, budgetMiddleware, budgetRunner }) {
  const aiSdk =
    (ai, Mock) =>
    async ({ tools, moves, options = {}, saved = '[]', stream }) => {
      const { model, requests } = aiModel(moves, Mock);
      const messages = [...JSON.parse(saved), { role: 'user', content: 'Go.' }];
      const own = mapTools(tools, (name, execute) => [
        name,
        ai.tool({ inputSchema: INPUT, execute }),
      ]);
      const plain = {
        model,
        messages,
        tools: Object.fromEntries(own),
        stopWhen: ai.stepCountIs(99),
        onError() {},
      };
      const settings = options ? withBudget(plain, options) : plain;
      const result = stream ? ai.streamText(settings) : await ai.generateText(settings);
      const events = stream && (await collect(result.fullStream));
      const added = await (result.responseMessages ?? (await result.response).messages);
      const outputs = (await result.steps).map(({ content }) => content);
      return {
        requests,
        events,
        outputs,
        text: await result.text,
        saved: JSON.stringify([...messages, ...added]),
      };
    };

  const langChain = async ({ tools, moves, options = {}, saved = '[]', stream }) => {
    const { model, requests } = langChainModel(moves);
    const agent = langchain.createAgent({
      model,
      tools: mapTools(tools, (name, run) =>
        langchain.tool(run, { name, description: name, schema: INPUT }),
      ),
      middleware: options ? [budgetMiddleware(options)] : [],
    });
    const input = {
      messages: [
        ...mapStoredMessagesToChatMessages(JSON.parse(saved)),
        new langchain.HumanMessage('Go.'),
      ],
    };
    const config = {
      recursionLimit: 200,
      ...(stream && { streamMode: ['values', 'updates', 'messages'] }),
    };
    const parts = stream && (await collect(await agent.stream(input, config)));
    const { messages } = stream
      ? parts.findLast(([mode]) => mode === 'values')[1]
      : await agent.invoke(input, config);
    // The metadata of a streamed message names its task and its checkpoint.
    const events = stream && parts.map(([mode, data]) => (mode === 'messages' ? data[0] : data));
    return {
      requests,
      events,
      outputs: messages,
      text: messages.at(-1).content,
      saved: JSON.stringify(mapChatMessagesToStoredMessages(messages)),
    };
  };

  const openaiAgents = async ({ tools, moves, options = {}, saved = '[]', stream }) => {
    const { model, requests } = openaiModel(moves);
    const own = mapTools(tools, (name, execute) =>
      openai.tool({
        name,
        description: name,
        parameters: INPUT,
        execute,
        errorFunction: (_, error) => String(error),
      }),
    );
    const agent = new openai.Agent({ name: 'agent', model, tools: own });
    const runner = options ? budgetRunner(agent, options) : new openai.Runner();
    const session = new openai.MemorySession({ initialItems: JSON.parse(saved) });
    const result = await runner.run(agent, 'Go.', { session, stream, maxTurns: 99 });
    const events = stream && (await collect(result));
    await result.completed;
    const outputs = [
      result.newItems.map(({ output }) => output),
      JSON.parse(result.state.toString()),
    ];
    return {
      requests,
      events,
      outputs,
      text: result.finalOutput,
      saved: JSON.stringify(await session.getItems()),
    };
  };

  return {
    'AI SDK 7': aiSdk(ai7, MockLanguageModelV4),
    'AI SDK 6': aiSdk(ai6, MockLanguageModelV3),
    LangChain: langChain,
    'OpenAI Agents': openaiAgents,
  };
}
