import {
  Agent,
  handoff,
  MemorySession,
  Runner,
  RunState,
  shellTool,
  tool,
  toolNamespace,
} from '@openai/agents';
import { backgroundResult, isBackgroundResult } from '@openai/agents/realtime';
import { createResultStore } from '@x/result-store';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { budgetRunner } from '../src/adapters/openai-agents';
import { openaiModel } from './support/frameworks.mjs';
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

const orders = (more = {}) =>
  tool({
    name: 'orders',
    description: 'All orders.',
    parameters: z.object({}),
    execute: async () => ORDERS,
    ...more,
  });

function agentWith(tools, moves, more = {}) {
  const { model, requests } = openaiModel(moves);
  return { requests, model, agent: new Agent({ name: 'agent', model, tools, ...more }) };
}

async function play(tools, moves, more = {}, options = {}, runOptions = {}) {
  const { requests, agent } = agentWith(tools, moves, more);
  const result = await budgetRunner(agent, options).run(agent, 'Go.', runOptions);
  return {
    requests,
    result,
    text: result.interruptions.length > 0 ? undefined : result.finalOutput,
  };
}

const STORY = [callOrders, askCount, answer];
const WHOLE = JSON.stringify(ORDERS);

it('bounds the tools of mcpServers', async () => {
  const server = {
    name: 'shop',
    listTools: async () => [{ name: 'orders', inputSchema: { type: 'object', properties: {} } }],
    callTool: async () => [{ type: 'text', text: WHOLE }],
  };
  expect((await play([], STORY, { mcpServers: [server] })).text).toBe(ANSWER);
});

it('bounds a model that is named, or that is the runner’s', async () => {
  const modelProvider = { getModel: vi.fn(() => named.model) };
  const named = openaiModel(STORY);
  expect(
    (await play([orders()], [], { model: 'mine' }, { runConfig: { modelProvider } })).text,
  ).toBe(ANSWER);
  expect(modelProvider.getModel).toHaveBeenCalledWith('mine');
  const runConfig = { model: openaiModel(STORY).model };
  expect((await play([orders()], [], { model: undefined }, { runConfig })).text).toBe(ANSWER);
});

it.each([
  ['an agent', (agent) => agent],
  ['a handoff', handoff],
])('gives the tools to %s that takes over', async (_, wrap) => {
  const next = agentWith([], [(_, [view]) => askCount(view), answer], { name: 'next' });
  const { text } = await play([orders()], [callOrders, () => ['transfer_to_next', {}]], {
    handoffs: [wrap(next.agent)],
  });
  expect(next.requests[0].tools).toEqual(READERS);
  expect(text).toBe(ANSWER);
});

describe('an agent that is a tool', () => {
  const MOVES = [() => ['delegate', { input: 'Count.' }], repeat];
  const asTool = (agent) => agent.asTool({ toolName: 'delegate', toolDescription: 'Asks.' });

  it('is bounded, also after its state was saved for an approval', async () => {
    const inner = agentWith([orders({ needsApproval: true })], STORY, { name: 'inner' }).agent;
    const { agent } = agentWith([asTool(inner)], MOVES);
    const runner = budgetRunner([agent, inner]);
    const state = await RunState.fromString(
      agent,
      (await runner.run(agent, 'Go.')).state.toString(),
    );
    state.approve(state.getInterruptions()[0]);
    expect((await runner.run(agent, state)).finalOutput).toBe(ANSWER);
  });

  it('gets whole results if it was not named, and onError says so', async () => {
    const onError = vi.fn();
    const { model, requests } = openaiModel([callOrders, done]);
    const inner = new Agent({ name: 'inner', model: 'mine', tools: [orders()] });
    await play(
      [asTool(inner)],
      MOVES,
      {},
      { onError, runConfig: { modelProvider: { getModel: () => model } } },
    );
    expect(requests[1].results).toEqual([WHOLE]);
    expect(onError.mock.calls).toMatchObject([[{ message: expect.stringContaining('asTool') }]]);
  });
});

it('reads its refs from a saved state, with nothing cached', async () => {
  const tools = [orders(), orders({ name: 'wait', needsApproval: true, execute: () => 'Yes.' })];
  const both = (view) => [['wait', {}], askCount(view)];
  const { result } = await play(tools, [callOrders, both], {}, { ttlMs: 1e6 });
  const { agent } = agentWith(tools, [(_, [view]) => askCount(view), answer]);
  const runner = budgetRunner(agent, { ttlMs: 2e6 });
  const state = await RunState.fromString(agent, result.state.toString());
  state.approve(state.getInterruptions()[0]);
  expect((await runner.run(agent, state)).finalOutput).toBe(ANSWER);
});

it('passes an image beside the view, and can save that state', async () => {
  const image = `data:image/png;base64,${PIXEL}`;
  const execute = () => [
    { type: 'text', text: WHOLE },
    { type: 'image', image },
  ];
  const { requests, result, text } = await play([orders({ execute })], STORY);
  expect(text).toBe(ANSWER);
  expect(requests[1].outputs[0][1]).toEqual({ type: 'input_image', image });
  expect(result.state.toString()).toContain(PIXEL);
});

it('leaves a session whole, also the results in a run’s input', async () => {
  const { result } = await play([orders()], [callOrders, done]);
  const { agent } = agentWith([], [askCount, answer]);
  const session = new MemorySession();
  expect((await budgetRunner(agent).run(agent, result.history, { session })).finalOutput).toBe(
    ANSWER,
  );
  expect(JSON.stringify(await session.getItems())).toContain(JSON.stringify(WHOLE));
});

