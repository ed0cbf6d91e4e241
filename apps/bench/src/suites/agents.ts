// What bounding costs an agent on a scripted model: in one turn, and in a long chat.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { fakeModel } from '@langchain/core/testing';
import * as openai from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import { boundHistory, createToolBudget, historyTools } from '@x/tool-budget';
import { withBudget } from '@x/tool-budget/ai-sdk';
import { budgetMiddleware } from '@x/tool-budget/langchain';
import { budgetRunner } from '@x/tool-budget/openai-agents';
import * as ai from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import * as langchain from 'langchain';
import { z } from 'zod';
import { asText, MB, SCALABLE } from '../data';
import { CHATS } from '../long-chat';
import { atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

/** Makes a turn, which resolves to what the model got, written as a provider would send it. */
type Framework = (value: unknown, isBounded: boolean) => () => Promise<string>;

const TOOL = { name: 'rows', description: 'All rows.' };

/** The view of a call that was seen before would come from the cache. */
const newId = (): string => randomUUID();

const ownLoop: Framework = (value, isBounded) => {
  const budget = createToolBudget();
  return async () => {
    const view = isBounded ? await budget.bound(TOOL.name, value) : undefined;
    return JSON.stringify({ content: view?.text ?? JSON.stringify(value) });
  };
};

const aiSdk: Framework = (value, isBounded) => {
  const tools = { rows: ai.tool({ inputSchema: z.object({}), execute: async () => value }) };

  return async () => {
    const call = { type: 'tool-call', toolCallId: newId(), toolName: TOOL.name, input: '{}' };
    const step = (part: unknown, unified: string): never =>
      ({
        content: [part],
        finishReason: { unified },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      }) as never;
    const doGenerate = [step(call, 'tool-calls'), step({ type: 'text', text: 'Done.' }, 'stop')];
    const model = new MockLanguageModelV4({ doGenerate });
    const settings = { model, tools, prompt: 'Go.', stopWhen: ai.stepCountIs(2) };
    await ai.generateText(isBounded ? withBudget(settings) : settings);
    return JSON.stringify(model.doGenerateCalls.at(-1)?.prompt);
  };
};

const openaiAgents: Framework = (value, isBounded) => {
  openai.setTracingDisabled(true);
  const tools = [openai.tool({ ...TOOL, parameters: z.object({}), execute: async () => value })];

  return async () => {
    const call = functionCall(TOOL.name, {}, { callId: newId() });
    const model = new ScriptedModel([[call], [assistantMessage('Done.')]]);
    const agent = new openai.Agent({ name: 'agent', model, tools });
    await (isBounded ? budgetRunner(agent) : new openai.Runner()).run(agent, 'Go.');
    return JSON.stringify(model.calls.at(-1)?.request.input);
  };
};

const langChain: Framework = (value, isBounded) => {
  const tools = [langchain.tool(() => value, { ...TOOL, schema: z.object({}) })];
  const middleware = isBounded ? [budgetMiddleware()] : [];
  return async () => {
    const tool_calls = [{ id: newId(), name: TOOL.name, args: {} }];
    const model = fakeModel()
      .respond(new langchain.AIMessage({ content: '', tool_calls }))
      .respond(new langchain.AIMessage('Done.'));
    const agent = langchain.createAgent({ model, tools, middleware });
    await agent.invoke({ messages: 'Go.' });
    return JSON.stringify(model.calls.at(-1)?.messages.map(({ content }) => content));
  };
};

const FRAMEWORKS = Object.entries({
  'own loop': ownLoop,
  'AI SDK': aiSdk,
  'OpenAI Agents': openaiAgents,
  LangChain: langChain,
}).map(([name, framework]) => ({ name, framework, isTuned: false }));

function turnRow(size: string, bytes: number, getsView: boolean): Row {
  const title = `An agent's turn with a result of ${size}: time over the same without \`tool-budget\``;
  return rowOver(FRAMEWORKS, title, { better: 'lower' }, async (set) => {
    const rows = SCALABLE.find(({ name }) => name === 'movies')?.records(bytes);
    const [ours, plain] = [set.framework(rows, true), set.framework(rows, false)];
    assert.equal((await ours()).includes('res_'), getsView);
    assert((await plain()).length > bytes / 2);
    const ms = await race({ ours, plain });
    return timeRatio(set, ms.ours, ms.plain);
  });
}

function stepRow(size: string, bytes: number, limitMs: number): Row {
  const title = `A further step of a chat with 300 results of ${size}: our time over ${limitMs} ms`;
  return rowOver(CHATS, title, atMost(1), async (set) => {
    const request = set.chatOf(bytes);
    assert.equal(JSON.stringify(await request()).includes('res_'), bytes > 8000);
    return timeRatio(set, (await race({ request })).request, limitMs);
  });
}

const firstRequestRow = rowOver(
  CHATS,
  'The first request of a chat with 300 results of 15 KB in a new process: our time over 1 s',
  { better: 'lower' },
  async (set) => {
    const script = fileURLToPath(new URL('first-request.js', import.meta.url));
    return timeRatio(set, Number(execFileSync(process.execPath, [script, set.name])), 1000);
  },
);

/** Both read the same page, one from the conversation and the other from a store. */
const historyReadRow = rowOver(
  [0.02, 2, 20].map((size) => ({ name: `${size} MB`, size, isTuned: false })),
  'A page through `historyTools`: time over the same from a store',
  { better: 'lower' },
  async (set) => {
    const content = asText(
      SCALABLE.find(({ name }) => name === 'movies')?.records(set.size * MB) ?? [],
    );
    const messages = [{ role: 'tool', tool_call_id: newId(), content }];
    const budget = createToolBudget();
    const refIn = (view: unknown): unknown => /res_[\w-]+/.exec(JSON.stringify(view))?.[0];
    const inHistory = { ref: refIn(await boundHistory(messages)), offset: 20, limit: 10 };
    const inStore = { ...inHistory, ref: refIn(await budget.bound(TOOL.name, content)) };
    const history = async (): Promise<unknown> => historyTools(messages)[0]?.handler(inHistory);
    const store = async (): Promise<unknown> => budget.readingTools()[0]?.handler(inStore);
    for (const read of [history, store]) assert.match(JSON.stringify(await read()), /"shown\\":10/);
    const ms = await race({ history, store });
    return timeRatio(set, ms.history, ms.store);
  },
);

/** Enough to fill the cache of views, whose bound is the only thing that grows. */
const CONVERSATIONS = 20_000;

const memoryRow = rowOver(
  [{ name: 'one result of 9 KB each', isTuned: false }],
  `Memory after ${2 * CONVERSATIONS} conversations, over that after ${CONVERSATIONS}`,
  atMost(1.05),
  async (set) => {
    const content = 'a line of a short report\n'.repeat(360);
    const heldAfterMore = async (): Promise<number> => {
      for (let count = 0; count < CONVERSATIONS; count++) {
        await boundHistory([{ role: 'tool', tool_call_id: newId(), content }]);
      }
      globalThis.gc?.();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      return (heapUsed + arrayBuffers) / MB;
    };
    const [before, after] = [await heldAfterMore(), await heldAfterMore()];
    const detail = `${after.toFixed(1)} MB / ${before.toFixed(1)} MB`;
    return { set: set.name, isTuned: set.isTuned, ratio: after / before, detail };
  },
);

export const agentRows: Row[] = [
  turnRow('2 KB', 2000, false),
  turnRow('2 MB', 2 * MB, true),
  stepRow('15 KB', 15_000, 20),
  stepRow('500 bytes', 500, 1),
  firstRequestRow,
  historyReadRow,
  memoryRow,
];
