import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { storeResult } from '@x/result-store';
import { describe, expect, it, vi } from 'vitest';
import { withBudget } from '../src/adapters/ai-sdk';
import { budgetMiddleware } from '../src/adapters/langchain';
import { budgetRunner } from '../src/adapters/openai-agents';
import { frameworksWith } from './support/frameworks.mjs';
import {
  ANSWER,
  answer,
  askCount,
  askLoosely,
  bodyOf,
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
  rowsOf,
} from './support/story';

const frameworks = Object.entries(frameworksWith({ withBudget, budgetMiddleware, budgetRunner }));
const tools = { orders: () => ORDERS };
const STORY = [callOrders, askCount, answer];
const callRows = (from: number, count: number) => () =>
  Array.from({ length: count }, (_, index) => ['rows', { n: from + index }]);

/** Without what differs between any two runs: random ids, times and stacks. */
function comparable(value: unknown): string {
  const varying = /^(?:id|callId|timestamp|performance|trace|currentAgentSpan|responseId|stack)$/;
  return JSON.stringify(value, (key, field) => {
    if (varying.test(key) && typeof field !== 'number') return undefined;
    return field instanceof Error ? String(field) : field;
  });
}

describe.each(frameworks)('%s', (framework, turn) => {
  it.each([false, true])(
    'gets from a large result to the answer (streaming: %s)',
    async (stream) => {
      const { requests, text } = await turn({ tools, moves: STORY, stream });
      expect(text).toBe(ANSWER);
      expect(requests[0].tools).toEqual(['orders', ...READERS]);
      expect(bytesOf(requests[1].results)).toBeLessThanOrEqual(8000);
    },
  );

  it('reads a text of 30 KB in one call, unless maxBytes was set', async () => {
    const text = LOG.slice(0, LOG.lastIndexOf('\n', 30_000));
    const follow = (view) => [receiptOf(view).next.tool, receiptOf(view).next.arguments];
    const story = { tools: { orders: () => text }, moves: [callOrders, follow, repeat] };
    const page = (await turn(story)).text;
    expect(receiptOf(page)).not.toHaveProperty('next');
    expect(text.endsWith(bodyOf(page))).toBe(true);
    const held = await turn({ ...story, options: { maxBytes: 8000 } });
    expect(bytesOf([held.text])).toBeLessThanOrEqual(8000);
  });

  it.each([false, true])('changes nothing but the request (streaming: %s)', async (stream) => {
    const own = {
      ...tools,
      small: () => ({ at: new Date(0) }),
      mcp: () => MCP_RESULT,
      broken: () => Promise.reject(new Error(LOG)),
    };
    const moves = [
      callOrders,
      () => [
        ['small', {}],
        ['mcp', {}],
        ['broken', {}],
      ],
      done,
    ];
    const { requests, saved, ...ours } = await turn({ tools: own, moves, stream });
    const {
      requests: plainRequests,
      saved: plainSaved,
      ...plain
    } = await turn({ tools: own, moves, stream, options: null });
    expect(comparable(ours)).toBe(comparable(plain));
    expect(comparable(JSON.parse(saved))).toBe(comparable(JSON.parse(plainSaved)));
    expect(saved).toContain('line 2500');
    expect(bytesOf(requests[2].results)).toBeLessThan(bytesOf(plainRequests[2].results) / 10);
    expect(requests[2].results[1]).toBe(plainRequests[2].results[1]);
  });

  it('takes "25" and null', async () => {
    expect((await turn({ tools, moves: [callOrders, askLoosely, answer] })).text).toContain('25');
  });

  it('bounds an error, which can then be searched', async () => {
    const search = (view) => ['search_result', { ref: receiptOf(view).ref, pattern: 'line 2500' }];
    const orders = () => Promise.reject(new Error(LOG));
    const { requests, text } = await turn({
      tools: { orders },
      moves: [callOrders, search, answer],
    });
    expect(bytesOf(requests[1].results)).toBeLessThanOrEqual(8000);
    expect(text).toContain('line 2500');
  });

  it('takes an MCP result for its data, and passes its image', async () => {
    const { requests, text } = await turn({ tools: { orders: () => MCP_RESULT }, moves: STORY });
    expect(text).toBe(ANSWER);
    expect(requests[1].results[0]).not.toContain(PIXEL.slice(0, 100));
    expect(JSON.stringify(requests[1].prompt)).toContain(PIXEL);
  });

  it('answers a ref only in its own conversation, and does not advise a second call', async () => {
    const { text: view, saved } = await turn({ tools, moves: [callOrders, repeat] });
    const moves = [() => askCount(view), repeat];
    expect(bodyOf((await turn({ tools, moves, saved })).text)).toBe(ANSWER);
    const { text } = await turn({ tools, moves });
    expect(text).toMatch(/^No result in this conversation/);
    expect(text).not.toMatch(/again/);
  });

  it('keeps conversations apart that run at once with the same call ids', async () => {
    const count = (view) => ['query_result', { ref: receiptOf(view).ref, jq: '.[0].of' }];
    const runs = [1, 2, 3].map((n) =>
      turn({ tools: { orders: () => rowsOf(n, 9000) }, moves: [callOrders, count, answer] }),
    );
    expect((await Promise.all(runs)).map(({ text }) => text)).toEqual(['1001', '1002', '1003']);
  });

  it('fits thirty parallel results of 7 KB into the budget of one step', async () => {
    const ask = (_, all) => ['query_result', { ref: receiptOf(all[7]).ref, jq: '.[0].of' }];
    const rows = ({ n }) => rowsOf(n, 7000);
    const { requests, text } = await turn({
      tools: { rows },
      moves: [callRows(0, 30), ask, answer],
    });
    expect(requests[1].results).toHaveLength(30);
    expect(bytesOf(requests[1].results)).toBeLessThanOrEqual(32_000);
    expect(text).toBe('1007');
  });

  it('gives a secret no ref, leaves an exempt tool alone, and reports each result once', async () => {
    const onEvent = vi.fn();
    const own = { ...tools, vault: () => LOG, raw: () => LOG };
    const options = { secretTools: ['vault'], exemptTools: ['raw'], onEvent };
    const moves = [callOrders, () => ['vault', {}], () => ['raw', {}], done];
    const { requests, saved } = await turn({ tools: own, moves, options });
    await turn({ tools: own, moves: [done], options, saved });
    const [, secret, exempt] = requests[3].results;
    expect([receiptOf(secret).ref, exempt]).toEqual([null, LOG]);
    expect(onEvent.mock.calls.map(([{ type, tool }]) => `${type} ${tool}`)).toEqual([
      'stored orders',
      'bounded orders',
      'not_kept vault',
      'bounded vault',
    ]);
  });

  it('reads the ref that a tool got from storeResult', async () => {
    const orders = () => storeResult('orders', ORDERS);
    const ask = (page) => ['query_result', { ref: JSON.parse(page).ref, jq: 'length' }];
    expect((await turn({ tools: { orders }, moves: [callOrders, ask, answer] })).text).toBe('5000');
  });

  it('resumes a chat of 300 large results in another process a day later', async () => {
    const rows = ({ n }) => rowsOf(n, 9000);
    const moves = [...Array.from({ length: 10 }, (_, step) => callRows(30 * step, 30)), done];
    const { requests, saved } = await turn({ tools: { rows }, moves });
    const { prompt, results } = requests.at(-1);
    expect(results).toHaveLength(300);

    const script = fileURLToPath(new URL('support/resume.mjs', import.meta.url));
    const resuming = promisify(execFile)(process.execPath, [script], { maxBuffer: 1e8 });
    const query = { ref: receiptOf(results[0]).ref, jq: 'length' };
    resuming.child.stdin.end(JSON.stringify({ framework, saved, query }));
    const resumed = JSON.parse((await resuming).stdout);
    expect(JSON.stringify(resumed.prompt.slice(0, prompt.length))).toBe(JSON.stringify(prompt));
    expect(bodyOf(resumed.reply)).toBe('180');
  }, 180_000);

  it('folds old results under historyBytes, and reads them', async () => {
    const rows = ({ n }) => rowsOf(n, 3000);
    const ask = (_, [first]) => ['query_result', { ref: receiptOf(first).ref, jq: 'length' }];
    const moves = [...Array.from({ length: 12 }, (_, n) => callRows(n, 1)), ask, answer];
    const { requests, text } = await turn({
      tools: { rows },
      moves,
      options: { historyBytes: 16_000 },
    });
    expect(Math.max(...requests.map(({ results }) => bytesOf(results)))).toBeLessThanOrEqual(
      16_000,
    );
    expect(text).toBe('60');
  });
});
