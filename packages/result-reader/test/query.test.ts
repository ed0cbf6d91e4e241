import { BudgetError } from '@x/budget-core';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { budgets, entryOf, json, jsonLines, open, times, unitsOf } from './fixtures';

const rows = times(5000, (id) => ({ id, status: id % 10 ? 'ok' : 'failed' }));

it.each([
  ['JSON', json(rows, 2), 'map(select(.status == "failed")) | length', '500'],
  ['JSON Lines', jsonLines(rows), 'group_by(.status)[] | length', '500\n4500'],
  ['text', 'a\n\nb\n', '.', '["a","","b"]'],
  ['blocks', ['a', '{ "b": 1 }'], '.', '["a",{"b":1}]'],
])('runs on %s', async (_, source, jq, body) => {
  expect((await open(source).query(jq)).body).toBe(body);
});

it('tells neighbouring 64-bit ids apart and keeps their digits', async () => {
  const { query } = open('[{"id":9007199254740992},{"id":9007199254740993,"price":1.10}]');
  const { body } = await query('.[] | select(.id == 9007199254740993)');
  expect(body).toBe('{"id":9007199254740993,"price":1.10}');
});

it('says so when there is no output', async () => {
  const { receipt } = await open('[1]').query('empty');
  expect(receipt).toMatchObject({ total: 0, note: expect.stringContaining('no output') });
});

it('delivers output of any length whole, under a ref of its own', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 400 }), budgets, async (count, budget) => {
      const { query, follow, ref } = open(json(rows.slice(0, count)), budget);
      const pages = await follow(query('.[]'));
      expect(unitsOf(pages)).toEqual(rows.slice(0, count).map((row) => json(row)));
      expect(pages[0]?.receipt.ref).not.toBe(ref);
      expect(pages[0]?.receipt.source_ref).toBe(ref);
    }),
    { numRuns: 25 },
  );
});

it('pages one long output by its items, and can query it again', async () => {
  const { query, ref } = open(json(rows));
  const { receipt } = await query('map(.id)');
  expect(receipt.total).toBe(5000);
  expect(receipt.ref).not.toBe(ref);
  expect((await query('max', { ref: receipt.ref })).body).toBe('4999');
});

it.each(['STORE_UNAVAILABLE', 'RESULT_TOO_LARGE'] as const)(
  'shows what it can of long output after %s',
  async (code) => {
    const { query, store } = open(json(rows));
    store.saveEntry = () => {
      throw new BudgetError(code, 'No.');
    };
    const { receipt } = await query('.[]');
    expect(receipt).toMatchObject({
      ref: null,
      total: 5000,
      note: expect.stringContaining('not kept'),
    });
  },
);

it.each([
  ['.[', /syntax error/],
  ['.id', /Cannot index array.*\nThe input \(\.\) is an array/],
  ['input', /jq: error/],
  ['halt_error', /^\[1,2\]/],
  ['--help', /help\/0 is not defined/],
  ['import "package" as $file; $file', /module not found/],
  ['"x" * 99999 | error', /^jq: error: x+…/],
  ['[range(1e9)]', /out of memory/],
  ['def f: [f]; f', /out of memory or stack/],
  ['repeat("x" * 99999)', /output is over 64 MiB/],
])('refuses %s, and then answers a good query', async (jq, message) => {
  const { query } = open('[1,2]');
  expect(await query(jq)).toMatchObject({ isError: true, text: expect.stringMatching(message) });
  expect((await query('add')).body).toBe('3');
});

it.each([
  ['-length', '-2'],
  ['debug | add', '3'],
  ['1, halt, 2', '1'],
])('answers %s', async (jq, body) => {
  expect((await open('[1,2]').query(jq)).body).toBe(body);
});

it('hides the host’s variables', async () => {
  vi.stubEnv('READER_CANARY', 'canary');
  const { query } = open('1');
  // Running out of memory ends the thread, so the next one starts after the variable was set.
  await query('"x" * 1e9');
  expect((await query('[env, $ENV] | map(.READER_CANARY)')).body).toBe('[null,null]');
  vi.unstubAllEnvs();
});

