import * as ai7 from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import * as ai6 from 'ai-6';
import { MockLanguageModelV3 } from 'ai-6/test';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { withBudget } from '../src/adapters/ai-sdk';
import { aiModel } from './support/frameworks.mjs';
import {
  ANSWER,
  answer,
  askCount,
  bytesOf,
  callOrders,
  done,
  LOG,
  MCP_RESULT,
  ORDERS,
  PIXEL,
  READERS,
  receiptOf,
  repeat,
} from './support/story';

const STORY = [callOrders, askCount, answer];
const inputSchema = z.object({});

describe.each([
  ['7', ai7, MockLanguageModelV4],
  ['6', ai6, MockLanguageModelV3],
])('AI SDK %s', (_, ai, Mock) => {
  const orders = (more = {}) => ({
    orders: ai.tool({ inputSchema, execute: async () => ORDERS, ...more }),
  });
  const usual = { tools: orders(), stopWhen: ai.stepCountIs(9) };
  async function run(moves, more = {}, options = {}) {
    const { model, requests } = aiModel(moves, Mock);
    const settings = { ...usual, model, ...(!more.messages && { prompt: 'Go.' }), ...more };
    const result = await ai.generateText(withBudget(settings, options));
    return { requests, result, text: result.text };
  }

  it('bounds the old result of a tool that has since been renamed', async () => {
    const part = {
      type: 'tool-old_name',
      toolCallId: 'old',
      state: 'output-available',
      input: {},
      output: ORDERS,
    };
    const messages = await ai.convertToModelMessages([{ role: 'assistant', parts: [part] }]);
    expect((await run([askCount, answer], { messages })).text).toBe(ANSWER);
  });

  it('shows a ref that works after a database has reordered the keys of a result', async () => {
    const reordered = ORDERS.map((order) => Object.fromEntries(Object.entries(order).reverse()));
    for (const output of [ORDERS, reordered]) {
      const part = { type: 'tool-orders', toolCallId: 'a', state: 'output-available', output };
      const messages = await ai.convertToModelMessages([{ role: 'assistant', parts: [part] }]);
      expect((await run([askCount, answer], { messages })).text).toBe(ANSWER);
    }
  });

  it('adds the tools to activeTools, also where prepareStep gives them', async () => {
    const prepareStep = ({ stepNumber }) => (stepNumber === 1 ? { activeTools: [] } : undefined);
    const { requests, text } = await run(STORY, { activeTools: ['orders'], prepareStep });
    expect(requests.map(({ tools }) => tools)).toEqual([
      ['orders', ...READERS],
      READERS,
      ['orders', ...READERS],
    ]);
    expect(text).toBe(ANSWER);
  });

  it('keeps the view in a step that may call no tool', async () => {
    const prepareStep = ({ stepNumber }) => (stepNumber === 1 ? { toolChoice: 'none' } : undefined);
    expect(receiptOf((await run([callOrders, repeat], { prepareStep })).text).total).toBe(5000);
  });

  it('passes a result whole, and says why, if the tools are taken away again', async () => {
    const onError = vi.fn();
    const { model } = aiModel([callOrders, repeat], Mock);
    const settings = withBudget({ ...usual, model, prompt: 'Go.' }, { onError });
    expect((await ai.generateText({ ...settings, activeTools: ['orders'] })).text).toBe(
      JSON.stringify(ORDERS),
    );
    expect(onError.mock.calls).toMatchObject([
      [{ message: expect.stringContaining('activeTools') }],
    ]);
  });

  it('bounds a model that is given by its name, or that prepareStep returns', async () => {
    const [first, second] = [aiModel([callOrders], Mock), aiModel([askCount], Mock)];
    const third = aiModel([(reply, [view]) => `${receiptOf(view).total} ${answer(reply)}`], Mock);
    vi.stubGlobal(
      'AI_SDK_DEFAULT_PROVIDER',
      ai.customProvider({ languageModels: { first: first.model, third: third.model } }),
    );
    onTestFinished(() => vi.unstubAllGlobals());
    const prepareStep = ({ stepNumber }) => ({
      model: [undefined, second.model, 'third'][stepNumber],
    });
    expect((await run([], { model: 'first', prepareStep })).text).toBe(`5000 ${ANSWER}`);
  });

  it('shows prepareStep and the other tools the whole history, and the caller’s own model', async () => {
    const seen = [];
    const look = ({ messages }) => void seen.push(JSON.stringify(messages).includes('"id":4321'));
    const { model } = aiModel([callOrders, () => ['look', {}], done], Mock);
    const tools = { ...orders(), look: ai.tool({ inputSchema, execute: (_, run) => look(run) }) };
    const prepareStep = vi.fn(look);
    await run([], { model, tools, prepareStep });
    expect(seen).toEqual([false, true, true, true]);
    expect(prepareStep.mock.calls[0][0].model).toBe(model);
  });

  it('reads only what prepareStep left', async () => {
    const prepareStep = ({ messages }) => ({
      messages: JSON.parse(JSON.stringify(messages).replaceAll('"total":96', '"total":0')),
    });
    expect((await run(STORY, { prepareStep })).text).toBe('0');
  });

  it('notices a result that the application changed in place', async () => {
    const { result } = await run([callOrders, done], {
      tools: orders({ execute: () => structuredClone(ORDERS) }),
    });
    const messages = (result.responseMessages ?? result.response.messages).slice(0, 2);
    expect((await run([askCount, answer], { messages })).text).toBe(ANSWER);
    messages[1].content[0].output.value[96].total = 95;
    expect((await run([askCount, answer], { messages })).text).toBe('50');
  });

  it('bounds an agent, whatever its prepareCall replaces', async () => {
    const { model } = aiModel([...STORY, ...STORY], Mock);
    const prepareCall = (call) => ({ ...call, model, tools: orders(), activeTools: ['orders'] });
    for (const settings of [
      { model, tools: orders() },
      { model: new Mock(), prepareCall },
    ]) {
      expect(
        (await new ai.ToolLoopAgent(withBudget(settings)).generate({ prompt: 'Go.' })).text,
      ).toBe(ANSWER);
    }
  });

  it('bounds what toModelOutput made, and passes its image', async () => {
    const image = { type: 'image-data', data: PIXEL, mediaType: 'image/png' };
    const toModelOutput = ({ output }) => ({
      type: 'content',
      value: [{ type: 'text', text: JSON.stringify(output) }, image],
    });
    const { requests, text } = await run(STORY, { tools: orders({ toModelOutput }) });
    expect(text).toBe(ANSWER);
    expect(JSON.stringify(requests[1].outputs[0].value[1])).toContain(PIXEL);
  });

  it('adds no image to a result where the API takes only text', async () => {
    const { model } = aiModel([callOrders, repeat], Mock, { provider: 'openai.chat' });
    const { text } = await run([], { model, tools: orders({ execute: () => MCP_RESULT }) });
    expect(receiptOf(text).media_not_shown).toBe(1);
  });

  it('bounds a provider’s own tool, and keeps the shape that the provider reads', async () => {
    const own = (id, output) => orders({ type: 'provider', id, args: {}, execute: () => output });
    expect((await run(STORY, { tools: own('anthropic.bash_20250124', ORDERS) })).text).toBe(ANSWER);

    const printed = {
      stdout: JSON.stringify(ORDERS),
      stderr: '',
      outcome: { type: 'exit', exitCode: 0 },
    };
    const ask = (json) => askCount(JSON.parse(json).output[0].stdout);
    const { requests, text } = await run([callOrders, ask, answer], {
      tools: own('openai.shell', { output: [printed] }),
    });
    expect(requests[1].outputs[0].value).toEqual({
      output: [{ ...printed, stdout: expect.any(String) }],
    });
    expect(text).toBe(ANSWER);
  });

  it.each([
    { anthropic: { caller: { type: 'code_execution_20260120', toolId: 'p' } } },
    { openai: { caller: { type: 'program', callerId: 'p' } } },
  ])('gives a provider’s program the data (%j)', async (providerMetadata) => {
    const { text } = await run([() => ['orders', {}, { providerMetadata }], repeat]);
    expect(text).toBe(JSON.stringify(ORDERS));
  });

  it('reads a result that only the provider still has', async () => {
    const on = (moves) => aiModel(moves, Mock, { provider: 'openai.responses' }).model;
    const { text: view } = await run([], { model: on([callOrders, repeat]) });
    const providerOptions = { openai: { previousResponseId: 'resp_1' } };
    const moves = [() => askCount(view), answer];
    expect((await run([], { model: on(moves), providerOptions })).text).toBe(ANSWER);
    expect((await run([], { model: on(moves) })).text).toBe('');
  });

  it('serves a loop like Mastra’s, which calls no prepareStep and gives a tool no history', async () => {
    const { model } = aiModel(STORY, Mock);
    const { prepareStep, tools, ...settings } = withBudget({ ...usual, model, name: 'agent' });
    const { execute } = tools.query_result;
    tools.query_result.execute = (args, { toolCallId }) =>
      execute(args, { toolCallId, messages: [] });
    expect(await ai.streamText({ ...settings, tools, prompt: 'Go.' }).text).toBe(ANSWER);
  });
});

it('keeps the tools that a large tool search found', async () => {
  const found = ai7.tool({
    description: `orders ${LOG}`,
    inputSchema,
    deferLoading: true,
    execute: () => 1,
  });
  const tools = { search: ai7.toolSearch(), found };
  const first = aiModel([() => ['search', { query: 'orders' }], done]);
  const { responseMessages: messages } = await ai7.generateText(
    withBudget({ model: first.model, tools, prompt: 'Go.', stopWhen: ai7.stepCountIs(9) }),
  );
  const { model, requests } = aiModel([done]);
  await ai7.generateText(withBudget({ model, tools, messages }));
  expect(requests[0].tools).toContain('found');
  expect(bytesOf(requests[0].results)).toBeLessThanOrEqual(8000);
});

it('refuses a name that is taken, and a model that only Mastra could resolve', () => {
  const { model } = aiModel([]);
  expect(() => withBudget(withBudget({ model }))).toThrow(/toolPrefix/);
  expect(() => withBudget({ name: 'agent', model: 'openai/gpt-5' })).toThrow(/AI SDK model/);
});
