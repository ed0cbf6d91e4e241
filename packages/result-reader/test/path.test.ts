import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createReadingTools } from '../src';
import {
  budgets,
  documents,
  entryOf,
  json,
  linesOf,
  MapStore,
  mended,
  open,
  times,
  unitsOf,
} from './fixtures';

/** A path that exists in `value`, steered by `choices`, and what lies there. */
function walk(value: unknown, choices: number[]): { path: string; part: unknown } {
  let path = '.';
  let part = value;
  for (const choice of choices) {
    const entries = typeof part === 'object' && part ? Object.entries(part) : [];
    const index = choice % entries.length;
    const [key, child] = entries[index] ?? [];
    if (key === undefined || json(key).length > 40 || !key.isWellFormed()) break;
    if (!Array.isArray(part)) [path, part] = [`${path}[${json(key)}]`, child];
    else if (choice % 5 === 0) [path, part] = [`${path}[${index}:-1]`, part.slice(index, -1)];
    else [path, part] = [`${path}[${choice % 3 ? index : index - part.length}]`, child];
  }
  return { path, part };
}

function expectedUnits(part: unknown, unit: string): string[] {
  if (Array.isArray(part)) return unit === 'lines' ? part : part.map(mended);
  if (typeof part === 'string') return linesOf(part);
  if (typeof part !== 'object' || !part) return [json(part)];
  return Object.entries(part).map(([key, value]) => mended({ [key]: value }));
}

const choices = fc.array(fc.nat(1000), { maxLength: 3 });

it('pages all that a path selects, and the same again from the cache', async () => {
  await fc.assert(
    fc.asyncProperty(documents, choices, budgets, async ({ source, value }, steps, budget) => {
      const { path, part } = walk(value, steps);
      const { expand, follow } = open(source, { ...budget, maxBytes: budget.maxBytes + 200 });
      const uncached = await expand({ path });
      const pages = await follow(expand({ path }));
      expect(pages[0]).toEqual(uncached);
      const { unit } = uncached.receipt.within ?? uncached.receipt;
      expect(unitsOf(pages)).toEqual(expectedUnits(part, unit));
    }),
    { numRuns: 200 },
  );
});

it('selects what jq selects', async () => {
  await fc.assert(
    fc.asyncProperty(documents, choices, async ({ source, value }, steps) => {
      fc.pre(!/\\ud[89a-f]/.test(json(value)));
      const { path, part } = walk(value, steps);
      const { query } = open(source, { maxBytes: 1e7 });
      const { body } = await query('.', { path });
      if (typeof part === 'string' && Buffer.byteLength(json(part)) > 1024) {
        expect(JSON.parse(body)).toEqual(linesOf(part));
      } else {
        expect(body).toBe((await query(path)).body);
        expect(JSON.parse((await query('[.]', { path })).body)).toEqual(JSON.parse(json([part])));
      }
    }),
    { numRuns: 60 },
  );
});

it('reads only a page’s worth of the entry after the first page', async () => {
  const entry = entryOf(json({ rows: times(100_000, (id) => ({ id })) }));
  let bytesRead = 0;
  const read = (start: number, end: number) => {
    bytesRead += end - start;
    return entry.read(start, end);
  };
  const { kind, byteLength, layout } = entry;
  const store = Object.assign(new MapStore(), {
    openEntry: () => ({ kind, byteLength, layout, read }),
  });
  const [expand] = createReadingTools({ stores: [store] });
  await expand.handler({ ref: 'counted', path: '.rows' });
  bytesRead = 0;
  expect(
    (await expand.handler({ ref: 'counted', path: '.rows', offset: 70_000, limit: 100 })).text,
  ).toContain('[70000]');
  expect(bytesRead).toBeLessThan(30_000);
});

it('keeps apart different results that two stores have under one ref', async () => {
  for (const a of [
    [1, 2],
    [300, 400, 500],
  ]) {
    const store = new MapStore().set('same', entryOf(json({ a })));
    const [expand] = createReadingTools({ stores: [store] });
    const { text } = await expand.handler({ ref: 'same', path: '.a' });
    expect(text.split('\n').slice(1)).toEqual(a.map(String));
  }
});

const sample = '{"rows":[{"a b":[7]},2],"twice":1,"twice":[8],"\\u00e9":[9],"half":"a\\ud83e\\nb"}';

it.each([
  ['.rows[0]["a b"]', '7'],
  ['.rows[0]."a b"', '7'],
  ['.rows.[-2].["a b"][]', '7'],
  [' rows[1:] ', '2'],
  ['.twice', '8'],
  ['.["é"]', '9'],
  ['.half', 'a\ufffd\nb'],
])('follows %s', async (path, body) => {
  expect((await open(sample).expand({ path })).body).toBe(body);
});

it.each([
  ['.row', 'keys: "rows", "twice"'],
  ['.[0]', 'keys: "rows", "twice"'],
  ['.rows[2]', '.rows has 2 items'],
  ['.rows.id', 'like .rows[0]'],
  ['.rows[1].id', '.rows[1] is a single value'],
  ['.rows[].id', 'write a jq query'],
  ['.a'.repeat(65), 'at most 64 steps'],
])('says what to change in %s', async (path, advice) => {
  const { isError, text } = await open(sample).expand({ path });
  expect([isError, text]).toEqual([true, expect.stringContaining(advice)]);
});
