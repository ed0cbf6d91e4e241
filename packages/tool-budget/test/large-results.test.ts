import { Entry, jsonBytes, toJson } from '@x/budget-core';
import { inTurns, STEP, writeJson } from '@x/budget-core/internal';
import { createResultStore } from '@x/result-store';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { createToolBudget } from '../src';
import { countJson } from '../src/json/sent-bytes';
import { repeatsEntry } from '../src/result/repeats';

const text = (value) => ({ type: 'text', text: value });
const ROWS = Array.from({ length: 900 }, (_, id) => ({ id, name: `é "${id}"` }));

it('stores a 71 MB array as an array, once maxResultBytes is raised', async () => {
  const budget = createToolBudget({ store: createResultStore({ maxResultBytes: 80e6 }) });
  const row = `"${'x'.repeat(997)}"`;
  const { receipt } = await budget.bound('dump', `[${`${row},`.repeat(70_999)}${row}]`);
  expect(receipt).toMatchObject({ ref: expect.any(String), unit: 'items', total: 71_000 });
});

it('writes and counts a value in steps exactly as it would whole', async () => {
  const long = fc
    .tuple(fc.nat(3), fc.constantFrom('😀', '\ud83d', '"\n', 'é'))
    .map(([shift, unit]) => 'x'.repeat(STEP - shift) + unit.repeat(3));
  const odd = fc.constantFrom(undefined, () => 1, new Date(0), new Map([[1, 2]]), 1n, NaN, {}, []);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(long, odd, fc.jsonValue({ maxDepth: 1 })),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', '1', '"', '__proto__', 'constructor'), tie('value')),
    ),
  }));
  const cyclic = { rows: Array(5000).fill(ROWS[0]), long: 'x'.repeat(STEP) };
  cyclic.self = [cyclic];
  await fc.assert(
    fc.asyncProperty(value, async (data) => {
      const written = String(Buffer.concat(await inTurns(writeJson(data))));
      expect(written === toJson(data)).toBe(true);
      expect(await inTurns(countJson(data))).toBe(jsonBytes(data));
    }),
    { seed: 13, numRuns: 150, examples: [[cyclic], [Array(100).fill(ROWS)]] },
  );
});

it('lets other calls run while it takes a result apart, and stops when told to', async () => {
  const onEvent = vi.fn();
  const controller = new AbortController();
  setImmediate(() => controller.abort(new Error('Stop.')));
  const bounding = createToolBudget({ onEvent }).bound('dump', Array(2000).fill(ROWS), controller);
  await expect(bounding).rejects.toThrow('Stop.');
  expect(onEvent).not.toHaveBeenCalled();
});

const json = ROWS.map((row) => JSON.stringify(row));
const escaped = JSON.stringify(ROWS, null, 1).replaceAll('é', '\\u00e9');

it.each([
  ['JSON with other spaces and escapes', [escaped], ROWS, true],
  ['JSON Lines', [json.join('\n')], { result: ROWS }, true],
  ['a block for each item', [...json, 'plain'], { result: [...ROWS, 'plain'] }, true],
  ['one item fewer', json.slice(0, -1), { result: ROWS }, false],
  ['one item more', [...json, '1'], { result: ROWS }, false],
  ['a shorter number', [...json, '1'], { result: [...ROWS, 12] }, false],
  ['two items in a block', [...json, '1,2'], { result: [...ROWS, 1, 2] }, false],
  ['another space in a string', [escaped.replace(' \\"899', '\\"899')], ROWS, false],
  ['no second field', [escaped], { result: ROWS, more: 1 }, false],
])('knows whether a text of %s repeats the structured content', async (_, texts, data, repeats) => {
  const result = { content: texts.map(text), structuredContent: data };
  const { receipt } = await createToolBudget().bound('list', result);
  expect(receipt.structured_ref === undefined).toBe(repeats);
});

it('knows a text in structured content, however it is escaped and wherever a step ends', async () => {
  const unit = fc.constantFrom('😀', 'é', '\n', '"', '\\', '\u0001', 'a');
  const tail = fc.array(unit, { maxLength: 8 }).map((units) => units.join(''));
  const length = fc.oneof(
    fc.nat(2),
    fc.nat(30).map((shift) => STEP - shift),
  );
  const asAscii = (value) =>
    JSON.stringify(value).replace(
      /[^ -~]/g,
      (half) => `\\u${half.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  await fc.assert(
    fc.asyncProperty(length, tail, fc.option(tail, { freq: 2 }), async (count, own, other) => {
      const [shown, sent] = [own, other ?? own].map((end) => 'x'.repeat(count) + end);
      const entry = new Entry('log', Buffer.from(shown));
      for (const spelled of [JSON.stringify({ sent }), asAscii({ sent })]) {
        const work = repeatsEntry(Buffer.from(spelled), entry, [entry.byteLength]);
        expect(await inTurns(work)).toBe(shown === sent);
      }
    }),
    { seed: 13, numRuns: 400 },
  );
});

it("lets no query's output evict the result that it came from", async () => {
  const store = createResultStore({ maxEntries: 2 });
  const budget = createToolBudget({ store, scope: 'ann' });
  const { ref } = (await budget.bound('list', ROWS)).receipt;
  const query = budget.readingTools().find(({ name }) => name === 'query_result');
  for (let i = 0; i < 3; i++) expect((await query.handler({ ref, jq: '.' })).isError).toBe(false);
});
