import { Entry, encodeText } from '@x/budget-core';
import { anyText, sizeOf } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { createAsyncAnswerStore } from '../src';

const LONG = `${'Checked one more file.\n'.repeat(200)}Verdict: safe.`;
const withCode = (code: string) => expect.objectContaining({ code });

/** Two replicas on a backend that has no quota. */
function setUp(options = {}) {
  const records = new Map();
  const find = (scope, ref) => records.get(JSON.stringify([scope, ref]));
  const backend = {
    save: vi.fn(async (scope, ref, record) => {
      records.set(JSON.stringify([scope, ref]), record);
      return 0;
    }),
    readHead: vi.fn(async (scope, ref) => find(scope, ref)?.head),
    readBody: vi.fn(async (scope, ref, start, end) => find(scope, ref)?.body.subarray(start, end)),
  };
  const create = () => createAsyncAnswerStore({ backend, ...options });
  return { backend, first: create(), second: create() };
}

it('pages any answer losslessly on another replica, within the budget', async () => {
  const { first, second } = setUp({ sizeThreshold: 0 });
  const budgets = fc.integer({ min: 512, max: 4000 });
  const pagesLosslessly = async (piece, repeats, isJson, maxBytes) => {
    const text = `a${piece.repeat(repeats)}`;
    const answer = isJson ? { text } : text;
    const { key } = await first.storeAnswer(answer);
    let joined = '';
    for (let options = { offset: 0, maxBytes }; options; ) {
      const window = await second.readAnswer(key, options);
      expect(sizeOf(window)).toBeLessThanOrEqual(maxBytes);
      expect(window.shown).toBeGreaterThan(0);
      expect(window.next?.offset ?? window.total).toBe(options.offset + window.shown);
      joined += window.text;
      options = window.next;
    }
    expect(joined).toBe(isJson ? JSON.stringify(answer) : text);
    expect(await second.retrieveAnswer(key)).toEqual(answer);
  };
  await fc.assert(fc.asyncProperty(anyText(), fc.nat(150), fc.boolean(), budgets, pagesLosslessly));
});

it('tells a value from a string that holds its JSON', async () => {
  const { first, second } = setUp();
  for (const answer of [[LONG], JSON.stringify([LONG])]) {
    const { key, summary } = await first.storeAnswer(answer);
    expect(summary).toContain(key);
    expect(summary.length).toBeLessThanOrEqual(600);
    expect(await second.retrieveAnswer(key)).toEqual(answer);
  }
  const { ref } = await first.saveEntry(new Entry('query', encodeText('[1]')));
  expect(await second.retrieveAnswer(ref)).toBe('[1]');
});

it('answers a key in its own scope only', async () => {
  const { first, second } = setUp();
  const { key } = await first.scope('alice').storeAnswer(LONG);
  expect(await second.scope('alice').hasAnswer(key)).toBe(true);
  for (const other of [second, second.scope('bob'), second.scope('alice').scope('bob')]) {
    expect(await other.hasAnswer(key)).toBe(false);
    expect(await other.readAnswer(key)).toBeUndefined();
    expect(await other.retrieveAnswer(key)).toBeUndefined();
  }
  expect(() => first.scope('')).toThrow(withCode('INVALID_ARGUMENT'));
});

it('leaves the backend alone for a short or oversized answer, and for what is no key', async () => {
  const { backend, first } = setUp({ maxResultBytes: 3000 });
  expect(await first.storeAnswer('Yes.')).toStrictEqual({ summary: 'Yes.', inline: true });
  expect(await first.storeAnswer(LONG)).toStrictEqual({
    summary: expect.stringMatching(/^\[not kept: .*3000 bytes/),
    inline: false,
  });
  for (const key of ['', null, `res_${'A'.repeat(22)}`]) {
    expect(await first.readAnswer(key)).toBeUndefined();
  }
  expect(backend.save).not.toHaveBeenCalled();
  expect(backend.readHead).not.toHaveBeenCalled();
});

it('says that an answer was not kept when the backend fails, and tells the operator why', async () => {
  const [onError, cause] = [vi.fn(), new Error('No connection')];
  const { backend, first } = setUp({ onError });
  backend.save.mockRejectedValue(cause);
  expect(await first.storeAnswer(LONG)).toStrictEqual({
    summary: expect.stringMatching(/^\[not kept: .*unavailable.*Verdict: safe\.$/s),
    inline: false,
    unavailable: true,
  });
  expect(onError).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ cause }));
});

