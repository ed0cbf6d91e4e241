import { wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Custody, firstView, listView } from '../src';
import {
  budgets,
  checked,
  documents,
  entryOf,
  escaped,
  json,
  jsonLines,
  open,
  type Source,
  times,
} from './fixtures';

const ref = `res_${'0'.repeat(32)}`;
const custodies = fc.constantFrom<Custody>(
  { ref },
  { ref: null, reason: 'secret' },
  { ref: null, reason: 'too_large' },
  { ref: null, reason: 'unavailable' },
);
const bodyOf = (source: Source) => open(source).view().body;
const rows = times(900, (id) => ({ id, name: `n${id}` }));

it('fits any budget, kept or not, with or without structured content', () => {
  fc.assert(
    fc.property(
      documents,
      fc.option(documents),
      custodies,
      budgets,
      wellFormedText(200),
      (main, other, custody, budget, kind) => {
        const structured = other ? entryOf(other.source) : undefined;
        const fields = other ? { structured_ref: ref } : undefined;
        const text = firstView(entryOf(main.source, kind), custody, {
          ...budget,
          structured,
          fields,
        });
        const { receipt } = checked(text, budget);
        expect(receipt).toMatchObject({ ref: custody.ref, offset: 0, total: main.units.length });
        expect('next' in receipt).toBe(custody.ref !== null && receipt.shown < receipt.total);
        if (custody.ref === null) expect(receipt.note).toMatch(/stor/);
      },
    ),
    { numRuns: 300 },
  );
});

it.each(['語', '"'])('fits the smallest budget beside a 300 KB kind of %s', async (character) => {
  const budget = { maxBytes: 512, measure: escaped, prefix: 'budget_' };
  const kind = character.repeat(300_000);
  const { view, expand } = open(json(rows), budget, kind);
  expect(
    checked(listView(kind, { ref, total: 900, items: rows }, budget), budget).receipt.total,
  ).toBe(900);
  expect(view(512).receipt.total).toBe(900);
  expect((await expand()).receipt.shown).toBeGreaterThan(0);
});

it('shows the line count and the last line after 5,000 lines of ok', () => {
  const { receipt, body } = open(`${'ok\n'.repeat(5000)}FAILED`).view();
  expect(receipt).toMatchObject({ unit: 'lines', total: 5001 });
  expect(body).toMatch(/^ok\n.*ok\nFAILED$/s);
});

it('numbers exactly the lines that it leaves out', () => {
  const { lines } = open(times(5000, (i) => `line ${i + 1}`).join('\n')).view();
  const gap = lines.findIndex((line) => line.startsWith('['));
  expect(lines[gap]).toContain(`lines ${gap + 1}-${Number(lines[gap + 1]?.slice(5)) - 1} `);
});

it.each([
  ['text', 'a line of text\n'.repeat(9000)],
  ['rows', json(rows)],
  ['nested rows', json({ rows })],
  ['one string', json({ log: 'x'.repeat(90_000) })],
])('uses the whole budget for %s that was not kept', (_, source) => {
  const text = firstView(entryOf(source), { ref: null, reason: 'secret' }, { maxBytes: 8000 });
  expect(checked(text, { maxBytes: 8000 }).receipt.note).toContain('not kept');
  expect(text.length).toBeGreaterThan(7200);
});

it('keeps digits as in the source', () => {
  expect(bodyOf('{"id":9007199254740993,"price":1.10}')).toContain(
    '{id:9007199254740993, price:1.10}',
  );
});

it('outlines the siblings of a big array, and says that its rows are objects', () => {
  expect(
    bodyOf(json({ rows, metadata: { page: 1 } }))
      .split('\n')
      .slice(0, 7),
  ).toEqual([
    'Shape:',
    '.: {rows:array(900) of object, metadata:object}',
    '.rows[]: {id:number, name:string}',
    '.metadata: {page:1}',
    'First rows of .rows:',
    '(Rows are objects, shown as arrays of ["id","name"])',
    '[0,"n0"]',
  ]);
});

it('finds a field that one late row of JSON Lines has', () => {
  const body = bodyOf(jsonLines([...rows, { id: 0, name: null, error: 'disk' }]));
  expect(body).toContain('JSON Lines');
  expect(body).toContain('.[]: {id:number, name:string|null, error:"disk" (in 1 of 901)}');
});

it('lists the values of a field only if it lists them all', () => {
  const levels = (count: number) => bodyOf(json(times(900, (i) => ({ level: `l${i % count}` }))));
  expect(levels(2)).toContain('{level:"l0"|"l1"}');
  expect(levels(7)).toContain('{level:string}');
});

