import { wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Custody, firstView, listView, prepareFirstView } from '../src';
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
        expect(receipt).toMatchObject({ ref: custody.ref, offset: 0 });
        if (!receipt.path) expect(receipt.total).toBe(main.units.length);
        expect('next' in receipt).toBe(custody.ref !== null && receipt.shown < receipt.total);
        if (custody.ref === null) expect(receipt.note).toMatch(/stor/);
      },
    ),
    { numRuns: 300 },
  );
});

it.each([512, 8000])('fits %i bytes where a long string lies under a long key', (maxBytes) => {
  const source = json({ ['"'.repeat(maxBytes / 4)]: 'a line\n'.repeat(9000) });
  const { receipt } = checked(firstView(entryOf(source), { ref }, { maxBytes }), { maxBytes });
  expect(receipt.next.arguments).toEqual({ ref, offset: 0 });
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
  expect(body).toMatch(/\n5001: FAILED\n.*\n1 \(×5000\): ok\n/);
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
  expect(bodyOf(`{"id":9007199254740993,"price":1.10,"rows":${json(rows)}}`)).toContain(
    '{id:9007199254740993, price:1.10,',
  );
});

it('counts the values of a field that has few, however they are spelled', () => {
  const levels = (count: number) => json(times(900, (i) => ({ level: `é${i % count}` })));
  expect(bodyOf(levels(2).replace('é', '\\u00e9'))).toContain('{level:"é0"×450|"é1"×450}');
  expect(bodyOf(levels(20).replaceAll('é', 'a long name '))).toContain(
    '{level:20 values like "a long name 0"}',
  );
  expect(bodyOf(levels(400))).toContain('{level:string}');
});

it('gives counts and ranges that a plain reference confirms', () => {
  const row = fc.record({
    tag: fc.constantFrom('a', 'b', null),
    size: fc.integer({ min: -9999, max: 9999 }).map((n) => n / 4),
  });
  fc.assert(
    fc.property(fc.array(row, { minLength: 300, maxLength: 400 }), fc.boolean(), (list, isMap) => {
      const body = bodyOf(json(isMap ? Object.fromEntries(list.map((one, i) => [i, one])) : list));
      for (const tag of ['a', 'b', null]) {
        expect(body).toMatch(
          new RegExp(`${json(tag)}×${list.filter((one) => one.tag === tag).length}\\b`),
        );
      }
      const sizes = list.map(({ size }) => size);
      expect(body).toContain(`size:${Math.min(...sizes)}..${Math.max(...sizes)}`);
    }),
    { numRuns: 30 },
  );
});

it('counts a value that every row has', () => {
  expect(bodyOf(json(rows.map((row) => ({ ...row, tag: 'x' }))))).toContain('tag:"x"×900');
});

it('counts keys that come in any order and spelling', () => {
  const keys = ['é', 'ab', 'abc', 'abcd_1_efgh', 'abcd_2_efgh'];
  const lists = fc.array(fc.shuffledSubarray(keys), { minLength: 300, maxLength: 400 });
  fc.assert(
    fc.property(lists, (list) => {
      const records = list.map((own) => Object.fromEntries(own.map((key) => [key, key])));
      const body = bodyOf(json(records).replace('"é":', '"\\u00e9":'));
      for (const key of keys)
        expect(body).toContain(`:"${key}"×${list.filter((own) => own.includes(key)).length} `);
    }),
    { numRuns: 30 },
  );
});

it('does not take log records with many rare fields for maps', () => {
  const records = times(900, (i) => ({ level: 'info', [`detail_${i % 30}`]: 'x' }));
  expect(bodyOf(jsonLines(records))).toContain('.[]: {level:');
});

it('tells an array of nullable items from a nullable array', () => {
  const body = bodyOf(json(times(200, (i) => ({ a: [i, null], b: i % 2 ? [i, i] : null }))));
  expect(body).toContain('{a:array(2) of (0..199|null×200), b:(array(2) of 1..199)|null×100}');
});

it('puts shallow fields before deep ones, and says what it left out', () => {
  const deep = Object.fromEntries(times(190, (i) => [`field_${i.toString(36)}`, i % 2 ? i : 'a']));
  const body = bodyOf(json({ first: { deep }, last: 1 }));
  expect(body).toContain('last:1');
  expect(body).toMatch(/…\d+ more/);
});

it('gives the short fields of one wide object before its links and nulls', () => {
  const links = times(40, (i) => [`${i}_url`, `https://example.org/pulls/7/${'x'.repeat(60)}`]);
  const nulls = times(20, (i) => [`unset_${i}`, null]);
  const pull = { ...Object.fromEntries([...links, ...nulls]), mergeable: false, additions: 214 };
  const body = bodyOf(json(pull));
  expect(body).toContain('mergeable:false, additions:214');
  expect(body).not.toMatch(/x…|39_url/);
  expect(body).toMatch(/…\d+ more\}$/);
});

it('shows the one field in which rows differ', () => {
  const files = (count) =>
    times(count, (i) => ({ name: `report ${i}.txt`, type: 'a regular file' }));
  expect(bodyOf(json(files(45), 4))).toContain('["report 44.txt"]');
  expect(bodyOf(json(files(900)))).toContain('["report 0.txt"]');
});

it('shows the first rows of a long sheet whole, and not some numbers of each row', () => {
  const prices = times(70, (i) => [i % 2 ? 'AB' : 'CD', ...times(5, (n) => 100.25 + i * 7 + n)]);
  const header = ['Ticker', 'Open', 'High', 'Low', 'Close', 'Mean'];
  expect(bodyOf(json([header, ...prices]))).toContain(`\n${json(header)}\n${json(prices[0])}\n`);
});

it('leaves the indexing of a large result to a thread', async () => {
  const entry = entryOf('a line\n'.repeat(1_000_000));
  const view = prepareFirstView(entry, { ref }, { maxBytes: 8000 });
  expect(entry.knownLayout).toBeUndefined();
  expect(await view).toContain('"total":1000000');
});

it('shows both ends of one huge string', () => {
  expect(bodyOf(json({ log: `START${'x'.repeat(9000)}FAILED` }))).toMatch(
    /\nSTARTx+….*…x+FAILED$/s,
  );
});

it('outlines structured content after the text', () => {
  const structured = entryOf(json(rows));
  const text = firstView(entryOf('Done.'), { ref }, { maxBytes: 1500, structured });
  expect(text).toMatch(/\nDone\.\n.*structured_ref.*array\(900\).*name:string/s);
});

it('sends data whole that fits a preview once it is compact, and names raw', async () => {
  const few = rows.slice(0, 30);
  const { receipt, body } = await open(json({ few }, 8)).preview();
  expect(receipt).not.toHaveProperty('next');
  expect(receipt.note).toContain('raw:true');
  expect(JSON.parse(body)).toEqual({ few });
});

it('names raw on the first page of indented JSON, and not of compact JSON', async () => {
  const noteOf = async (indent) => (await open(json(rows, indent)).expand()).receipt.note;
  expect(await noteOf(2)).toContain('raw:true');
  expect(await noteOf()).toBeUndefined();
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
