import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyText, doubling, manyToMany, record, serviceRecord, sizeOf } from './arbitraries';

const UNKNOWN_REF = `res_${'A'.repeat(22)}`;
const VIEW_BYTES = 48 * 1024;

const range = (length) => Array.from({ length }, (_, i) => i);

/** A few random records, repeated until most lists cross several strides of the index. */
const lists = fc
  .tuple(fc.array(record, { minLength: 1, maxLength: 8 }), fc.nat(400))
  .map(([pool, length]) => {
    const fitting = Math.ceil((60_000 * pool.length) / sizeOf(pool));
    return range(Math.min(length, fitting)).map((id) => [id, pool[id % pool.length]]);
  });

/** Follows `next` to the end, checking each page, and returns the JSON of every item. */
async function readWithin(store, ref, first) {
  const items = [];
  let pieces = '';
  for (let options = first; options; ) {
    const page = await store.expandResult(ref, options);
    expect(sizeOf(page)).toBeLessThanOrEqual(first.maxBytes);
    expect([page.offset, page.shown]).toEqual([items.length, page.items.length]);
    items.push(...page.items.map((item) => JSON.stringify(item)));
    if (page.fragment) {
      const { text, byteOffset, totalBytes } = page.fragment;
      expect(text !== '' && text.isWellFormed()).toBe(true);
      expect(byteOffset).toBe(Buffer.byteLength(pieces));
      pieces += text;
      if (Buffer.byteLength(pieces) === totalBytes) {
        items.push(pieces);
        pieces = '';
      }
    } else if (page.total > 0) expect(page.shown).toBeGreaterThan(0);
    options = page.next;
  }
  return items;
}

/**
 * What every result store does, whether it answers at once or with promises. `createStore(limits)`
 * makes an empty store, and `createEntry(text)` an entry for `saveEntry`. `joinPages` is the package's.
 */
