import { Agent, RunState, run, setTracingDisabled, tool } from '@openai/agents';
import {
  assistantMessage,
  functionCall,
  modelResponder,
  ScriptedModel,
} from '@openai/agents/testing';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { budgetTools } from '../src/adapters/openai-agents';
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

setTracingDisabled(true);

const orders = (more = {}) =>
  tool({
    name: 'orders',
    description: 'All orders.',
    parameters: z.object({}),
    execute: async () => ORDERS,
    ...more,
  });

/** `seen` gets what the model was shown of each tool result. */
function agentWith(tools, moves, more = {}) {
  const seen = [];
  const steps = moves.map((next, step) =>
    modelResponder(({ request: { input } }) => {
      const output = [input].flat().findLast(({ type }) => type === 'function_call_result')?.output;
      if (output) seen.push(output);
      const move = next([output].flat()[0]?.text);
      return [
        typeof move === 'string'
          ? assistantMessage(move)
          : functionCall(...move, { callId: `call_${step}` }),
      ];
    }),
  );
  return {
    seen,
    agent: new Agent({ name: 'agent', model: new ScriptedModel(steps), tools, ...more }),
  };
}

async function play(tools, moves, { context, ...more } = {}) {
  const { seen, agent } = agentWith(tools, moves, more);
  const result = await run(agent, 'Go.', { context });
  return { seen, result, text: result.finalOutput };
}

const STORY = [callOrders, askCount, answer];

it('gets from a large result to the answer, and the application gets the whole value', async () => {
  const customDataExtractor = ({ output }) => ({ count: output.length, last: output.at(-1) });
  const { seen, result, text } = await play(budgetTools([orders({ customDataExtractor })]), STORY);
  expect(text).toBe(ANSWER);
  expect(seen[0].text.length).toBeLessThan(1500);
  expect(result.newItems[1].customData).toEqual({ count: 5000, last: ORDERS.at(-1) });
});

it('does so in a streamed run', async () => {
  const stream = await run(agentWith(budgetTools([orders()]), STORY).agent, 'Go.', {
    stream: true,
  });
  await stream.completed;
  expect(stream.finalOutput).toBe(ANSWER);
});

it('takes "25" and null', async () => {
  expect((await play(budgetTools([orders()]), [callOrders, askLoosely, answer])).text).toContain(
    '25',
  );
});

it('bounds a thrown error', async () => {
  const tools = budgetTools([
    orders({
      execute: () => Promise.reject(new Error(LOG)),
      errorFunction: (_, error) => error.message,
    }),
  ]);
  const search = (view) => ['search_result', { ref: receiptOf(view).ref, pattern: 'line 2500' }];
  const { seen, text } = await play(tools, [callOrders, search, answer]);
  expect(seen[0].text.length).toBeLessThan(1500);
  expect(text).toContain('line 2500');
});

it.each([
  [
    'blocks',
    [
      { type: 'text', text: JSON.stringify(ORDERS) },
      { type: 'image', image: `data:image/png;base64,${PIXEL}` },
    ],
  ],
  ['an MCP result', MCP_RESULT],
])('bounds the text of %s, and passes the image', async (_, value) => {
  const { seen, text } = await play(budgetTools([orders({ execute: () => value })]), STORY);
  expect(text).toBe(ANSWER);
  expect(seen[0][1]).toEqual({ type: 'input_image', image: `data:image/png;base64,${PIXEL}` });
});

it.each(['file', 'text'])(
  'bounds records whose type is "%s", and keeps their fields',
  async (type) => {
    const records = ORDERS.map((order) => ({ type, file: true, ...order }));
    expect((await play(budgetTools([orders({ execute: () => records })]), STORY)).text).toBe(
      ANSWER,
    );
  },
);

it('bounds a tool with an output schema', async () => {
  const outputSchema = z.object({
    orders: z.array(z.object({ id: z.number(), total: z.number() })),
  });
  const tools = budgetTools([orders({ outputSchema, execute: () => ({ orders: ORDERS }) })]);
  const ask = (view) => ['query_result', { ref: receiptOf(view).ref, jq: '.orders | length' }];
  expect((await play(tools, [callOrders, ask, answer])).text).toBe('5000');
});

it('lets the tool’s own guardrail judge the whole value, before anything is stored', async () => {
  const onEvent = vi.fn();
  const guard = async ({ output }) => ({
    behavior:
      output.length === 5000 ? { type: 'rejectContent', message: 'Withheld.' } : { type: 'allow' },
  });
  const tools = budgetTools([orders({ outputGuardrails: [{ name: 'mine', run: guard }] })], {
    onEvent,
  });
  expect((await play(tools, [callOrders, repeat])).text).toBe('Withheld.');
  expect(onEvent).not.toHaveBeenCalled();
});

it('waits for an approval, also in a nested agent whose state was saved', async () => {
  const inner = agentWith(budgetTools([orders({ needsApproval: true })]), STORY, { name: 'inner' });
  const delegate = inner.agent.asTool({ toolName: 'delegate', toolDescription: 'Asks.' });
  const { agent } = agentWith(budgetTools([delegate]), [
    () => ['delegate', { input: 'Count.' }],
    repeat,
  ]);
  const state = await RunState.fromString(agent, (await run(agent, 'Go.')).state.toString());
  state.approve(state.getInterruptions()[0]);
  expect((await run(agent, state)).finalOutput).toBe(ANSWER);
});

it('gives the data to another agent with the same tool, and to an application that stops at it', async () => {
  const shared = orders();
  budgetTools([shared]);
  const tools = budgetTools([shared]);
  expect(shared.outputGuardrails).toHaveLength(1);
  expect((await play([shared], [callOrders, repeat])).text).toBe(JSON.stringify(ORDERS));
  const { text } = await play(tools, [callOrders], { toolUseBehavior: 'stop_on_first_tool' });
  expect(text).toBe(JSON.stringify(ORDERS));
});

it('takes the scope from the context', async () => {
  const tools = budgetTools([orders()], { scope: ({ user }) => user });
  const { text: view } = await play(tools, [callOrders, repeat], { context: { user: 'ann' } });
  const ask = (user) => play(tools, [() => askCount(view), repeat], { context: { user } });
  expect((await ask('ann')).text).toContain(`\n${ANSWER}`);
  expect((await ask('bob')).text).toMatch(/expired/);
});