it.each(['readHead', 'readBody'])('calls no key unknown when %s fails', async (method) => {
  const { backend, first } = setUp();
  const { key } = await first.storeAnswer(LONG);
  backend[method].mockRejectedValue(new Error('No connection'));
  await expect(first.readAnswer(key)).rejects.toEqual(withCode('STORE_UNAVAILABLE'));
  await expect(first.retrieveAnswer(key)).rejects.toEqual(withCode('STORE_UNAVAILABLE'));
});

it('gives nothing, not an empty answer, when it expires during a read', async () => {
  const { backend, first } = setUp();
  const { key } = await first.storeAnswer(LONG);
  backend.readBody.mockResolvedValue(undefined);
  expect(await first.readAnswer(key)).toBeUndefined();
  expect(await first.retrieveAnswer(key)).toBeUndefined();
});

// Running services hold answers under these names.
it.each([
  [LONG, /^a-0[\da-f]{32}$/],
  [[LONG], /^a-1[\da-f]{32}$/],
])('saves under the documented names and quota (%#)', async (answer, key) => {
  const { backend, first } = setUp({ ttlMs: 5000 });
  await first.scope('alice').storeAnswer(answer);
  expect(backend.save).toHaveBeenCalledExactlyOnceWith(
    'answers\0alice',
    expect.stringMatching(key),
    expect.anything(),
    { maxEntries: 256, maxBytes: 32 * 1024 * 1024, ttlMs: 5000 },
    [],
  );
});

it.each([{ backend: undefined }, { sizeThreshold: -1 }, { ttlMs: 0 }, { maxEntries: Number.NaN }])(
  'rejects %o at construction',
  (options) => expect(() => setUp(options)).toThrow(withCode('INVALID_CONFIG')),
);

it('keeps the output of a query under a quota of its own', async () => {
  const { backend, first, second } = setUp({ maxBytes: 100 });
  const save = (...rest) => first.saveEntry(new Entry('text', Buffer.alloc(60)), ...rest);
  const source = { ref: (await save()).ref, byteLength: 60 };
  const output = { ref: (await save([source], Buffer.alloc(32, 7))).ref, byteLength: 60 };
  expect(await second.hasAnswer(output.ref)).toBe(true);
  expect(backend.save.mock.calls.map(([scope]) => scope)).toEqual([
    'answers\0',
    'outputs\0answers\0',
  ]);
  await expect(save([output])).rejects.toEqual(withCode('RESULT_TOO_LARGE'));
});

it('lends each scope a cache of its own, within maxCacheBytes', () => {
  const { first } = setUp({ maxCacheBytes: 50_000 });
  const [alice, bob] = [first.scope('alice'), first.scope('bob')];
  alice.cache.set('a-0', 'small', 1, 40_000);
  alice.cache.set('a-0', 'large', 2, 60_000);
  expect([alice.cache.get('a-0', 'small'), alice.cache.get('a-0', 'large')]).toEqual([
    1,
    undefined,
  ]);
  expect([bob.scopeName, bob.cache.get('a-0', 'small')]).toEqual(['bob', undefined]);
});

it('keeps nested scopes apart', async () => {
  const { first, second } = setUp();
  const { key } = await first.scope('acme').scope('admin').storeAnswer(LONG);
  const stores = [
    second.scope('acme').scope('admin'),
    second.scope('globex').scope('admin'),
    second.scope('admin'),
  ];
  expect(await Promise.all(stores.map((store) => store.hasAnswer(key)))).toEqual([
    true,
    false,
    false,
  ]);
});

it('deletes an answer through a backend that can, and says so if it cannot', async () => {
  const { backend, first } = setUp();
  const { key } = await first.storeAnswer(LONG);
  await expect(first.deleteAnswer(key)).rejects.toEqual(withCode('INVALID_CONFIG'));
  backend.delete = vi.fn(async () => true);
  expect(await first.deleteAnswer(key)).toBe(true);
  expect(backend.delete).toHaveBeenCalledExactlyOnceWith('answers\0', key);
});
