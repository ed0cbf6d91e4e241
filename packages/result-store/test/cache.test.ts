import { Entry } from '@x/budget-core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAsyncResultStore, createResultStore } from '../src';

const KB = 1000;
const entryOf = (bytes: number) => new Entry('text', Buffer.alloc(bytes));

/** Caches a value that nothing else holds, and returns a way to ask whether it has been freed. */
function cacheAndWatch(store, ref) {
  const value = new WeakRef({});
  store.cache.set(ref, 'key', value.deref(), 1);
  expect(store.cache.get(ref, 'key')).toBeDefined();
  return () => {
    gc();
    return value.deref() === undefined;
  };
}

describe('in the process', () => {
  it('shares maxTotalBytes with the results, never costs one, and keeps scopes apart', () => {
    const step = fc.record({
      act: fc.constantFrom('save', 'cache', 'cache', 'cache', 'wait'),
      user: fc.nat(2),
      pick: fc.nat(3),
      key: fc.constantFrom('a', 'b'),
      bytes: fc.nat(40 * KB),
    });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
        let nowMs = 0;
        const clock = { now: () => nowMs };
        const limits = { maxTotalBytes: 100 * KB, maxEntries: 3, ttlMs: 4, clock };
        const [users, usersWithoutCache] = [0, 1].map(() => {
          const store = createResultStore(limits);
          return [...'abc'].map((name) => store.scope(name));
        });
        const saved = [];
        for (const { act, user, pick, key, bytes } of steps) {
          if (act === 'wait') nowMs++;
          if (act === 'save') {
            const [{ ref }, twin] = [users, usersWithoutCache].map((scopes) =>
              scopes[user].saveEntry(entryOf(bytes)),
            );
            saved.unshift({ ref, twin: twin.ref, owner: user });
          }
          if (act === 'cache') users[user].cache.set(saved[pick]?.ref, key, { bytes, user }, bytes);

          let total = users.reduce((sum, scope) => sum + scope.totalBytes, 0);
          for (const { ref, twin, owner } of saved) {
            const isKept = users[owner].openEntry(ref) !== undefined;
            expect(isKept).toBe(usersWithoutCache[owner].openEntry(twin) !== undefined);
            for (const [asker, { cache }] of users.entries()) {
              for (const value of [cache.get(ref, 'a'), cache.get(ref, 'b')].filter(Boolean)) {
                expect([isKept, asker, value.user]).toEqual([true, owner, owner]);
                total += value.bytes;
              }
            }
          }
          expect(total).toBeLessThanOrEqual(100 * KB);
        }
      }),
    );
  });

  it('gives way to a new result', () => {
    const store = createResultStore({ maxTotalBytes: 100 * KB });
    const { ref } = store.saveEntry(entryOf(10 * KB));
    store.cache.set(ref, 'key', 'converted', 80 * KB);
    expect(store.cache.get(ref, 'key')).toBe('converted');
    expect(store.scope('bob').saveEntry(entryOf(20 * KB)).evicted).toBe(0);
    expect(store.cache.get(ref, 'key')).toBeUndefined();
  });

  it.each([
    ['is evicted', (store) => store.saveEntry(entryOf(1))],
    ['is cleared', (store) => store.clear()],
    ['expires', (_, clock) => Object.assign(clock, { now: () => 20 })],
  ])('frees a value when its result %s', async (_, lose) => {
    const clock = { now: () => 0 };
    const store = createResultStore({ maxEntries: 1, ttlMs: 20, clock });
    const isFreed = cacheAndWatch(store, store.saveEntry(entryOf(1)).ref);
    lose(store, clock);
    await expect.poll(isFreed, { timeout: 9000 }).toBe(true);
    expect(store.size).toBeLessThan(2);
  });
});

describe('on a backend', () => {
  const backend = { save: async () => 0 };

  it('holds maxCacheBytes over all scopes', () => {
    const store = createAsyncResultStore({ backend, maxCacheBytes: 100 * KB });
    const users = [...'abcdef'].map((name) => store.scope(name));
    for (const { cache } of users) cache.set('ref', 'key', 'value', 30 * KB);
    expect(users.filter(({ cache }) => cache.get('ref', 'key'))).toHaveLength(3);
  });

  it('frees an idle value with no call', async () => {
    const store = createAsyncResultStore({ backend, ttlMs: 300 });
    await expect.poll(cacheAndWatch(store, 'ref'), { timeout: 9000 }).toBe(true);
    expect(store.cache.get('ref', 'key')).toBeUndefined();
  });

  it.each([Number.NaN, -1, '5'])('rejects a maxCacheBytes of %j', (maxCacheBytes) => {
    expect(() => createAsyncResultStore({ backend, maxCacheBytes })).toThrow(
      expect.objectContaining({ code: 'INVALID_CONFIG' }),
    );
  });
});