it('collapses a map to one entry', () => {
  const body = bodyOf(json(Object.fromEntries(rows.map((row) => [`u${row.id}`, row]))));
  expect(body).toContain(
    '.: map(900 keys like "u1") of object\n.[]: {id:number, name:string}\nFirst keys:',
  );
});

it('names every key of a small map', () => {
  const keys = [...'abcdefghi'];
  const body = bodyOf(json(Object.fromEntries(keys.map((key) => [key, { rows }]))));
  expect(body).toContain(`map(9 keys like ${json(keys).slice(1, -1)})`);
});

it('does not take log records with many rare fields for maps', () => {
  const records = times(900, (i) => ({ level: 'info', [`detail_${i % 30}`]: 'x' }));
  expect(bodyOf(jsonLines(records))).toContain('.[]: {level:');
});

it('names the first columns of rows that are too wide to show', () => {
  const wide = Object.fromEntries(times(250, (i) => [`c${i}`, 'some value']));
  expect(bodyOf(json([wide, wide]))).toContain('map(250 keys like "c0","c1","c2",');
});

it('tells an array of nullable items from a nullable array', () => {
  const body = bodyOf(
    json([
      { a: [1, null], b: [1, 2] },
      { a: [1, 2], b: null },
    ]),
  );
  expect(body).toContain('{a:array(2) of (number|null), b:(array(2) of number)|null}');
});

it('puts shallow fields before deep ones, and says what it left out', () => {
  const deep = Object.fromEntries(times(190, (i) => [`field_${i.toString(36)}`, i % 2 ? i : 'a']));
  const body = bodyOf(json({ first: { deep }, last: 1 }));
  expect(body).toContain('last:number');
  expect(body).toMatch(/…\d+ more/);
});

it('shows both ends of one huge string', () => {
  expect(bodyOf(json({ log: `START${'x'.repeat(9000)}FAILED` }))).toMatch(
    /log:"STARTx+…x+FAILED" \(9011 bytes\)/,
  );
});

it('describes blocks one by one, a JSON block as a value', async () => {
  const { view, query } = open(['Found some', json({ rows })]);
  expect(view().body).toContain('.[0]: "Found some"');
  expect(view().body).toContain('.[1].rows[]: {id:number, name:string}');
  expect((await query('[.[1].rows[]] | length')).body).toBe('900');
});

it('outlines structured content after the text', () => {
  const text = firstView(
    entryOf('Done.'),
    { ref },
    { maxBytes: 1500, structured: entryOf(json(rows)) },
  );
  expect(text).toMatch(/\nDone\.\n.*structured_ref.*array\(900\).*arrays of \["id","name"\]/s);
});

it.each([
  ['{"a":1}', 'keys'],
  ['{"a":1}\n\n[2]\n', 'items'],
  ['{"a":1}\n{"a":', 'lines'],
  ['{"a":1} {"a":2}', 'lines'],
  ["{'a':1}", 'lines'],
  ['', 'lines'],
])('guesses nothing about %j', (source, unit) => {
  expect(open(source).view().receipt.unit).toBe(unit);
});

it('words as many items of a stored list as fit, and continues after them', () => {
  fc.assert(
    fc.property(budgets, (budget) => {
      const text = listView('rows', { ref, total: 5000, items: rows }, budget);
      const { receipt, lines } = checked(text, budget);
      expect(lines).toEqual(rows.slice(0, receipt.shown).map(({ id, name }) => json([id, name])));
      expect(receipt.next.arguments).toEqual({ ref, offset: lines.length });
    }),
    { numRuns: 20 },
  );
});

it('shows a short list of column names in its own order', () => {
  const columns = ['sku', 'qty', 'price', 'site', 'bin', 'lot', 'owner', 'note'];
  const frame = { columns, data: times(900, (id) => columns.map(() => id)) };
  expect(bodyOf(json(frame))).toContain(`columns:${JSON.stringify(columns)}`);
});

it('says when a tree goes deeper than its shape', () => {
  const tree = (depth: number) => ({ children: depth === 0 ? [] : [tree(depth - 1)] });
  expect(bodyOf(json(tree(8)))).toContain('deeper fields not shown');
  expect(bodyOf(json(tree(2)))).not.toContain('deeper fields not shown');
});

it('does not promise that one query covers a huge result', () => {
  expect(open('line\n'.repeat(2_000_000)).view().receipt.note).toContain('path slice');
  expect(open('line\n'.repeat(2000)).view().receipt.note).toContain('cover all of it');
});
