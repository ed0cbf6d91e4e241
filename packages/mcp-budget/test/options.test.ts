import { LargeAnswerStore } from '@x/large-answer-store';
import { createResultStore } from '@x/result-store';
import { describe, expect, it } from 'vitest';
import { markSecret, withBudget } from '../src';
import { bodyOf, bytesOf, LOG, range, readRaw, receiptOf, says, textOf } from './support/replies';
import { servers } from './support/servers.mjs';
import { budgeted, givingServer, inMemory } from './support/sessions';

const INVALID_CONFIG = expect.objectContaining({ code: 'INVALID_CONFIG' });

describe('a secret', () => {
  it.each([
    ['tool', { secretTools: ['other', 'g?v*'] }, says(LOG)],
    ['result', {}, markSecret(says(LOG))],
    [
      'result with structure',
      {},
      markSecret({ ...says(LOG), structuredContent: { a: range(5000) } }),
    ],
  ])('%s is not stored, and its view uses the whole budget', async (_, options, result) => {
    const store = createResultStore();
    const reply = await (await budgeted({ ...options, store })).give(result);
    expect(receiptOf(reply)).toMatchObject({ ref: null, note: expect.stringContaining('secret') });
    expect(receiptOf(reply)).not.toHaveProperty('next');
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
    expect(bytesOf(reply)).toBeGreaterThan(7000);
    expect(store.scope('anonymous').size).toBe(0);
  });

  it("tool's thrown error is not stored either", async () => {
    const { call } = await inMemory(
      withBudget(servers['SDK 1 Server'](), { secretTools: ['fail'] }),
    );
    await expect(call('fail', { message: LOG })).rejects.toThrow('{"ref":null');
  });

  it('mark keeps other _meta and leaves its argument alone', () => {
    const result = Object.freeze({ ...says('a'), _meta: Object.freeze({ trace: 7 }) });
    expect(markSecret(result)._meta).toEqual({ trace: 7, 'mcp-budget/secret': true });
  });
});

it('passes exempt tools untouched, matching whole names and only * and ? as wildcards', async () => {
  const { call } = await budgeted({ exemptTools: ['raw.*'] });
  const isExempt = async (name) => textOf(await call(name, { result: says(LOG) })) === LOG;
  expect(await Promise.all(['raw.log', 'rawlog', 'draw.log'].map(isExempt))).toEqual([
    true,
    false,
    false,
  ]);
});

describe('the default store', () => {
  it('belongs to the process, not to one server', async () => {
    const { ref } = receiptOf(await (await budgeted()).give(says(LOG)));
    expect(await readRaw(await budgeted(), ref)).toBe(LOG);
  });

  it('keeps 256 results', async () => {
    const { give, call } = await budgeted({ maxBytes: 1024, scope: () => 'many' });
    const refs = [];
    for (const _ of range(257)) refs.push(receiptOf(await give(says('x'.repeat(1024)))).ref);
    expect((await call('expand_result', { ref: refs[0] })).isError).toBe(true);
    expect((await call('expand_result', { ref: refs[1] })).isError).toBeUndefined();
  });

  it('answers an expired ref as it answers an unknown one', async () => {
    const { give, call } = await budgeted({ ttlMs: 1 });
    const { ref } = receiptOf(await give(says(LOG)));
    const unknown = await call('expand_result', { ref: 'res_unknown' });
    await expect.poll(() => call('expand_result', { ref })).toEqual(unknown);
  });

  it('refuses a result over its limit with a note, and gives no ref to a part of it', async () => {
    const { give } = await budgeted({ limits: { maxResultBytes: 20_000 } });
    const reply = await give({ ...says(LOG), structuredContent: { lines: 5000 } });
    expect(reply.isError).toBeUndefined();
    expect(receiptOf(reply)).toMatchObject({
      ref: null,
      note: expect.stringContaining('too large'),
    });
    expect(receiptOf(reply)).not.toHaveProperty('structured_ref');
  });
});

it("serves the refs and keys of the server's own stores, by scope", async () => {
  const results = createResultStore();
  const answers = new LargeAnswerStore();
  const ownStores = (scope) => [results.scope(scope), answers];
  const session = await budgeted({ ownStores, scope: () => 'alice' });
  const refOf = (scope) => results.scope(scope).storeResult('numbers', range(50)).ref;

  const sum = (ref) => session.call('query_result', { ref, jq: 'add' });
  expect(bodyOf(await sum(refOf('alice')))).toBe('1225');
  expect((await sum(refOf('bob'))).isError).toBe(true);
  expect(await readRaw(session, answers.storeAnswer(LOG).key)).toBe(LOG);
});

describe('withBudget refuses', () => {
  it.each([
    { maxBytes: 1023 },
    { maxBytes: Number.NaN },
    { maxBytes: Infinity },
    { maxBytes: '8000' },
    { previewBytes: 767 },
    { ttlMs: -1 },
    { limits: { maxEntries: Number.NaN } },
    { store: {} },
    { store: createResultStore(), ttlMs: 1000 },
    { ownStores: [] },
    { scope: '' },
    { scope: 7 },
    { readingTools: 'no' },
    { acceptRefs: 'write_file' },
    { onEvent: true },
    { onError: true },
    { boundScripts: 'yes' },
    { secretTools: 'login' },
    { exemptTools: [/a/] },
    { toolPrefix: 'a b' },
    { toolPrefix: null },
    { toolPrefix: 'p'.repeat(33) },
  ])('the options %o', (options) => {
    expect(() => withBudget(givingServer(), options)).toThrow(INVALID_CONFIG);
  });

  it('a server that is wrapped, is connected, or is none', async () => {
    const connected = givingServer();
    await inMemory(connected);
    const unboundable = [{ connect: async () => {} }, { server: { connect: async () => {} } }];
    for (const server of [withBudget(givingServer()), connected, {}, undefined, ...unboundable]) {
      expect(() => withBudget(server)).toThrow(INVALID_CONFIG);
    }
  });
});
