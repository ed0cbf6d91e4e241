import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  budgets,
  documents,
  escaped,
  json,
  jsonLines,
  mended,
  open,
  times,
  unitsOf,
} from './fixtures';

it('reaches every unit exactly once from offset 0', async () => {
  const limits = fc.option(fc.integer({ min: 1, max: 9 }));
  await fc.assert(
    fc.asyncProperty(documents, budgets, limits, async ({ source, units }, budget, limit) => {
      const result = open(source, budget);
      expect(unitsOf(await result.follow(result.expand({ limit })))).toEqual(units);
    }),
  );
});

it('continues exactly where the first view stopped', async () => {
  await fc.assert(
    fc.asyncProperty(documents, budgets, async ({ source, units, value }, budget) => {
      const result = open(source, budget);
      const { receipt, lines } = result.view(budget.maxBytes);
      const { shown, total, next, columns, unit, path } = receipt;
      fc.pre(path === undefined);
      expect(total).toBe(units.length);
      if (unit !== 'lines' && !next && lines.length === 1 && !columns) {
        expect(JSON.parse(lines[0])).toEqual(JSON.parse(mended(value)));
        return;
      }
      const rows = lines.slice(0, shown);
      const page = { receipt: { offset: 0, shown, columns }, lines: rows, body: rows[0] ?? '' };
      const rest = next ? unitsOf(await result.follow(result.call(next)), shown) : [];
      expect([...unitsOf([page]), ...rest]).toEqual(units);
    }),
  );
});

it('joins raw pages byte for byte, each at least 90% full', async () => {
  await fc.assert(
    fc.asyncProperty(documents, budgets, async ({ source }, budget) => {
      const result = open(source, budget);
      const pages = await result.follow(result.expand({ raw: true }));
      expect(pages.map(({ body }) => body).join('')).toBe([source].flat().join('\n'));
      for (const { text } of pages.slice(0, -1)) {
        expect((budget.measure ?? Buffer.byteLength)(text)).toBeGreaterThan(budget.maxBytes * 0.9);
      }
    }),
  );
});

it('gives the same bytes for the same call', async () => {
  await fc.assert(
    fc.asyncProperty(documents, budgets, fc.nat(5), async ({ source }, budget, offset) => {
      const { expand, search, view } = open(source, budget);
      const read = async () => [view(), await expand({ offset }), await search('a', { offset })];
      expect(await read()).toEqual(await read());
    }),
    { numRuns: 30 },
  );
});

it('ends a page at 2,000 lines', async () => {
  const source = 'a\n'.repeat(5000);
  const { expand, follow } = open(source, { maxBytes: 50_000 });
  expect((await follow(expand())).map(({ receipt }) => receipt.shown)).toEqual([1999, 1999, 1002]);
  expect((await follow(expand({ raw: true }))).map(({ body }) => body).join('')).toBe(source);
});

it('splits no emoji at any budget', async () => {
  const source = `a${'🦊'.repeat(5000)}`;
  for (let maxBytes = 512; maxBytes < 560; maxBytes++) {
    const { expand, view } = open(source, { maxBytes });
    expect((await expand()).body).toMatch(/^a(🦊)+$/u);
    expect((await expand({ raw: true, offset: maxBytes })).body).toMatch(/^(🦊)+$/u);
    expect(view(maxBytes).body).toMatch(/^a(🦊)+…\n.*\n…(🦊)+$/u);
  }
});

it.each(['"', '\\', '\x01', '語'])('counts 10,000 of %j in bytes, after escaping', async (unit) => {
  for (const source of [
    `x${unit.repeat(10_000)}`,
    json([unit.repeat(10_000), unit.repeat(10_000)]),
  ]) {
    const { expand, follow, view, search } = open(source, { maxBytes: 2000, measure: escaped });
    const units = source.startsWith('x') ? [source] : JSON.parse(source).map((item) => json(item));
    expect(unitsOf(await follow(expand()))).toEqual(units);
    expect(view().receipt.shown).toBe(0);
    expect((await search(unit)).receipt.total).toBeGreaterThanOrEqual(10_000);
  }
});

