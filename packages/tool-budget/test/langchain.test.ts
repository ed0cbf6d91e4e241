import { RunnableLambda } from '@langchain/core/runnables';
import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import {
  ClearToolUsesEdit,
  contextEditingMiddleware,
  createAgent,
  createMiddleware,
  humanInTheLoopMiddleware,
  llmToolSelectorMiddleware,
  modelFallbackMiddleware,
  piiMiddleware,
  piiRedactionMiddleware,
  providerStrategy,
  ToolMessage,
  tool,
  toolErrorMiddleware,
  toolRetryMiddleware,
} from 'langchain';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { budgetMiddleware } from '../src/adapters/langchain';
import { langChainModel } from './support/frameworks.mjs';
import {
  ANSWER,
  answer,
  askCount,
  callOrders,
  done,
  ORDERS,
  PIXEL,
  READERS,
  receiptOf,
  repeat,
} from './support/story';

const orders = (run = () => ORDERS, more = {}) =>
  tool(run, { name: 'orders', description: 'All orders.', schema: z.object({}), ...more });

const GO = { messages: [{ role: 'user', content: 'Go.' }] };
const STORY = [callOrders, askCount, answer];

function agentWith(own, moves, more = {}) {
  const { model, requests } = langChainModel(moves);
  return {
    requests,
    agent: createAgent({ model, tools: [own], middleware: [budgetMiddleware()], ...more }),
  };
}

async function play(own, moves, more?, config?) {
  const { agent, requests } = agentWith(own, moves, more);
  const { messages } = await agent.invoke(GO, config);
  return { requests, messages, text: messages.at(-1).content };
}

it('bounds a plain message inside a command', async () => {
  const commanding = (_, { toolCall }) =>
    new Command({
      update: {
        messages: [{ role: 'tool', content: JSON.stringify(ORDERS), tool_call_id: toolCall.id }],
      },
    });
  expect((await play(orders(commanding), STORY)).text).toBe(ANSWER);
});

it.each([
  ['a binding', (model) => ({ model: model.withConfig({ tags: ['mine'] }) })],
  ['a sequence', (model) => ({ model: RunnableLambda.from((input) => input).pipe(model) })],
  [
    'one that is told the agent’s name',
    (model) => ({ model, name: 'mine', includeAgentName: 'inline' }),
  ],
])('bounds a model that is %s', async (_, settingsOf) => {
  const { model, requests } = langChainModel(STORY);
  await play(orders(), [], settingsOf(model));
  expect(answer(requests[2].results[1])).toBe(ANSWER);
});

describe('media', () => {
  const url = `data:image/png;base64,${PIXEL}`;
  const text = { type: 'text', text: JSON.stringify(ORDERS) };

  it.each([
    [[text], { type: 'image', data: PIXEL, mimeType: 'image/png' }],
    [[text], { type: 'input_image', image_url: url }],
    [[text, { type: 'unheard_of', score: 1 }], { type: 'image_url', image_url: { url } }],
  ])('passes beside a view (%#)', async (others, image) => {
    const { requests } = await play(
      orders(() => [...others, image]),
      [callOrders, done],
    );
    const [view, ...rest] = requests[1].outputs[0].content;
    expect(receiptOf(view.text).ref).toMatch(/^res_/);
    expect(rest).toEqual([image]);
  });

  it('passes as the screenshot of a computer tool', async () => {
    const shoot = (_, { toolCall }) =>
      new ToolMessage({
        content: url,
        tool_call_id: toolCall.id,
        additional_kwargs: { type: 'computer_call_output' },
      });
    expect((await play(orders(shoot), [callOrders, repeat])).text).toBe(url);
  });

  it.each(['order', 'file'])('is not what records are whose type is "%s"', async (type) => {
    const records = ORDERS.map((order) => ({ type, url: 'x', ...order }));
    expect(
      (
        await play(
          orders(() => records),
          STORY,
        )
      ).text,
    ).toBe(ANSWER);
  });
});

