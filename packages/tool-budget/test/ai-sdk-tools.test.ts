import { createResultStore } from '@x/result-store';
import * as ai7 from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import * as ai6 from 'ai-6';
import { MockLanguageModelV3 } from 'ai-6/test';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { budgetTools } from '../src/adapters/ai-sdk';
import { aiModel } from './support/frameworks.mjs';
import {
  ANSWER,
  answer,
  askCount,
  askLoosely,
  callOrders,
  LOG,
  MCP_RESULT,
  ORDERS,
  PIXEL,
  receiptOf,
  repeat,
} from './support/story';

describe.each([
  ['7', ai7, MockLanguageModelV4],
  ['6', ai6, MockLanguageModelV3],
])('budgetTools in AI SDK %s', (version, ai, Mock) => {
  function scripted(moves) {
    const { model, requests } = aiModel(moves, Mock);
    return { requests, model, prompt: 'Go.', stopWhen: ai.stepCountIs(9) };
  }
  const orders = (more, options?) =>
    budgetTools(
      { orders: ai.tool({ inputSchema: z.object({}), execute: async () => ORDERS, ...more }) },
      options,
    );
  async function run(tools, moves, more = {}) {
    const { requests, ...script } = scripted(moves);
    const result = await ai.generateText({ ...script, tools, ...more });
    return { seen: requests.at(-1).outputs, result, text: result.text };
  }

  it('gets from a large result to the answer, and the application gets the whole value', async () => {
    const { seen, result, text } = await run(orders({}), [callOrders, askCount, answer]);
    expect(text).toBe(ANSWER);
    expect(seen[0].value.length).toBeLessThanOrEqual(8000);
    expect(result.steps[0].toolResults[0].output).toBe(ORDERS);
  });

  it.each([[{ at: new Date(0), gone: undefined }], ['text'], [undefined]])(
    'shows a small %j as it would have been',
    async (value) => {
      const plain = { orders: ai.tool({ inputSchema: z.object({}), execute: async () => value }) };
      const shown = async (tools) =>
        JSON.stringify((await run(tools, [callOrders, () => 'ok'])).seen);
      expect(await shown(budgetTools(plain))).toBe(await shown(plain));
    },
  );

  it('takes "25" and null', async () => {
    expect((await run(orders({}), [callOrders, askLoosely, answer])).text).toContain('25');
  });

  it('tells the model of a bad ref as an error', async () => {
    const { seen } = await run(orders({}), [() => ['expand_result', { ref: 'x' }], repeat]);
    expect(seen[0]).toMatchObject({ type: 'error-text', value: expect.stringMatching(/expired/) });
  });

  it('lets a streaming tool stream, and stores only its last value', async () => {
    const onEvent = vi.fn();
    async function* execute() {
      yield ORDERS.slice(0, 2500);
      yield ORDERS;
    }
    const { requests, ...script } = scripted([callOrders, askCount, answer]);
    const stream = ai.streamText({
      ...script,
      tools: orders({ execute }, { onEvent, scope: `stream ${version}` }),
    });
    const lengths = [];
    for await (const part of stream.fullStream) {
      if (part.type === 'tool-result' && part.toolName === 'orders')
        lengths.push(part.output.length);
    }
    expect(lengths).toEqual([2500, 5000, 5000]);
    expect(await stream.text).toBe(ANSWER);
    expect(onEvent.mock.calls.filter(([{ type }]) => type === 'stored')).toHaveLength(1);
  });

  const error = new Error(LOG);
  it.each(
    Object.entries({
      throws() {
        throw error;
      },
      rejects: () => Promise.reject(error),
      async *streams() {
        yield 1;
        throw error;
      },
    }),
  )('bounds the error of a tool that %s', async (_, execute) => {
    const search = (view) => ['search_result', { ref: receiptOf(view).ref, pattern: 'line 2500' }];
    const { seen, result, text } = await run(orders({ execute }), [callOrders, search, answer]);
    expect(seen[0].type).toBe('error-text');
    expect(seen[0].value.length).toBeLessThanOrEqual(8000);
    expect(text).toContain('line 2500');
    expect(result.steps[0].content.at(-1).error.cause).toBe(error);
  });

  it('bounds what toModelOutput made, and passes its image', async () => {
    const image = { type: 'image-data', data: PIXEL, mediaType: 'image/png' };
    const toModelOutput = ({ output }) => ({
      type: 'content',
      value: [{ type: 'text', text: JSON.stringify(output) }, image],
    });
    const { seen, text } = await run(orders({ toModelOutput }), [callOrders, askCount, answer]);
    expect(text).toBe(ANSWER);
    expect(JSON.stringify(seen[0].value[1])).toContain(PIXEL);
  });

  it('understands an MCP result', async () => {
    const { seen, text } = await run(orders({ execute: async () => MCP_RESULT }), [
      callOrders,
      askCount,
      answer,
    ]);
    expect(text).toBe(ANSWER);
    expect(seen[0].value[1].mediaType).toBe('image/png');
  });

  it('waits for an approval, and bounds the result after it', async () => {
    const tools = orders({ needsApproval: true });
    const { result } = await run(tools, [callOrders]);
    const { approvalId } = result.content.find(({ type }) => type === 'tool-approval-request');
    const messages = [
      { role: 'user', content: 'Go.' },
      ...result.response.messages,
      { role: 'tool', content: [{ type: 'tool-approval-response', approvalId, approved: true }] },
    ];
    expect((await run(tools, [askCount, answer], { prompt: undefined, messages })).text).toBe(
      ANSWER,
    );
  });

  it('takes the scope from the context', async () => {
    const tools = orders({}, { scope: ({ user }) => user });
    const as = (user) => ({
      toolsContext: Object.fromEntries(Object.keys(tools).map((name) => [name, { user }])),
      experimental_context: { user },
    });
    const { text: view } = await run(tools, [callOrders, repeat], as('ann'));
    const ask = [() => askCount(view), answer];
    expect((await run(tools, ask, as('ann'))).text).toBe(ANSWER);
    expect((await run(tools, ask, as('bob'))).seen[0].type).toBe('error-text');
  });

  it('gives a chat’s old result the same view on any replica, and a ref that works there', async () => {
    const part = {
      type: 'tool-orders',
      toolCallId: 'old',
      state: 'output-available',
      input: {},
      output: ORDERS,
    };
    const views = [];
    for (const store of [createResultStore(), createResultStore()]) {
      const tools = orders({}, { store, scope: 'ann' });
      const messages = await ai.convertToModelMessages([{ role: 'assistant', parts: [part] }], {
        tools,
      });
      const { seen, text } = await run(tools, [askCount, answer], { prompt: undefined, messages });
      expect(text).toBe(ANSWER);
      views.push(seen[0].value);
    }
    expect(views[1]).toBe(views[0]);
  });
});

it('takes the bare output that Mastra gives to toModelOutput', async () => {
  const { orders } = budgetTools({ orders: ai7.tool({ inputSchema: z.object({}) }) });
  expect(await orders.toModelOutput({ count: 1 })).toEqual({ type: 'json', value: { count: 1 } });
  expect(receiptOf((await orders.toModelOutput(ORDERS)).value).total).toBe(5000);
});

it('refuses a name that is taken, unless there is a prefix', () => {
  const tools = { query_result: ai7.tool({ inputSchema: z.object({}), execute: () => 1 }) };
  expect(() => budgetTools(tools)).toThrow(/toolPrefix/);
  expect(Object.keys(budgetTools(tools, { toolPrefix: 'big_' }))).toContain('big_query_result');
});
