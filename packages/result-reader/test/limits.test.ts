import { describe, expect, it } from 'vitest';
import { json, open, times } from './fixtures';

const MIB = 1024 * 1024;

it.each([
  ['arrays', `${'['.repeat(100_000)}"needle"${']'.repeat(100_000)}`, '.[0][0]'],
  ['objects', `${'{"a":'.repeat(100_000)}"needle"${'}'.repeat(100_000)}`, '.a.a'],
])('overflows no stack on %s nested 100,000 deep', async (_, source, path) => {
  const { view, expand, search, query, follow } = open(source, { maxBytes: 48_000 });
  expect(view().receipt.total).toBe(1);
  expect((await expand()).receipt.shown).toBeGreaterThan(0);
  expect((await expand({ path })).receipt.shown).toBeGreaterThan(0);
  for (const regex of [false, true]) {
    const { body } = await search('needle', { regex });
    expect(body).toContain('needle');
    expect((await expand({ path: body.split(/ \(|: /)[0] })).isError).toBe(false);
  }
  expect((await query('length')).body).toBe('1');
  for (const jq of ['tojson', '[(.[] | tojson)?]', 'def f: 1; f']) {
    expect((await query(jq)).text, jq).toContain('read it with raw');
  }
  expect((await follow(expand({ raw: true }))).map(({ body }) => body).join('')).toBe(source);
});

it.each([
  ['arrays', '[', ']'],
  ['objects', '{"a":', '}'],
])('queries and prints %s nested 500 deep', async (_, opening, closing) => {
  const source = `${opening.repeat(500)}1${closing.repeat(500)}`;
  const { query } = open(source);
  expect((await query('walk(.) | tojson | fromjson')).body).toBe(source);
});

it('reads objects nested 5,000 deep, and names that limit for one level more', async () => {
  const levelsOf = (depth) =>
    open(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`).query('[..] | length');
  expect((await levelsOf(5000)).body).toBe('5001');
  expect((await levelsOf(5001)).text).toContain('nested over 5000 levels deep');
});

it('reads YAML with millions of list items and few keys as lines', async () => {
  const { expand } = open(times(12_000, (i) => `k${i}: [${'1,'.repeat(500)}1]`).join('\n'));
  expect((await expand()).receipt.note).toContain('too large to parse');
});

it('counts 600,000 objects, and a map of 500,000 keys', async () => {
  expect((await open(json(times(600_000, () => ({ i: 1 })))).query('length')).body).toBe('600000');
  const { query } = open(`{${times(500_000, (i) => `"k${i}":{"i":${i}}`)}}`);
  expect((await query('length')).body).toBe('500000');
  expect((await query('[.[] | select(.i < 2)]')).body).toBe('[{"i":0},{"i":1}]');
});

describe('on a million rows', () => {
  const statusOf = (id) => (id % 10 ? 'ok' : 'failed');
  const row = (id) => `{"id":${id},"status":"${statusOf(id)}","amount":${Math.floor(id / 1000)}}`;
  const { query } = open(`{"rows":[${times(1_000_000, row)}]}`);

  it.each([
    ['.rows | length', '1000000'],
    ['map_values(length)', '{"rows":1000000}'],
    ['[.[][] | select(.id < 2) | .id]', '[0,1]'],
    ['.rows | map(select(.amount < 1 and .id > 997))', `[${row(998)},${row(999)}]`],
    ['[.rows[] | select(.status == "failed")] | length', '100000'],
    ['[.rows[] | select(.amount % 4 == 0)] | length', '250000'],
    ['.rows | map(.amount) | add', '499500000'],
    ['.rows[] | select(.id == 987654)', row(987654)],
    [
      '.rows | group_by(.status) | map({status: .[0].status, count: length})',
      '[{"status":"failed","count":100000},{"status":"ok","count":900000}]',
    ],
    ['reduce .rows[] as $row ({}; .[$row.status] += 1)', '{"failed":100000,"ok":900000}'],
    ['.rows | sort_by(.amount) | last', row(999_999)],
  ])('answers %s in one call', async (jq, body) => {
    expect((await query(jq)).body).toBe(body);
  });

  it('refuses to sort whole objects, with a slice and a program that work', async () => {
    const { text } = await query('.rows | sort | last');
    const [, path, size, jq] = /with path (\S+:(\d+)\]),.* is: (.*)/.exec(text);
    expect(jq).toBe('sort | last');
    expect((await query(jq, { path })).body).toBe(row(size - 1));
  });
});

it.each([
  ['JSON Lines', (id) => `{"id":${id}}`, 'map(select(.id >= 699998) | .id)', '[699998,699999]'],
  ['a text', (id) => `é ${id}`, '[length, (.[] | select(endswith(" 69")))]', '[700000,"é 69"]'],
])('streams the rows of %s', async (_, line, jq, body) => {
  expect((await open(times(700_000, line).join('\n')).query(jq)).body).toBe(body);
});

it('runs any program on 40 MiB that jq can hold', async () => {
  const { query } = open(json(times(40, () => 'x'.repeat(MIB))));
  expect((await query('def bytes: utf8bytelength; map(bytes) | add')).body).toBe(`${40 * MIB}`);
});

it.each([
  ['a map', () => `{${times(700_000, (i) => `"k${i}":{"i":${i}}`)}}`, 'def n: length; n'],
  [
    'a long string',
    () => json({ log: times(300_000, (i) => `${i} ${'x'.repeat(90)}`).join('\n') }),
    '.log | explode | length',
  ],
])('advises a slice that works for too much of %s', async (_, make, jq) => {
  const { query } = open(make());
  const [, path, size] = /with path (\S+:(\d+)\]),/.exec((await query(jq)).text);
  expect((await query('def n: length; n', { path })).body).toBe(size);
});

it('looks for an unknown field in all of the input, and not in the part that was read', async () => {
  const { query } = open(json({ rows: times(20_000, (id) => ({ id })), owner: { city: 'Oslo' } }));
  expect((await query('.rows[0].city')).receipt.note).toBeUndefined();
  expect((await query('.rows[0].City')).receipt.note).toContain('the nearest is "city"');
  expect((await query('.Rows | length')).receipt.note).toContain('the nearest is "rows"');
});
