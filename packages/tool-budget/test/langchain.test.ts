import { fakeModel } from '@langchain/core/testing';
import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import {
  AIMessage,
  createAgent,
  createMiddleware,
  ToolMessage,
  tool,
  toolRetryMiddleware,
} from 'langchain';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { budgetMiddleware } from '../src/adapters/langchain';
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

const orders = (run = () => ORDERS, more = {}) =>
  tool(run, {
    name: 'orders',
    description: 'All orders.',
    schema: z.object({ page: z.number().optional() }),
    ...more,
  });

function agentWith(own, moves, more = {}) {
  const model = fakeModel();
  for (const [step, next] of moves.entries()) {
    model.respond((messages) => {
      const { content } = messages.at(-1);
      const move = next(content[0].text ?? content);
      if (typeof move === 'string') return new AIMessage(move);
      return new AIMessage({
        content: '',
        tool_calls: [{ id: `call_${step}`, name: move[0], args: move[1] }],
      });
    });
  }
  return createAgent({ model, tools: [own], middleware: [budgetMiddleware()], ...more });
}

const GO = { messages: [{ role: 'user', content: 'Go.' }] };
const STORY = [callOrders, askCount, answer];

async function play(own, moves, more?, config?) {
  const { messages } = await agentWith(own, moves, more).invoke(GO, config);
  return { first: messages[2], text: messages.at(-1).content };
}

it('gets from a large result to the answer, and the application gets the whole value', async () => {
  const { first, text } = await play(orders(), STORY);
  expect(text).toBe(ANSWER);
  expect(first.content.length).toBeLessThan(1500);
  expect(JSON.parse(first.artifact)).toEqual(ORDERS);
});

it('keeps the tool’s own artifact', async () => {
  const own = orders(() => [JSON.stringify(ORDERS), 'mine'], {
    responseFormat: 'content_and_artifact',
  });
  expect(await play(own, STORY)).toMatchObject({ first: { artifact: 'mine' }, text: ANSWER });
});

it('bounds the result of a streaming tool, and a message inside a command', async () => {
  async function* streaming() {
    yield 'working';
    return ORDERS;
  }
  const commanding = (_, { toolCall }) =>
    new Command({
      update: {
        messages: [new ToolMessage({ content: JSON.stringify(ORDERS), tool_call_id: toolCall.id })],
      },
    });
  expect((await play(orders(streaming), STORY)).text).toBe(ANSWER);
  expect((await play(orders(commanding), STORY)).text).toBe(ANSWER);
});

it('takes "25" and null', async () => {
  expect((await play(orders(), [callOrders, askLoosely, answer])).text).toContain('25');
});

it.each([
  ['a small error', () => Promise.reject(new Error('No.')), {}],
  ['a bad argument', () => 1, { page: 'one' }],
])('tells the model of %s as it would have been told', async (_, run, args) => {
  const told = async (more) => {
    const { first } = await play(orders(run), [() => ['orders', args], repeat], more);
    return [first.status, first.content.replace(/\n\s+at .*/g, '')];
  };
  expect(await told({})).toEqual(await told({ middleware: [] }));
});

it('bounds a thrown error', async () => {
  const search = (view) => ['search_result', { ref: receiptOf(view).ref, pattern: 'line 2500' }];
  const { first, text } = await play(
    orders(() => Promise.reject(new Error(LOG))),
    [callOrders, search, answer],
  );
  expect(first.status).toBe('error');
  expect(first.content.length).toBeLessThan(1500);
  expect(text).toContain('line 2500');
});

it('lets later middleware retry a tool, and fail the run', async () => {
  const flaky = vi.fn().mockRejectedValueOnce(new Error('Busy.')).mockResolvedValue(ORDERS);
  const retry = toolRetryMiddleware({ initialDelayMs: 1 });
  expect((await play(orders(flaky), STORY, { middleware: [budgetMiddleware(), retry] })).text).toBe(
    ANSWER,
  );
  const broken = createMiddleware({
    name: 'broken',
    wrapToolCall: () => Promise.reject(new Error('Mine.')),
  });
  await expect(play(orders(), STORY, { middleware: [budgetMiddleware(), broken] })).rejects.toThrow(
    'Mine.',
  );
});

it.each([
  [
    'blocks',
    [
      { type: 'text', text: JSON.stringify(ORDERS) },
      { type: 'image', data: PIXEL, mimeType: 'image/png' },
    ],
  ],
  ['an MCP result', MCP_RESULT],
])('bounds the text of %s, and passes the image', async (_, value) => {
  const { first, text } = await play(
    orders(() => value),
    STORY,
  );
  expect(text).toBe(ANSWER);
  expect(first.content[1]).toEqual({ type: 'image', data: PIXEL, mimeType: 'image/png' });
});

it.each(['order', 'file'])(
  'bounds records whose type is "%s", which LangChain takes for blocks',
  async (type) => {
    const records = ORDERS.map((order) => ({ type, ...order }));
    expect(
      (
        await play(
          orders(() => records),
          STORY,
        )
      ).text,
    ).toBe(ANSWER);
  },
);

it('waits for an approval, and bounds the result after it', async () => {
  const own = orders(() => interrupt('May I?') && ORDERS);
  const agent = agentWith(own, STORY, { checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: 'one' } };
  expect((await agent.invoke(GO, config)).__interrupt__[0].value).toBe('May I?');
  const { messages } = await agent.invoke(new Command({ resume: true }), config);
  expect(messages.at(-1).content).toBe(ANSWER);
});

it('gives the data to an application that the tool returns to directly', async () => {
  expect((await play(orders(undefined, { returnDirect: true }), [callOrders])).text).toBe(
    JSON.stringify(ORDERS),
  );
});

it('takes the scope from the context', async () => {
  const more = {
    contextSchema: z.object({ user: z.string() }),
    middleware: [budgetMiddleware({ scope: ({ user }) => user })],
  };
  const as = (user, moves) => play(orders(), moves, more, { context: { user } });
  const { text: view } = await as('ann', [callOrders, repeat]);
  expect((await as('ann', [() => askCount(view), answer])).text).toBe(ANSWER);
  expect((await as('bob', [() => askCount(view), repeat])).first.status).toBe('error');
});