describe.each([
  ['stop_on_first_tool', 'stop_on_first_tool'],
  ['stopAtToolNames', { stopAtToolNames: ['orders'] }],
  [
    'a function',
    (_, [{ output }]) => ({ isFinalOutput: true, finalOutput: JSON.stringify(output) }),
  ],
])('with %s as toolUseBehavior', (_, toolUseBehavior) => {
  it('answers with the data, bounds it in the next turn, and does not stop at a reading tool', async () => {
    const { agent } = agentWith([orders()], STORY, { toolUseBehavior });
    const runner = budgetRunner(agent);
    const { finalOutput, history } = await runner.run(agent, 'Go.');
    expect(finalOutput).toBe(WHOLE);
    expect(
      (await runner.run(agent, [...history, { role: 'user', content: 'Count.' }])).finalOutput,
    ).toBe(ANSWER);
  });
});

it('knows a tool by its name with or without its namespace', async () => {
  const tools = toolNamespace({ name: 'shop', description: 'The shop.', tools: [orders()] });
  const call = () => ['orders', {}, { namespace: 'shop' }];
  for (const name of ['shop.orders', 'orders']) {
    const { text } = await play(tools, [call, repeat], {}, { secretTools: [name] });
    expect(receiptOf(text).ref).toBeNull();
  }
  const toolUseBehavior = { stopAtToolNames: ['shop.orders'] };
  expect((await play(tools, [call], { toolUseBehavior })).text).toBe(WHOLE);
});

it('goes by each runner’s own options where they share an agent, and leaves a plain runner’s results whole', async () => {
  const store = createResultStore();
  const scope = vi.spyOn(store, 'scope');
  const { agent } = agentWith([orders()], Array(3).fill([callOrders, repeat]).flat());
  const [open, secret] = [
    budgetRunner(agent, { store }),
    budgetRunner(agent, { store, secretTools: ['orders'] }),
  ];
  expect(receiptOf((await secret.run(agent, 'Go.')).finalOutput).ref).toBeNull();
  expect(scope).not.toHaveBeenCalled();
  expect(receiptOf((await open.run(agent, 'Go.')).finalOutput).ref).toMatch(/^res_/);
  expect((await new Runner().run(agent, 'Go.')).finalOutput).toBe(WHOLE);
  expect(agent.tools).toHaveLength(4);
});

it('leaves a tool’s own value alone, such as a background result', async () => {
  const { result } = await play(
    [orders({ execute: () => backgroundResult(ORDERS) })],
    [callOrders, done],
  );
  expect(isBackgroundResult(result.newItems[1].output)).toBe(true);
});

it('bounds a tool with an output schema, unless a program called it', async () => {
  const own = {
    outputSchema: z.object({ orders: z.array(z.object({ id: z.number(), total: z.number() })) }),
    execute: () => ({ orders: ORDERS }),
  };
  const { requests, text } = await play([orders(own)], [callOrders, repeat]);
  expect(receiptOf(text).ref).toMatch(/^res_/);
  expect(requests[1].request.tools[0].outputSchema).toBeUndefined();

  const call = {
    callId: 'c',
    name: 'orders',
    status: 'completed',
    caller: { type: 'program', callerId: 'p' },
  };
  const { agent } = agentWith([], [repeat]);
  const input = [
    { type: 'program', callId: 'p', code: 'orders()', fingerprint: 'f' },
    { ...call, type: 'function_call', arguments: '{}' },
    { ...call, type: 'function_call_result', output: { type: 'text', text: WHOLE } },
  ];
  expect((await budgetRunner(agent).run(agent, input)).finalOutput).toBe(WHOLE);
});

it('bounds what a shell printed', async () => {
  const shell = {
    run: async () => ({
      output: [{ stdout: WHOLE, stderr: '', outcome: { type: 'exit', exitCode: 0 } }],
    }),
  };
  const call = () => [
    'shell',
    {},
    { type: 'shell_call', callId: 'sh', action: { commands: ['cat orders'] } },
  ];
  const { agent, requests } = agentWith(
    [shellTool({ shell })],
    [call, () => askCount(requests[1].prompt.at(-1).output[0].stdout), answer],
  );
  expect((await budgetRunner(agent).run(agent, 'Go.')).finalOutput).toBe(ANSWER);
});

describe('where the provider keeps the history', () => {
  it('reads results and the outputs of queries from the store, as their owner', async () => {
    const options = { store: createResultStore(), scope: 'ann' };
    const ids = (view) => ['query_result', { ref: receiptOf(view).ref, jq: 'map(.id)' }];
    const { requests } = await play([orders()], [callOrders, ids, done], {}, options);
    const [view, reply] = requests[2].results;
    const ask = async (move, more = {}) =>
      (
        await play(
          [],
          [() => move, repeat],
          {},
          { ...options, ...more },
          { previousResponseId: 'resp_1' },
        )
      ).text;
    expect(answer(await ask(askCount(view)))).toBe(ANSWER);
    expect(answer(await ask(['query_result', { ref: receiptOf(reply).ref, jq: 'max' }]))).toBe(
      '4999',
    );
    expect(await ask(askCount(view), { scope: 'bob' })).toMatch(/^No result/);
  });

  it('keeps a ref to its conversationId', async () => {
    const { text: view } = await play(
      [orders()],
      [callOrders, repeat],
      {},
      {},
      { conversationId: 'one' },
    );
    const ask = async (conversationId) =>
      (await play([], [() => askCount(view), repeat], {}, {}, { conversationId })).text;
    expect(answer(await ask('one'))).toBe(ANSWER);
    expect(await ask('two')).toMatch(/^No result/);
  });
});

it.each(['big-', 'big.'])('refuses the prefix %s, which the SDK would rename', (toolPrefix) => {
  expect(() => budgetRunner(agentWith([], []).agent, { toolPrefix })).toThrow(/toolPrefix/);
});