const huge = 'x'.repeat(300_000);
it.each([
  ['record', json([1, { huge }, 2]), ['1', json({ huge }), '2']],
  ['record too large to compact', json([1, [huge, huge], 2]), ['1', json([huge, huge]), '2']],
  ['line', `a\n${huge}\r\nb`, ['a', huge, 'b']],
  ['key', json({ a: 1, [huge]: 2, b: 3 }), ['{"a":1}', json({ [huge]: 2 }), '{"b":3}']],
])('reads a huge %s in pieces, and reaches what follows', async (_, source, units) => {
  const { expand, follow } = open(source);
  expect(unitsOf(await follow(expand()))).toEqual(units);
});

it('names the path by which a huge value can be paged', async () => {
  const { expand } = open(json({ 'a b': times(9000, (i) => i) }));
  const path = (await expand()).receipt.note.split('pass path ')[1];
  expect((await expand({ path })).receipt).toMatchObject({ unit: 'items', total: 9000 });
});

it('reads three lines of 40 KB without making a new ref', async () => {
  const lines = ['a', 'b', 'c'].map((letter) => letter.repeat(40_000));
  const { expand, follow, ref, store } = open(lines.join('\n'));
  const pages = await follow(expand());
  expect(unitsOf(pages)).toEqual(lines);
  expect(new Set(pages.map(({ receipt }) => receipt.ref))).toEqual(new Set([ref]));
  expect(store.size).toBe(1);
});

it('delivers a last page that fits only because it needs no next', async () => {
  const { expand } = open(times(100, (i) => `line ${i}`).join('\n'));
  const whole = await expand();
  expect(await expand({ max_bytes: whole.text.length })).toEqual(whole);
  expect((await expand({ max_bytes: whole.text.length - 1 })).receipt).toHaveProperty('next');
});

it('names shared keys once, and keeps digits as in the source', async () => {
  const { expand } = open('[{"id": 9007199254740993, "price": 1.10}, {"id": 1e3, "price": -0.0}]');
  const { receipt, lines } = await expand();
  expect(receipt.columns).toEqual(['id', 'price']);
  expect(lines).toEqual(['[9007199254740993,1.10]', '[1e3,-0.0]']);
});

it.each([
  ['nested', [{ a: [1] }, { a: [2] }]],
  ['uneven', [{ a: 1 }, { a: 1, b: 2 }]],
  [
    'reordered',
    [
      { a: 1, b: 2 },
      { b: 1, a: 2 },
    ],
  ],
])('leaves %s rows as plain JSON', async (_, rows) => {
  const { receipt, body } = await open(json(rows, 2)).expand();
  expect([receipt.columns, body]).toEqual([undefined, jsonLines(rows)]);
});

it('fills a page without a limit, and takes 0 for none', async () => {
  const { expand } = open(json(times(5000, (i) => 100_000 + i)));
  const page = await expand();
  expect(page.text.length).toBeGreaterThan(7990);
  expect(await expand({ limit: 0, max_bytes: 0 })).toEqual(page);
});

it('counts a negative offset from the end', async () => {
  const { expand } = open(times(900, (i) => `line ${i + 1}`).join('\n'));
  const { receipt, lines } = await expand({ offset: -20 });
  expect([receipt.offset, lines.length, lines[0]]).toEqual([880, 20, 'line 881']);
  expect((await expand({ offset: -8, raw: true })).body).toBe('line 900');
  expect((await expand({ offset: -5000 })).receipt.offset).toBe(0);
});

it('lets max_bytes lower the budget but not raise it', async () => {
  const { expand } = open(huge);
  expect((await expand({ max_bytes: 600 })).text).toHaveLength(600);
  expect((await expand({ max_bytes: 1e6 })).text).toHaveLength(8000);
});