it('carries nothing over from one query to the next', async () => {
  const first = open(jsonLines(times(5000, () => 'private')));
  const second = open('[1]');
  const observe = async () => [await second.query('., [inputs]'), await second.query('error("e")')];
  const clean = await observe();
  for (const jq of [
    '.[',
    'halt',
    '.[0] | halt_error',
    '.[0] | stderr',
    '.[0], error',
    'def length: 9; .[0]',
  ]) {
    await first.query(jq);
    expect(await observe()).toEqual(clean);
  }
});

it('shows the beginning of a long error, marks the cut, and drops debug output before it', async () => {
  const reader = open(json(Array.from({ length: 5000 }, (_, id) => ({ id }))));
  const { text } = await reader.query('debug | error(tojson)');
  expect(text).toMatch(/^jq: error: \[\{"id":0\},.*…\n/);
});

it('names a field that occurs nowhere, and the nearest that does', async () => {
  const { query } = open(json([{ city: 'Oslo', 'zip code': 1, é: 2 }]).replace('é', '\\u00e9'));
  const noteOf = async (jq) => (await query(jq)).receipt.note;
  expect(await noteOf('map(select(.City == "Oslo")) | length')).toBe(
    'No field is named "City"; the nearest is "city".',
  );
  expect(await noteOf('.[0]["zip_code"]')).toContain('nearest is "zip code"');
  for (const jq of [
    '.[0]["é"], .[0]."zip code", 1.e2',
    'map({town: .city}) | .[0].town',
    '.[0] | to_entries[0].key',
    '.[0].extra = 1 | .[0].extra',
    '.[0].city | capture("(?<first>.)").first',
    '"not a .field" # nor .this',
    'if true then["a"] else["b"] end',
  ]) {
    expect(await noteOf(jq), jq).toBeUndefined();
  }
});

it('joins two results', async () => {
  const { query, store } = open(json(rows.slice(0, 3)));
  const other = store.saveEntry(entryOf('id,owner\n0,ann\n1,bo\n2,cy\n3,di\n')).ref;
  const jq = 'INDEX($other[]; .id) as $by | map($by["\\(.id)"].owner)';
  expect((await query(jq, { other_ref: other })).body).toBe('["ann","bo","cy"]');
  expect((await query(jq, { other_ref: 'res_none' })).text).toContain('another server');
});

it('shows one string of several lines as text, and stores a long one so', async () => {
  const { query, expand, follow } = open(json(rows));
  const jq = (count) => `["id,status", (.[:${count}][] | "\\(.id),\\(.status)")] | join("\\n")`;
  const short = await query(jq(2));
  expect([short.receipt.unit, short.body]).toEqual(['lines', 'id,status\n0,failed\n1,ok']);

  const csv = ['id,status', ...rows.map(({ id, status }) => `${id},${status}`)];
  const pages = await follow(query(jq(5000)));
  expect(unitsOf(pages)).toEqual(csv);
  const raw = await follow(expand({ ref: pages[0].receipt.ref, raw: true }));
  expect(raw.map(({ body }) => body).join('')).toBe(csv.join('\n'));
});

it('answers over half an emoji, which pages show as U+FFFD and raw keeps', async () => {
  const source = json([{ note: 'cut 😀'.slice(0, 5) }, { note: '\\ud83d 😀' }]);
  const { query, expand } = open(source);
  expect((await query('map(.note)')).body).toBe('["cut \ufffd","\\\\ud83d 😀"]');
  expect((await expand()).lines[0]).toBe('["cut \\ufffd"]');
  expect((await expand({ raw: true })).body).toBe(source);
});

it.each([
  ['.[] | @csv', '1,"say ""é"""\n\n2,"a\\b"'],
  ['(.[] | @tsv)', '1\tsay "é"\n\n2\ta\\\\b'],
  ['(.[1] | @csv), length, (.[1] | @csv)', '""\n3\n""'],
])('shows the outputs of %s as the rows of a file, if all are rows', async (jq, body) => {
  const { query } = open(json([[1, 'say "é"'], [], [2, 'a\\b']]));
  expect((await query(jq)).body).toBe(body);
});
