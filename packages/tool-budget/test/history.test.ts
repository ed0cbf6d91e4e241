import { createResultStore, storeResult } from '@x/result-store';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { boundHistory, createToolBudget, historyTools } from '../src';
import {
  ANSWER,
  bodyOf,
  bytesOf,
  JQ,
  LOG,
  MCP_RESULT,
  ORDERS,
  PIXEL,
  readWhole,
  receiptOf,
  rowsOf,
} from './support/story';

const json = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

/** One step in the form of OpenAI's Chat Completions. Each call is its tool, its result and its arguments. */
const step = (...calls) => [
  {
    role: 'assistant',
    tool_calls: calls.map(([name, , args = {}], id) => ({
      id: `c${id}`,
      type: 'function',
      function: { name, arguments: json(args) },
    })),
  },
  ...calls.map(([, result], id) => ({
    role: 'tool',
    tool_call_id: `c${id}`,
    content: json(result),
  })),
];
const resultsOf = (prompt) =>
  prompt.filter(({ role }) => role === 'tool').map(({ content }) => content);
const shown = async (messages, options?) => resultsOf(await boundHistory(messages, options));
const read = async (messages, tool, args, options?) =>
  (
    await historyTools(messages, options)
      .find(({ name }) => name === tool)
      .handler(args)
  ).text;
const whole = (messages, view, options?) =>
  readWhole((args) => read(messages, 'expand_result', args, options), receiptOf(view).ref);

/** Budgets with another TTL share no cached result, like those of another process. */
let ttlMs = 1e6;
const elsewhere = () => ({ ttlMs: ttlMs++ });
const MISS = /^No result in this conversation/;

describe('formats', () => {
  const text = json(ORDERS);
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PIXEL } };
  const marker = { cache_control: { type: 'ephemeral' } };
  const anthropic = (content, call = {}) => [
    {
      role: 'assistant',
      content: [
        { type: 'thinking', thinking: LOG },
        { type: 'tool_use', id: 'a', name: 'orders', input: { LOG }, ...call },
      ],
    },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content, is_error: true }] },
  ];
  const responses = [
    { type: 'function_call', call_id: 'a', name: 'orders', arguments: '{}' },
    { type: 'function_call_output', call_id: 'a', output: text },
  ];
  const shell = [
    { type: 'shell_call', call_id: 'a' },
    {
      type: 'shell_call_output',
      call_id: 'a',
      output: [{ stdout: text, stderr: '', outcome: {} }],
    },
  ];

  it.each([
    ['Chat Completions', step(['orders', text]), (last) => last.content],
    ['Responses', responses, (last) => last.output],
    ['a shell in Responses', shell, (last) => last.output[0].stdout],
    ['Anthropic', anthropic(text), (last) => last.content[0].content],
    [
      'Anthropic’s blocks',
      anthropic([{ type: 'text', text, ...marker }, image]),
      (last) => last.content[0].content[0].text,
    ],
  ])('replaces only the text of a result in %s', async (_, messages, textIn) => {
    const before = json(messages);
    const prompt = await boundHistory(messages);
    const view = textIn(prompt[1]);
    expect(json(messages)).toBe(before);
    expect(prompt[0]).toBe(messages[0]);
    expect(json(prompt)).toBe(before.replace(JSON.stringify(text), () => JSON.stringify(view)));
    expect(bodyOf(await read(messages, 'query_result', { ref: receiptOf(view).ref, jq: JQ }))).toBe(
      ANSWER,
    );
  });

  it('gives the model’s program its data', async () => {
    const messages = anthropic(text, { caller: { type: 'code_execution_20260120', tool_id: 'p' } });
    expect(await boundHistory(messages)).toEqual(messages);
  });

  it('says so if it cannot show the image in the JSON of an MCP result', async () => {
    const [view] = await shown(step(['orders', MCP_RESULT]));
    expect(receiptOf(view)).toMatchObject({ total: 5000, media_not_shown: 1 });
  });

  it.each([{ stepBytes: 10 }, { historyBytes: 'much' }, { scope: '' }])('refuses %j', (options) =>
    expect(boundHistory([], options)).rejects.toMatchObject({ code: 'INVALID_CONFIG' }),
  );
});