export function describeStoreBehaviour({ createStore, createEntry, joinPages }) {
  const refOf = async (store, items) => (await store.storeResult('rows', items)).ref;
  const itemsOf = async (store, ref) => (await store.expandResult(ref))?.items;
  const expectCode = (call, code) =>
    expect((async () => call())()).rejects.toMatchObject({ name: 'BudgetError', code });

  describe('the first view', () => {
    it('shows 20 items and says how many exist', async () => {
      expect(await createStore().storeResult('rows', range(50))).toStrictEqual({
        ref: expect.stringMatching(/^res_[\w-]{22}$/),
        shown: 20,
        total: 50,
        items: range(20),
      });
    });

    it('floors and clamps shown', async () => {
      const store = createStore();
      const cases = [0, -1, 2.9, 5000, Number.NaN, Infinity];
      const views = cases.map((shown) => store.storeResult('rows', range(2000), { shown }));
      expect((await Promise.all(views)).map(({ shown }) => shown)).toEqual([0, 0, 2, 1000, 20, 20]);
    });

    it('is cut short by bytes, not by characters', async () => {
      const view = await createStore().storeResult('rows', Array(20).fill('語'.repeat(5000)));
      expect(view).toMatchObject({ shown: 3, total: 20 });
    });

    it('says why it shows nothing, and how to read on', async () => {
      const store = createStore();
      const list = ['x'.repeat(60_000), 2];
      const view = await store.storeResult('rows', list);
      expect(view).toMatchObject({
        shown: 0,
        total: 2,
        note: expect.stringContaining('first item'),
      });
      expect(`[${await readWithin(store, view.ref, view.next)}]`).toBe(JSON.stringify(list));
    });

    it('gives a secret’s first item whole, unless maxBytes forbids it', async () => {
      const list = ['x'.repeat(60_000), 'y'.repeat(60_000)];
      const viewOf = (items, more) =>
        createStore().storeResult('key', items, { secret: true, ...more });
      expect(await viewOf([list[0]])).toStrictEqual({
        ref: null,
        shown: 1,
        total: 1,
        items: [list[0]],
      });
      expect(await viewOf(list)).toMatchObject({
        shown: 1,
        note: expect.stringContaining('not kept'),
      });
      expect(await viewOf(list, { maxBytes: 8000 })).toStrictEqual({
        ...{ ref: null, shown: 0, total: 2, items: [] },
        note: expect.stringMatching(/8000 bytes.*not kept/),
      });
    });

    it('gives an empty list a ref, which does not look like a missing one', async () => {
      const store = createStore();
      const ref = await refOf(store, []);
      const page = { ref, kind: 'rows', offset: 0, shown: 0, total: 0, items: [] };
      expect(await store.expandResult(ref)).toStrictEqual(page);
    });

    it.each([true, 1, 'yes'])('has no ref and evicts nothing when secret is %j', async (secret) => {
      const store = createStore({ maxEntries: 1 });
      const ref = await refOf(store, [1]);
      const view = await store.storeResult('token', ['hunter2'], { secret });
      expect(view).toStrictEqual({ ref: null, shown: 1, total: 1, items: ['hunter2'] });
      expect(await itemsOf(store, ref)).toEqual([1]);
    });
  });

  describe('paging', () => {
    it('reaches every item once with offset += shown', async () => {
      const store = createStore();
      const limits = fc.integer({ min: 10, max: 500 });
      const property = fc.asyncProperty(lists, limits, async (list, limit) => {
        const { ref, items } = await store.storeResult('rows', list);
        while (items.length < list.length) {
          const page = await store.expandResult(ref, { offset: items.length, limit });
          expect(Object.keys(page)).toEqual(['ref', 'kind', 'offset', 'shown', 'total', 'items']);
          expect(page.shown).toBeGreaterThan(0);
          expect(page.shown).toBeLessThanOrEqual(limit);
          expect(page.shown === 1 || sizeOf(page) <= VIEW_BYTES).toBe(true);
          items.push(...page.items);
        }
        expect(JSON.stringify(items)).toBe(JSON.stringify(list));
      });
      await fc.assert(property, { numRuns: 40 });
    });

    it('reaches every item once within maxBytes by following next', async () => {
      const store = createStore();
      const budgets = fc.oneof(fc.integer({ min: 512, max: 2000 }), fc.constant(20_000));
      const property = fc.asyncProperty(lists, budgets, anyText(200), async (list, max, kind) => {
        const view = await store.storeResult(kind, list, { maxBytes: max });
        expect(sizeOf(view)).toBeLessThanOrEqual(max);
        const items = await readWithin(store, view.ref, { maxBytes: max });
        expect(`[${items}]`).toBe(JSON.stringify(list));
      });
      await fc.assert(property, { numRuns: 40 });
    });

    it.each([
      ['emoji', `a${'🦊'.repeat(75_000)}`],
      ['quotes, backslashes and control characters', '"\\\x01'.repeat(10_000)],
      ['CJK', '語'.repeat(40_000)],
    ])('reads a huge item of %s whole, or in fragments under maxBytes', async (_, huge) => {
      const store = createStore();
      const list = ['before', huge, 'after'];
      const ref = await refOf(store, list);
      expect((await store.expandResult(ref, { offset: 1 })).items).toEqual([huge]);
      expect(`[${await readWithin(store, ref, { maxBytes: 8000 })}]`).toBe(JSON.stringify(list));
    });

    it('delivers a last page that fits only because it needs no next', async () => {
      const store = createStore();
      const ref = await refOf(store, ['x'.repeat(600), 1]);
      const whole = await store.expandResult(ref);
      expect(await store.expandResult(ref, { maxBytes: sizeOf(whole) })).toStrictEqual(whole);
      expect(await store.expandResult(ref, { maxBytes: sizeOf(whole) - 1 })).toHaveProperty('next');
    });

    it('floors and clamps offset and limit', async () => {
      const store = createStore();
      const ref = await refOf(store, range(2000));
      for (const [options, offset, shown] of [
        [undefined, 0, 100],
        [{ offset: -5, limit: 0 }, 0, 1],
        [{ offset: 2.9, limit: 3.9 }, 2, 3],
        [{ offset: Number.NaN, limit: Infinity }, 0, 100],
        [{ limit: 5000 }, 0, 1000],
        [{ offset: 5000 }, 2000, 0],
      ]) {
        expect(await store.expandResult(ref, options)).toMatchObject({ offset, shown });
      }
    });

    it('reads numbers as a query string or a database gives them', async () => {
      const store = createStore();
      const view = await store.storeResult('rows', range(9000), { shown: '900', maxBytes: '600' });
      expect(sizeOf(view)).toBeLessThanOrEqual(600);
      expect(view.shown).toBeGreaterThan(100);
      const expected = await store.expandResult(view.ref, { offset: 1006, maxBytes: 520 });
      for (const options of [
        { offset: '1006', maxBytes: ' 520 ', limit: '' },
        { offset: 1006n, maxBytes: 520n, limit: null },
      ]) {
        expect(await store.expandResult(view.ref, options)).toStrictEqual(expected);
      }
    });

    it('gives pages that join to the whole records, whatever values they hold', async () => {
      const store = createStore();
      const records = fc.array(serviceRecord, { maxLength: 12 });
      const property = fc.asyncProperty(
        records,
        fc.integer({ min: 2000, max: 30_000 }),
        async (list, maxBytes) => {
          const view = await store.storeResult(
            'rows',
            list.map(({ value }) => value),
            { shown: 2, maxBytes },
          );
          const pages = [view];
          for (let next = { offset: view.shown, maxBytes }; next; next = pages.at(-1).next) {
            pages.push(await store.expandResult(view.ref, next));
          }
          expect(Math.max(...pages.map(sizeOf))).toBeLessThanOrEqual(maxBytes);
          expect(JSON.stringify(joinPages(pages))).toBe(
            JSON.stringify(list.map(({ json }) => json)),
          );
        },
      );
      await fc.assert(property, { numRuns: 30 });
    });

    it('stays within the smallest budget under a 300 KB kind', async () => {
      const store = createStore();
      const { ref } = await store.storeResult('"'.repeat(300_000), ['x'.repeat(900)]);
      expect(await readWithin(store, ref, { maxBytes: 512 })).toEqual([`"${'x'.repeat(900)}"`]);
    });
  });

  describe('a stored value', () => {
    it('is untouched by changes to the input or to a view', async () => {
      const store = createStore();
      const list = [{ a: 1 }];
      const view = await store.storeResult('rows', list);
      view.items[0].a = 2;
      expect(list).toEqual([{ a: 1 }]);
      list[0].a = 3;
      (await itemsOf(store, view.ref))[0].a = 4;
      expect(await itemsOf(store, view.ref)).toEqual([{ a: 1 }]);
    });

    it('keeps what JSON.stringify would lose, and the order of keys', async () => {
      const store = createStore();
      const cycle = { z: 1, a: 2 };
      cycle.self = cycle;
      const ref = await refOf(store, [
        7n,
        new Map([[1, new Set([2])]]),
        cycle,
        '\ud83e',
        undefined,
      ]);
      expect(JSON.stringify(await itemsOf(store, ref))).toBe(
        '["7",[[1,[2]]],{"z":1,"a":2,"self":"[Circular]"},"\\ud83e",null]',
      );
    });
  });

  describe('a value that JSON would blow up', () => {
    it('is stored with its repeats marked if its records list each other', async () => {
      const store = createStore();
      const page = await store.expandResult(await refOf(store, manyToMany(20, 5)), { offset: 19 });
      expect(page).toMatchObject({ total: 20, items: [{ id: 19 }] });
    });

    it('is refused if it only repeats itself', async () => {
      const store = createStore({ maxResultBytes: 1e6 });
      await expectCode(() => store.storeResult('rows', [doubling()]), 'RESULT_TOO_LARGE');
    });
  });

  describe('deleting', () => {
    it('drops one result, and frees its room', async () => {
      const store = createStore({ maxEntries: 3, maxBytes: 100 });
      const [first, second, third] = [
        await refOf(store, [1]),
        await refOf(store, ['x'.repeat(80)]),
        await refOf(store, [3]),
      ];
      expect([await store.deleteResult(second), await store.deleteResult(second)]).toEqual([
        true,
        false,
      ]);
      expect(await store.expandResult(second)).toBeNull();
      expect(await store.storeResult('rows', ['y'.repeat(80)])).not.toHaveProperty('evicted');
      expect([await itemsOf(store, first), await itemsOf(store, third)]).toEqual([[1], [3]]);
      expect(await store.storeResult('rows', [5])).toHaveProperty('evicted', 1);
    });

    it('reaches no other scope', async () => {
      const store = createStore();
      const ref = await refOf(store.scope('alice'), [1]);
      expect([await store.scope('bob').deleteResult(ref), await store.deleteResult(null)]).toEqual([
        false,
        false,
      ]);
      expect(await itemsOf(store.scope('alice'), ref)).toEqual([1]);
    });
  });

  describe('saved text', () => {
    it('opens with the same bytes and layout, and a read stops at its end', async () => {
      const store = createStore();
      const entry = createEntry(`${'語 \ud83e ok\n'.repeat(5000)}FAILED`);
      const opened = await store.openEntry((await store.saveEntry(entry)).ref);
      expect(opened.layout).toEqual(entry.layout);
      expect((await opened.read(0, opened.byteLength)).equals(entry.bytes)).toBe(true);
      expect(String(await opened.read(opened.byteLength - 6, 1e9))).toBe('FAILED');
      expect(await opened.read(1e9, 2e9)).toHaveLength(0);
    });

    it('keeps the digits of its numbers', async () => {
      const store = createStore();
      const text = '{"id":9007199254740993,"price":1.10}';
      const opened = await store.openEntry((await store.saveEntry(createEntry(text))).ref);
      expect(String(await opened.read(0, opened.byteLength))).toBe(text);
    });

    it('expands within maxBytes although parsing makes it longer', async () => {
      const store = createStore();
      const text = `[${Array(200).fill('1e20,"\ud83e"')}]`;
      const { ref } = await store.saveEntry(createEntry(text));
      const items = await readWithin(store, ref, { maxBytes: 512 });
      expect(`[${items}]`).toBe(JSON.stringify(JSON.parse(text)));
    });

    it('is not expanded as a list unless it is one', async () => {
      const store = createStore();
      const { ref } = await store.saveEntry(createEntry('plain text'));
      await expectCode(() => store.expandResult(ref), 'INVALID_ARGUMENT');
    });
  });

  describe('limits', () => {
    it('keep the newest 32 results, however often an older one is read', async () => {
      const store = createStore();
      const refs = [];
      for (const i of range(33)) {
        if (i > 0) expect(await itemsOf(store, refs[0])).toEqual([0]);
        refs.push(await refOf(store, [i]));
      }
      expect(await store.expandResult(refs[0])).toBeNull();
      expect(await itemsOf(store, refs[1])).toEqual([1]);
    });

    it('evict the oldest results for bytes, and say how many', async () => {
      const store = createStore({ maxBytes: 100 });
      const saved = [];
      for (const bytes of [30, 30, 40, 31]) {
        saved.push(await store.saveEntry(createEntry('x'.repeat(bytes))));
      }
      const opened = await Promise.all(saved.map(({ ref }) => store.openEntry(ref)));
      expect(saved.map(({ evicted }) => evicted)).toEqual([0, 0, 0, 2]);
      expect(opened.map((entry) => entry?.byteLength)).toEqual([undefined, undefined, 40, 31]);
    });

    it.each(['maxBytes', 'maxResultBytes'])('refuse one byte over %s', async (name) => {
      const store = createStore({ [name]: 100, maxEntries: 1 });
      const fitting = ['x'.repeat(96)];
      const ref = await refOf(store, fitting);
      await expectCode(() => store.storeResult('rows', ['x'.repeat(97)]), 'RESULT_TOO_LARGE');
      await expectCode(() => store.storeResult('rows', range(500)), 'RESULT_TOO_LARGE');
      await expectCode(() => store.saveEntry(createEntry('x'.repeat(101))), 'RESULT_TOO_LARGE');
      expect(await itemsOf(store, ref)).toEqual(fitting);
    });

    it('expire a result that is being polled', async () => {
      const store = createStore({ ttlMs: 60 });
      const ref = await refOf(store, [1]);
      expect(ref).toMatch(/^res_/);
      await expect.poll(() => store.expandResult(ref), { interval: 5, timeout: 9000 }).toBeNull();
    });

    it('can be lifted with Infinity', async () => {
      const store = createStore({ maxEntries: Infinity, maxBytes: Infinity, ttlMs: Infinity });
      expect(await itemsOf(store, await refOf(store, [1]))).toEqual([1]);
    });

    it.each(['maxEntries', 'maxBytes', 'maxResultBytes', 'ttlMs'])('reject a bad %s', (name) => {
      for (const bad of [Number.NaN, -1, '5']) {
        expect(() => createStore({ [name]: bad })).toThrow(
          expect.objectContaining({ code: 'INVALID_CONFIG' }),
        );
      }
    });
  });

  describe('the output of a query', () => {
    const save = async (store, bytes, sources) => {
      const { ref, evicted } = await store.saveEntry(createEntry('x'.repeat(bytes)), sources);
      return { ref, evicted, byteLength: bytes };
    };
    const areKept = (store, saved) =>
      Promise.all(saved.map(async ({ ref }) => (await store.openEntry(ref)) !== undefined));

    it('evicts no result, however many there are and however large', async () => {
      const store = createStore({ maxEntries: 2, maxBytes: 100 }).scope('alice');
      const results = [await save(store, 50), await save(store, 50)];
      const outputs = [];
      for (const bytes of [100, 0, 10, 10]) outputs.push(await save(store, bytes, [results[1]]));
      expect(await areKept(store, results)).toEqual([true, true]);
      expect(await areKept(store, outputs)).toEqual([false, false, true, true]);
    });

    it('answers only its own scope', async () => {
      const store = createStore();
      const output = await save(store.scope('alice'), 10, []);
      for (const other of [store, store.scope('bob')]) {
        expect(await areKept(other, [output])).toEqual([false]);
      }
    });

    it('has the ref of its digest, and is kept once', async () => {
      const store = createStore({ maxEntries: 2 });
      const saveAs = (fill) => store.saveEntry(createEntry(fill), [], Buffer.alloc(32, fill));
      const first = await saveAs('a');
      const repeats = [...(await Promise.all([saveAs('b'), saveAs('b')])), await saveAs('b')];
      expect(new Set(repeats.map(({ ref }) => ref)).size).toBe(1);
      const texts = [first, repeats[0]].map(async ({ ref }) =>
        String(await (await store.openEntry(ref)).read(0, 1)),
      );
      expect(await Promise.all(texts)).toEqual(['a', 'b']);
    });

    it('can be kept again under the same ref once it has expired or was deleted', async () => {
      const store = createStore({ ttlMs: 1500 });
      const saveAs = (fill) => store.saveEntry(createEntry(fill), [], Buffer.alloc(32, fill));
      const { ref } = await saveAs('a');
      await new Promise((resolve) => setTimeout(resolve, 750));
      await saveAs('b');
      await expect
        .poll(() => store.openEntry(ref), { interval: 20, timeout: 9000 })
        .toBeUndefined();
      for (const _ of range(2)) {
        await saveAs('a');
        expect(String(await (await store.openEntry(ref)).read(0, 1))).toBe('a');
        expect(await store.deleteResult(ref)).toBe(true);
      }
    });

    it('evicts the oldest output that is not its source, or is refused and evicts nothing', async () => {
      const step = fc.tuple(fc.integer({ min: 1, max: 70 }), fc.array(fc.nat(3), { maxLength: 4 }));
      const total = (saved) => saved.reduce((sum, { byteLength }) => sum + byteLength, 0);
      const property = fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
        const store = createStore({ maxEntries: 3, maxBytes: 100 });
        const all = [];
        let alive = [];
        for (const [bytes, picks] of steps) {
          const sources = picks.flatMap((pick) => alive[pick] ?? []);
          const fits = (others) => others.length < 3 && total(others) + bytes <= 100;
          if (fits([...new Set(sources)])) {
            const before = alive.length;
            while (!fits(alive)) {
              const oldest = alive.find((saved) => !sources.includes(saved));
              alive = alive.filter((saved) => saved !== oldest);
            }
            const saved = await save(store, bytes, sources);
            expect(saved.evicted).toBe(before - alive.length);
            alive.push(saved);
            all.push(saved);
          } else await expectCode(() => save(store, bytes, sources), 'RESULT_TOO_LARGE');
          expect(await areKept(store, all)).toEqual(all.map((saved) => alive.includes(saved)));
        }
      });
      await fc.assert(property, { numRuns: 20 });
    });
  });

  describe('the cache', () => {
    it('gives a value back to any handle of its scope, and to no other', async () => {
      const store = createStore();
      const ref = await refOf(store.scope('alice'), [1]);
      store.scope('alice').cache.set(ref, 'index', 'mine', 10);
      store.scope('bob').cache.set(ref, 'other', 'planted', 10);
      expect(store.scope('alice').cache.get(ref, 'index')).toBe('mine');
      expect(store.scope('alice').cache.get(ref, 'other')).toBeUndefined();
      expect(store.scope('bob').cache.get(ref, 'index')).toBeUndefined();
      expect(store.cache.get(ref, 'index')).toBeUndefined();
    });

    it('forgets a result that has turned out to be gone', async () => {
      const store = createStore({ maxEntries: 1 });
      const ref = await refOf(store, [1]);
      store.cache.set(ref, 'index', 'stale', 10);
      await refOf(store, [2]);
      expect(await store.openEntry(ref)).toBeUndefined();
      expect(store.cache.get(ref, 'index')).toBeUndefined();
    });
  });

  describe('bad input', () => {
    it('gets a coded error and loses nothing', async () => {
      const store = createStore({ maxEntries: 1 });
      const ref = await refOf(store, [1]);
      await expectCode(() => store.storeResult('rows', 'not a list'), 'INVALID_ARGUMENT');
      await expectCode(() => store.storeResult(undefined, []), 'INVALID_ARGUMENT');
      for (const bad of ['8k', true, [5], {}]) {
        await expectCode(
          () => store.storeResult('rows', [2], { maxBytes: bad }),
          'INVALID_ARGUMENT',
        );
        await expectCode(() => store.expandResult(ref, { offset: bad }), 'INVALID_ARGUMENT');
      }
      await expectCode(() => store.expandResult(ref, 20), 'INVALID_ARGUMENT');
      await expectCode(() => store.scope(''), 'INVALID_ARGUMENT');
      await expectCode(() => store.scope(undefined), 'INVALID_ARGUMENT');
      expect(await itemsOf(store, ref)).toEqual([1]);
    });

    it('in place of a ref is an unknown ref', async () => {
      const store = createStore();
      await refOf(store, [1]);
      for (const ref of [UNKNOWN_REF, '', '*', '__proto__', 'x'.repeat(300_000), null, 7]) {
        expect(await store.expandResult(ref)).toBeNull();
      }
    });
  });

  describe('scopes', () => {
    it('know their names', () => {
      const store = createStore();
      expect([store.scopeName, store.scope('alice').scopeName]).toEqual(['', 'alice']);
    });

    it('answer a foreign ref as they answer an unknown one', async () => {
      const store = createStore();
      const ref = await refOf(store.scope('alice'), [1]);
      for (const other of [store, store.scope('bob')]) {
        await refOf(other, [2]);
        expect(await other.expandResult(ref)).toBe(await other.expandResult(UNKNOWN_REF));
        expect(await other.openEntry(ref)).toBeUndefined();
      }
      expect(await itemsOf(store.scope('alice'), ref)).toEqual([1]);
    });

    it('nest, apart from each other and from any single name', async () => {
      const store = createStore({ maxEntries: 1 });
      const admin = store.scope('acme').scope('admin');
      const ref = await refOf(admin, [1]);
      const names = [
        'admin',
        'acme',
        'acme/admin',
        'acme\0admin',
        admin.scopeName,
        `outputs\0${admin.scopeName}`,
      ];
      for (const other of [
        store.scope('globex').scope('admin'),
        ...names.map((name) => store.scope(name)),
      ]) {
        await refOf(other, [2]);
        other.clear?.();
        expect(await other.expandResult(ref)).toBeNull();
      }
      expect(await itemsOf(store.scope('acme').scope('admin'), ref)).toEqual([1]);
    });

    it('each have their own quota of entries and bytes', async () => {
      const store = createStore({ maxEntries: 1, maxBytes: 100 });
      const users = ['alice', 'bob'].map((name) => store.scope(name));
      const list = ['x'.repeat(90)];
      const refs = await Promise.all(users.map((user) => refOf(user, list)));
      for (const [i, user] of users.entries()) expect(await itemsOf(user, refs[i])).toEqual(list);
    });

    it('keep one user’s ref alive while another stores 10,000 results', async () => {
      const store = createStore();
      const [alice, bob] = [store.scope('alice'), store.scope('bob')];
      const ref = await refOf(alice, ['mine']);
      const refs = [];
      while (refs.length < 10_000) {
        refs.push(...(await Promise.all(range(100).map((i) => refOf(bob, [i])))));
      }
      expect(new Set(refs).size).toBe(10_000);
      expect(await bob.expandResult(refs[0])).toBeNull();
      expect(await itemsOf(alice, ref)).toEqual(['mine']);
    });
  });
}
