import { readFileSync, writeFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { Entry, encodeText } from '@x/budget-core';
import { createReadingTools } from '@x/result-reader';
import { createAsyncResultStore } from '@x/result-store';
import { filesUnder, newFolder } from '@x/testing/folder';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PUPPET, startProxy } from './support/proxy';
import { range, receiptOf, says, textOf } from './support/replies';

const ROWS = range(1000).map((id) => ({ id, owner: `private-${id}`, amount: id % 7 }));
const TEXTS = {
  list: JSON.stringify(ROWS),
  object: JSON.stringify(Object.fromEntries(ROWS.map((row) => [row.owner, row]))),
  'JSON Lines': ROWS.map((row) => JSON.stringify(row)).join('\n'),
  'list of large items': JSON.stringify([ROWS.slice(0, 500), ROWS.slice(500)]),
  text: ROWS.map(({ owner }) => `the line of ${owner} says héllo`).join('\n'),
};

it.each([
  ['one flipped bit', (bytes) => bytes.fill(bytes[20_000] ^ 1, 20_000, 20_001)],
  ['a block of zeros', (bytes) => bytes.fill(0, 20_480, 24_576)],
])('a file with %s is reported as lost, by a query and by cat', async (_, damage) => {
  const folder = newFolder();
  const proxy = startProxy(['--store', folder, '--', ...PUPPET]);
  const keep = async () => receiptOf(await proxy.give(says(TEXTS.list))).ref;
  const refs = [await keep(), await keep()];
  for (const path of filesUnder(folder).filter((name) => name.endsWith('.record'))) {
    writeFileSync(path, damage(readFileSync(path)));
  }
  const sum = await proxy.call('query_result', { ref: refs[0], jq: 'map(.amount) | add' });
  expect([sum.isError, textOf(sum)]).toEqual([true, expect.stringContaining('damaged')]);
  expect(await startProxy(['cat', refs[1], '--store', folder]).ended).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('damaged'),
  });
});

describe('on a backend without checksums', () => {
  const damages = fc.record({
    part: fc.constantFrom('head', 'body', 'body'),
    place: fc.noBias(fc.nat(1e6)),
    bit: fc.option(fc.nat(7), { freq: 3 }),
  });

  /** A store with one result, in which a bit is flipped, or else a block is zeroed. */
  async function storeDamaged(text: string, { part, place, bit }) {
    const records = new Map();
    const store = createAsyncResultStore({
      backend: {
        save: async (_, ref, record) => records.set(ref, record) && 0,
        readHead: async (_, ref) => records.get(ref)?.head,
        readBody: async (_, ref, start, end) => records.get(ref)?.body.subarray(start, end),
      },
    });
    const { ref } = await store.saveEntry(new Entry('rows', encodeText(text)));
    const bytes = records.get(ref)[part];
    const at = place % bytes.length;
    if (bit === null) bytes.fill(0, at, Math.min(at + 4096, bytes.length));
    else bytes[at] ^= 1 << bit;
    return { store, ref };
  }

  /** Follows `next` to the end, or to an error. */
  async function expectToEnd(readPage) {
    let place = {};
    for (let pages = 0; place; pages++) {
      expect(pages).toBeLessThan(50);
      place = await readPage(place);
    }
  }

  it.each(Object.keys(TEXTS))('a page of a damaged %s advances or fails', (name) =>
    fc.assert(
      fc.asyncProperty(damages, async (damage) => {
        const { store, ref } = await storeDamaged(TEXTS[name], damage);
        const onError = (error) => errors.push(error);
        const errors = [];
        const [expand] = createReadingTools({ stores: [store], onError });
        await expectToEnd(async (place) => {
          const { text, isError } = await expand.handler({ ...place, ref });
          if (isError) return void errors.push(text);
          return JSON.parse(text.split('\n')[0]).next?.arguments;
        });
        await expectToEnd((place) =>
          store.expandResult(ref, { limit: 500, maxBytes: 8000, ...place }).then(
            (page) => page?.next,
            (error) => void errors.push(error),
          ),
        );
        expect(inspect(errors)).not.toMatch(/private|SyntaxError|RangeError|TypeError/);
      }),
      { numRuns: 60 },
    ),
  );
});