it('keeps each step within its budget, loses nothing, and never changes an earlier step', () => {
  const sizes = fc.array(fc.oneof(fc.nat(1500), fc.nat(9000)), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(
    fc.array(sizes, { minLength: 1, maxLength: 3 }),
    fc.integer({ min: 2000, max: 20_000 }),
    async (steps, stepBytes) => {
      const options = { stepBytes, maxBytes: 4000 };
      const messages = [];
      let before = [];
      for (const own of steps) {
        const results = own.map((bytes, n) =>
          json(n % 2 ? rowsOf(n, bytes) : 'é😀 word\n'.repeat(bytes / 12)),
        );
        messages.push(...step(...results.map((result) => ['rows', result])));
        const all = await shown(messages, options);
        const views = all.slice(before.length);
        expect(all.slice(0, before.length)).toEqual(before);
        expect(bytesOf(views)).toBeLessThanOrEqual(stepBytes);
        for (const [index, view] of views.entries()) {
          expect(bytesOf([view])).toBeLessThanOrEqual(4000);
          if (view !== results[index])
            expect(await whole(messages, view, options)).toBe(results[index]);
        }
        before = all;
      }
    },
  );
  return fc.assert(property, { numRuns: 25 });
});

describe('stepBytes', () => {
  it('shortens the largest first, and no more than it must', async () => {
    const results = [rowsOf(0, 5000), rowsOf(1, 7900), rowsOf(2, 5000)].map(json);
    const views = await shown(step(...results.map((result) => ['rows', result])), {
      stepBytes: 15_000,
    });
    expect(views.map((view, index) => view === results[index])).toEqual([true, false, true]);
  });

  it('yields below stubs, and for what is secret, exempt, too large or a reading tool’s reply', async () => {
    const rows = json(rowsOf(0, 7000));
    const marked = json({
      content: [{ type: 'text', text: rows.slice(0, 3000) }],
      _meta: { 'mcp-budget/secret': true },
    });
    const options = {
      stepBytes: 1024,
      secretTools: ['vault'],
      exemptTools: ['raw'],
      limits: { maxResultBytes: 20_000 },
    };
    const messages = step(
      ['vault', rows],
      ['raw', rows],
      ['expand_result', LOG],
      ['rows', marked],
      ['rows', 'ok'],
      ['rows', LOG],
      ['rows', rows],
    );
    const views = await shown(messages, options);
    expect(views.slice(0, 5)).toEqual([rows, rows, LOG, marked, 'ok']);
    expect(receiptOf(views[5]).ref).toBeNull();
    expect(JSON.parse(views[6])).toMatchObject({
      bytes: rows.length,
      starts: expect.stringContaining('"id":1000'),
    });
  });
});

describe('historyBytes', () => {
  async function chat(turns, resultOf, options) {
    const messages = [];
    let [before, changes, mostBytes] = [[], 0, 0];
    for (let turn = 0; turn < turns; turn++) {
      messages.push({ role: 'user', content: 'More.' }, ...step(['rows', resultOf(turn)]));
      const views = await shown(messages, options);
      if (before.some((view, index) => view !== views[index])) changes++;
      mostBytes = Math.max(mostBytes, bytesOf(views.slice(0, -2)));
      before = views;
      messages.push({ role: 'assistant', content: 'Here.' });
    }
    return { messages, views: before, changes, mostBytes };
  }

  it.each([
    ['just under the budget', (turn) => rowsOf(turn, 7500)],
    ['of mixed sizes', (turn) => rowsOf(turn, [6000, 300, 40_000, 7900][turn % 4])],
  ])('holds 80 turns of results %s, folds seldom, and reads every one', async (_, resultOf) => {
    const options = { historyBytes: 100_000 };
    const { messages, views, changes, mostBytes } = await chat(80, resultOf, options);
    expect(mostBytes).toBeLessThanOrEqual(100_000);
    expect(changes).toBeGreaterThan(0);
    expect(changes).toBeLessThanOrEqual(12);
    for (const [turn, view] of views.entries()) {
      const result = json(resultOf(turn));
      if (view !== result) expect(await whole(messages, view, options)).toBe(result);
    }
  });

  it('does not fold at every step once the stubs alone are over it', async () => {
    const { changes, views } = await chat(120, (turn) => rowsOf(turn, 500), { historyBytes: 8000 });
    expect(changes).toBeLessThan(40);
    expect(views.slice(-2)).toEqual([118, 119].map((turn) => json(rowsOf(turn, 500))));
  });
});

describe('refs', () => {
  async function queried(jq, source = ORDERS) {
    const messages = step(['orders', source]);
    const args = { ref: receiptOf((await shown(messages))[0]).ref, jq };
    const reply = await read(messages, 'query_result', args);
    return {
      messages,
      args,
      reply,
      query: step(['query_result', reply, args]),
      ref: receiptOf(reply).ref,
    };
  }

  it('tell results apart whose calls have one id, or none', async () => {
    const messages = [1, 2].flatMap((n) => step(['rows', rowsOf(n, 9000)]));
    messages.push({ role: 'tool', content: LOG });
    const views = await shown(messages);
    expect(await Promise.all(views.map((view) => whole(messages, view, elsewhere())))).toEqual(
      resultsOf(messages),
    );
  });

  it('of structured content work in another process', async () => {
    const messages = step([
      'orders',
      { content: [{ type: 'text', text: LOG }], structuredContent: { rows: ORDERS } },
    ]);
    const { structured_ref: ref } = receiptOf((await shown(messages))[0]);
    expect(
      bodyOf(await read(messages, 'query_result', { ref, jq: '.rows | length' }, elsewhere())),
    ).toBe('5000');
  });

  it('of a query on a query work in another process', async () => {
    const { messages, query, ref } = await queried('map(.id)');
    messages.push(...query);
    const args = { ref, jq: 'map(. + 1)' };
    const reply = await read(messages, 'query_result', args);
    messages.push(...step(['query_result', reply, args]));
    const last = { ref: receiptOf(reply).ref, jq: 'max' };
    expect(bodyOf(await read(messages, 'query_result', last, elsewhere()))).toBe('5000');
  });

  it('of a query end if it gives another output when it is run again', async () => {
    const { messages, query, ref } = await queried('now');
    expect(await read([...messages, ...query], 'expand_result', { ref })).not.toMatch(MISS);
    expect(await read([...messages, ...query], 'expand_result', { ref }, elsewhere())).toMatch(
      MISS,
    );
  });

  it('end when the result is trimmed away, though it is still cached', async () => {
    const { query, args, ref } = await queried('map(.id)');
    expect(await read(query, 'expand_result', { ref: args.ref })).toMatch(MISS);
    expect(await read(query, 'expand_result', { ref })).toMatch(MISS);
  });

  it('of another conversation’s query are not opened by a copy of its reply', async () => {
    const theirs = await queried('map(.id)');
    const own = await queried('map(.id)', rowsOf(0, 9000));
    const messages = [...own.messages, ...step(['query_result', theirs.reply, own.args])];
    expect(await read(messages, 'expand_result', { ref: theirs.ref })).toMatch(MISS);
  });

  it('that were made elsewhere are looked up in the scope’s store', async () => {
    const store = createResultStore();
    const { ref } = (await createToolBudget({ store }).bound('orders', ORDERS, { scope: 'ann' }))
      .receipt;
    const ask = (scope) => read([], 'query_result', { ref, jq: JQ }, { store, scope });
    expect(bodyOf(await ask('ann'))).toBe(ANSWER);
    expect(await ask('bob')).toMatch(MISS);
  });

  it('need no store', async () => {
    const fail = vi.fn(() => Promise.reject(new Error('Down.')));
    const options = { store: { scope: () => ({ openEntry: fail, saveEntry: fail }) } };
    const messages = step(['orders', ORDERS]);
    expect(await whole(messages, (await shown(messages, options))[0], options)).toBe(json(ORDERS));
    expect(fail).not.toHaveBeenCalled();
  });

  it('of a page from storeResult say that it is only a page', async () => {
    const page = storeResult(
      'rows',
      rowsOf(0, 900).map((row) => ({ ...row, text: LOG.slice(0, 900) })),
    );
    const [view] = await shown(step(['rows', page]));
    expect(receiptOf(view).note).toContain('one page');
    expect(view).toContain(page.ref);
  });
});

it('holds no more memory for more conversations', async () => {
  const heldAfter = async (from, to) => {
    for (let n = from; n < to; n++)
      await boundHistory(step(['log', `${n} ${'word '.repeat(20_000)}`]));
    globalThis.gc();
    await new Promise(setImmediate);
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const full = await heldAfter(0, 300);
  // These 300 results have 30 MB. Only their views are added, to a cache that has a bound of its own.
  expect((await heldAfter(300, 600)) - full).toBeLessThan(5e6);
});

it.each([
  ['a text', (text) => text, (message, text) => Object.assign(message, { content: text })],
  [
    'a block',
    (text) => [{ type: 'text', text }],
    (message, text) => Object.assign(message.content[0], { text }),
  ],
])('ends the ref of %s that was redacted in place, at the same length', async (_, wrap, change) => {
  const text = 'the password is hunter2\n'.repeat(1000);
  const message = { role: 'tool', tool_call_id: 'c0', content: wrap(text) };
  const viewOf = async () => json((await shown([message]))[0]);
  const [ref] = (await viewOf()).match(/res_[\w-]+/);
  expect(await read([message], 'expand_result', { ref })).toContain('hunter2');

  change(message, text.replaceAll('hunter2', '*******'));
  expect(await viewOf()).not.toContain('hunter2');
  expect(await read([message], 'expand_result', { ref })).toMatch(MISS);
});
