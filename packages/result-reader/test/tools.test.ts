import { BudgetError } from '@x/budget-core';
import { wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createReadingTools } from '../src';
import { budgets, documents, entryOf, escaped, json, MapStore, open, times } from './fixtures';

const numbers = json(times(500, (i) => i));

it('defines three tools in at most 2,200 bytes', () => {
  const tools = createReadingTools({ stores: [new MapStore()] });
  expect(tools.map(({ name }) => name)).toEqual(['expand_result', 'search_result', 'query_result']);
  expect(Buffer.byteLength(json(tools))).toBeLessThanOrEqual(2200);
});

it('puts the prefix in every next call', async () => {
  const { view, expand, search, query } = open(numbers, { prefix: 'x_', maxBytes: 600 });
  const replies = [view(), await expand(), await query('.[]'), await search('1')];
  expect(replies.map(({ receipt }) => receipt.next.tool)).toEqual([
    ...times(3, () => 'x_expand_result'),
    'x_search_result',
  ]);
});

it('rejects bad configuration at once', () => {
  const invalid = expect.objectContaining({ code: 'INVALID_CONFIG' });
  expect(() => createReadingTools({ stores: [] })).toThrow(invalid);
  for (const maxBytes of [511, Number.NaN]) {
    expect(() => createReadingTools({ stores: [new MapStore()], maxBytes })).toThrow(invalid);
  }
});

it('takes arguments as models send them', async () => {
  const { expand, search, ref } = open(numbers);
  expect(await expand({ offset: '25', limit: 2.9, raw: 'false' })).toEqual(
    await expand({ offset: 25, limit: 2 }),
  );
  expect(await expand({ raw: 'true' })).toEqual(await expand({ raw: true }));
  expect(await expand({ ref: ` ${ref}`, offset: 0, limit: null, path: '', raw: null })).toEqual(
    await expand(),
  );
  expect((await search(499, { regex: '' })).receipt.total).toBe(1);
});

it.each([
  [{ ref: null }, 'ref is required'],
  [{ pattern: '' }, 'pattern is required'],
  [{ pattern: ['a'] }, 'pattern must be a string'],
  [{ pattern: 2 ** 60 }, 'in quotes'],
  [{ offset: 'ten' }, 'offset must be a number'],
  [{ regex: { toString: 1 } }, 'regex must be true or false'],
])('names what is wrong with %j', async (args, advice) => {
  const { isError, text } = await open(numbers).search('1', args);
  expect([isError, text]).toEqual([true, expect.stringContaining(advice)]);
});

it('names each argument that it did not use', async () => {
  const { expand, search, query } = open(times(900, (i) => `line ${i}`).join('\n'));
  expect((await expand({ start_line: 713 })).receipt.note).toMatch(
    /start_line.*takes: ref, offset/,
  );
  expect((await search('line 7', { context_lines: 3 })).receipt.note).toMatch(
    /context_lines.* context,/,
  );
  expect((await query('length', { offset: 1 })).receipt.note).toContain('Not used: offset');
  expect((await expand({ raw: true, limit: 5 })).receipt.note).toContain('Not used: limit');
  expect((await search('line 7', { page: null, exact: false })).receipt.note).toBeUndefined();
});

it('answers any arguments within budget', async () => {
  const text = fc
    .tuple(wellFormedText(), fc.constantFrom(1, 30))
    .map(([part, n]) => part.repeat(n));
  const value = fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null));
  const anyArguments = fc.dictionary(
    fc.constantFrom('offset', 'limit', 'path', 'raw', 'max_bytes', 'byte_offset'),
    value,
    { maxKeys: 2 },
  );
  await fc.assert(
    fc.asyncProperty(
      documents,
      budgets,
      anyArguments,
      text,
      async ({ source }, budget, args, word) => {
        const { expand, search, query } = open(source, budget);
        const replies = [
          await expand(args),
          await expand({ path: `.[${json(word)}]` }),
          await search(word),
          await query(`error(${json(word)})`),
        ];
        for (const reply of replies) expect(reply.text).not.toBe('');
      },
    ),
  );
});

it('refuses a 300 KB argument within budget', async () => {
  const long = '"'.repeat(300_000);
  const { expand, search, query } = open(numbers, { maxBytes: 512, measure: escaped });
  const replies = await Promise.all([
    expand({ ref: long }),
    expand({ path: long }),
    search(long),
    query(long),
  ]);
  expect(replies.map(({ isError }) => isError)).toEqual([true, true, true, true]);
});

it('gives one reply for a ref that is unknown, or goes while it is read', async () => {
  const gone = Object.assign(entryOf(numbers), {
    read: () => Promise.reject(new BudgetError('REF_NOT_FOUND', 'Gone.')),
  });
  const tools = createReadingTools({ stores: [new MapStore().set('gone', gone)] });
  const args = [{}, { pattern: '1' }, { jq: '.' }];
  const replies = await Promise.all(
    tools.flatMap(({ handler }, i) =>
      ['gone', 'unknown'].map((ref) => handler({ ref, ...args[i] })),
    ),
  );
  expect(replies[0]).toMatchObject({ isError: true, failure: 'miss' });
  expect(replies).toEqual(times(6, () => replies[0]));
});

it('looks past a store that is down, and does not call an outage a miss', async () => {
  const down = Object.assign(new MapStore(), {
    openEntry: () => Promise.reject(new BudgetError('STORE_UNAVAILABLE', 'Down.')),
  });
  const [expand] = createReadingTools({ stores: [down, new MapStore().set('a', entryOf('hi'))] });
  expect((await expand.handler({ ref: 'a' })).text).toMatch(/\nhi$/);
  expect(await expand.handler({ ref: 'b' })).toMatchObject({
    isError: true,
    failure: 'unavailable',
  });
});
