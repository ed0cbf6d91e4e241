import { expect, it } from 'vitest';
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
    expect((await expand({ path: body.split(': ')[0] })).isError).toBe(false);
  }
  expect((await query('length')).text).toContain('read it with raw');
  expect((await follow(expand({ raw: true }))).map(({ body }) => body).join('')).toBe(source);
});

it('queries 24 MiB, and beyond that says to narrow with path', async () => {
  const rows = times(24, (i) => 'x'.repeat(MIB - (i ? 3 : 4)));
  expect(json(rows)).toHaveLength(24 * MIB);
  expect((await open(json(rows, 2)).query('length')).body).toBe('24');

  const { query } = open(json([...rows, 1]));
  expect((await query('length')).text).toMatch(/over the 24 MiB.*Narrow it with path/);
  expect((await query('length', { path: '.[20:]' })).body).toBe('5');
});

it.each([
  ['rows under a key', () => json({ count: 1, rows: times(700_000, (i) => ({ i, j: i })) })],
  ['a map', () => json(Object.fromEntries(times(700_000, (i) => [`k${i}`, { i }])))],
  [
    'a long string',
    () => json({ log: times(300_000, (i) => `${i} ${'x'.repeat(90)}`).join('\n') }),
  ],
])('gives advice that works for too much of %s', async (_, make) => {
  const { query } = open(make());
  const [, path, size] = /with path (\S+:(\d+)\]),/.exec((await query('length')).text);
  expect((await query('length', { path })).body).toBe(size);
});

it('holds 400,000 small objects in jq, and more in slices', async () => {
  const { query } = open(json(times(600_000, (id) => ({ id, delay: id % 100, status: 'ok' }))));
  expect((await query('length')).text).toMatch(/out of memory.*Narrow it with path/);
  for (const path of ['.[:400000]', '.[200000:]']) {
    expect((await query('length', { path })).body).toBe('400000');
  }
});