describe.each([
  ['first', (other, options?) => [budgetMiddleware(options), other]],
  ['last', (other, options?) => [other, budgetMiddleware(options)]],
])('when it is the %s middleware', (_, beside) => {
  it.each([
    ['toolErrorMiddleware', () => toolErrorMiddleware({ onError: () => undefined })],
    ['toolRetryMiddleware', () => toolRetryMiddleware({ maxRetries: 0, onFailure: 'error' })],
  ])('lets %s send an error to the application', async (_, make) => {
    const failing = orders(() => Promise.reject(new Error('password=hunter2')));
    const { agent, requests } = agentWith(failing, [callOrders, repeat], {
      middleware: beside(make()),
    });
    await expect(agent.invoke(GO)).rejects.toThrow('hunter2');
    expect(requests).toHaveLength(1);
  });

  const EMAIL = /\w+@example\.com/g;
  const redacting = createMiddleware({
    name: 'redacting',
    wrapModelCall: (request, handler) =>
      handler({
        ...request,
        messages: request.messages.map((message) =>
          ToolMessage.isInstance(message)
            ? new ToolMessage({ ...message, content: message.content.replace(EMAIL, 'hidden') })
            : message,
        ),
      }),
  });

  it.each([
    ['piiMiddleware', () => piiMiddleware('email', { applyToToolResults: true })],
    ['piiRedactionMiddleware', () => piiRedactionMiddleware({ rules: { email: EMAIL } })],
    ['middleware that rewrites the request', () => redacting],
  ])('reads only what %s left, however a query spells it', async (_, make) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const people = orders(() =>
      ORDERS.slice(0, 500).map(({ id }) => ({ id, mail: `user${id}@example.com` })),
    );
    const { text: unredacted } = await play(people, [callOrders, repeat]);
    const spell = (view) => [
      'query_result',
      { ref: receiptOf(view).ref, jq: '.[250].mail | @base64' },
    ];
    const moves = [callOrders, spell, () => spell(unredacted), done];
    const [, reply, miss] = (await play(people, moves, { middleware: beside(make()) })).requests[3]
      .results;
    expect(atob(answer(reply).replaceAll('"', ''))).toMatch(/^(?:\[REDACTED|hidden)/);
    expect(miss).toMatch(/^No result/);
  });

  it('ends the ref of a result that context editing cleared', async () => {
    const edits = [new ClearToolUsesEdit({ trigger: { messages: 5 }, keep: { messages: 1 } })];
    let view: string;
    const moves = [
      callOrders,
      (last) => {
        view = last;
        return callOrders();
      },
      () => askCount(view),
      repeat,
    ];
    const { text } = await play(orders(), moves, {
      middleware: beside(contextEditingMiddleware({ edits })),
    });
    expect(text).toMatch(/^No result/);
  });

  it('keeps the tools that a selector would drop', async () => {
    const { model } = langChainModel([]);
    model.withStructuredOutput = () => RunnableLambda.from(() => ({ tools: ['orders'] }));
    const { requests, text } = await play(orders(), STORY, {
      middleware: beside(llmToolSelectorMiddleware({ model })),
    });
    expect(requests[1].tools).toEqual(['orders', ...READERS]);
    expect(text).toBe(ANSWER);
  });
});

it('bounds a fallback model if it comes after the fallback, and otherwise says so', async () => {
  const onError = vi.fn();
  const seenBy = async (order) => {
    const middleware = order([
      modelFallbackMiddleware(langChainModel([repeat]).model),
      budgetMiddleware({ onError }),
    ]);
    return (await play(orders(), [callOrders], { middleware })).text;
  };
  expect(receiptOf(await seenBy((list) => list)).total).toBe(5000);
  expect(onError).not.toHaveBeenCalled();
  expect(await seenBy((list) => list.reverse())).toBe(JSON.stringify(ORDERS));
  expect(onError.mock.calls).toMatchObject([
    [{ message: expect.stringContaining('chooses a model') }],
  ]);
});

it('gives only a model of OpenAI’s strict schemas when a format is set', async () => {
  const schemaFor = async (fields) => {
    const { model, requests } = langChainModel([() => '{"count":1}']);
    const responseFormat = providerStrategy(z.object({ count: z.number() }));
    await play(orders(), [], { model: Object.assign(model, fields), responseFormat });
    return requests[0].schemas.at(-1);
  };
  const strict = await schemaFor({ supportsStrictToolCalling: undefined });
  expect(strict).toMatchObject({
    additionalProperties: false,
    required: Object.keys(strict.properties),
  });
  expect((await schemaFor({})).required).toEqual(['ref', 'jq']);

  const filled = (view) => [
    'query_result',
    { ...askCount(view)[1], path: '', lines: false, other_ref: '' },
  ];
  expect((await play(orders(), [callOrders, filled, answer])).text).toBe(ANSWER);
});

it.each([
  ['a tool', [], [callOrders, () => ['wait', {}], (_, [view]) => askCount(view)]],
  [
    'the reading call itself',
    [humanInTheLoopMiddleware({ interruptOn: { query_result: true } })],
    [callOrders, askCount],
  ],
])('reads its refs in another agent after an interrupt of %s', async (_, others, moves) => {
  const tools = [orders(), orders(() => interrupt('May I?') && 'Yes.', { name: 'wait' })];
  const checkpointer = new MemorySaver();
  const { model } = langChainModel([...moves, answer]);
  // Another TTL means another cache of results.
  const agentOf = (ttlMs) =>
    createAgent({
      model,
      tools,
      checkpointer,
      middleware: [...others, budgetMiddleware({ ttlMs })],
    });
  const config = { configurable: { thread_id: 'one' } };
  expect((await agentOf(1e6).invoke(GO, config)).__interrupt__).toHaveLength(1);
  const resume = { decisions: [{ type: 'approve' }] };
  const { messages } = await agentOf(2e6).invoke(new Command({ resume }), config);
  expect(messages.at(-1).content).toBe(ANSWER);
});

it('gives the data to an application that the tool returns to directly', async () => {
  expect((await play(orders(undefined, { returnDirect: true }), [callOrders])).text).toBe(
    JSON.stringify(ORDERS),
  );
});

it.each(['ann', undefined])(
  'keeps a ref to its conversation when the scope is %s',
  async (user) => {
    const more = {
      contextSchema: z.object({ user: z.string().optional() }),
      middleware: [budgetMiddleware({ scope: ({ user }) => user })],
    };
    const { requests, text } = await play(orders(), STORY, more, { context: { user } });
    expect(text).toBe(ANSWER);
    const moves = [() => askCount(requests[1].results[0]), repeat];
    expect((await play(orders(), moves, more, { context: { user } })).text).toMatch(/^No result/);
  },
);
