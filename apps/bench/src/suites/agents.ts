// One turn of an agent on a scripted model: a call of a tool, and then an answer.
import assert from 'node:assert/strict';
import { fakeModel } from '@langchain/core/testing';
import * as openai from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import { createToolBudget } from '@x/tool-budget';
import * as aiAdapter from '@x/tool-budget/ai-sdk';
import { budgetMiddleware } from '@x/tool-budget/langchain';
import * as openaiAdapter from '@x/tool-budget/openai-agents';
import * as ai from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import * as langchain from 'langchain';
import { z } from 'zod';
import { MB, SCALABLE } from '../data';
import { type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

/** Makes a turn, which resolves to what the model got, written as a provider would send it. */
type Framework = (value: unknown, isBounded: boolean) => () => Promise<string>;

const TOOL = { name: 'rows', description: 'All rows.' };

const ownLoop: Framework = (value, isBounded) => {
  const budget = createToolBudget();
  return async () => {
    const view = isBounded ? await budget.bound(TOOL.name, value) : undefined;
    return JSON.stringify({ content: view?.text ?? JSON.stringify(value) });
  };
};

const aiSdk: Framework = (value, isBounded) => {
  const own = { rows: ai.tool({ inputSchema: z.object({}), execute: async () => value }) };
  const tools = isBounded ? aiAdapter.budgetTools(own) : own;
  let calls = 0;
  return async () => {
    // A call with an id that was seen before would be served from the views kept for replays.
    const call = { type: 'tool-call', toolCallId: `${calls++}`, toolName: TOOL.name, input: '{}' };
    const step = (part: unknown, unified: string): never =>
      ({
        content: [part],
        finishReason: { unified },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      }) as never;
    const doGenerate = [step(call, 'tool-calls'), step({ type: 'text', text: 'Done.' }, 'stop')];
    const model = new MockLanguageModelV4({ doGenerate });
    await ai.generateText({ model, tools, prompt: 'Go.', stopWhen: ai.stepCountIs(2) });
    return JSON.stringify(model.doGenerateCalls.at(-1)?.prompt);
  };
};

const openaiAgents: Framework = (value, isBounded) => {
  openai.setTracingDisabled(true);
  const own = [openai.tool({ ...TOOL, parameters: z.object({}), execute: async () => value })];
  const tools = isBounded ? openaiAdapter.budgetTools(own) : own;
  return async () => {
    const call = functionCall(TOOL.name, {}, { callId: 'call' });
    const model = new ScriptedModel([[call], [assistantMessage('Done.')]]);
    const { history } = await openai.run(new openai.Agent({ name: 'agent', model, tools }), 'Go.');
    return JSON.stringify(history);
  };
};

const langChain: Framework = (value, isBounded) => {
  const tools = [langchain.tool(() => value, { ...TOOL, schema: z.object({}) })];
  const middleware = isBounded ? [budgetMiddleware()] : [];
  return async () => {
    const tool_calls = [{ id: 'call', name: TOOL.name, args: {} }];
    const model = fakeModel()
      .respond(new langchain.AIMessage({ content: '', tool_calls }))
      .respond(new langchain.AIMessage('Done.'));
    const agent = langchain.createAgent({ model, tools, middleware });
    const { messages } = await agent.invoke({ messages: 'Go.' });
    return JSON.stringify(messages.map(({ content }) => content));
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

export const agentRows: Row[] = [turnRow('2 KB', 2000, false), turnRow('2 MB', 2 * MB, true)];
