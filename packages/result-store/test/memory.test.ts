import { Entry } from '@x/budget-core';
import { record, sizeOf } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createResultStore } from '../src';

function usedBytes(): number {
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

it('counts the bytes that JSON.stringify writes', () => {
  fc.assert(
    fc.property(fc.array(record), fc.nat(12), (list, shown) => {
      const store = createResultStore();
      store.storeResult('rows', list, { shown });
      expect(store.totalBytes).toBe(sizeOf(list));
    }),
  );
});

it('holds a result in at most 1.2 times its serialized size', () => {
  const store = createResultStore();
  const fill = () => {
    const rows = Array.from({ length: 50_000 }, (_, id) => ({ id, name: `row ${id} of 語` }));
    store.expandResult(store.storeResult('rows', rows).ref, { offset: 40_000 });
  };
  fill();
  store.clear();
  const before = usedBytes();
  for (let i = 0; i < 6; i++) fill();
  expect(usedBytes() - before).toBeLessThan(1.2 * store.totalBytes);
});

it('frees an expired result with no call', async () => {
  let nowMs = 0;
  const store = createResultStore({ ttlMs: 20, clock: { now: () => nowMs } });
  const entry = new WeakRef(store.openEntry(store.storeResult('rows', [1]).ref));
  nowMs = 20;
  const isFreed = () => {
    gc();
    return entry.deref() === undefined;
  };
  await expect.poll(isFreed, { timeout: 9000 }).toBe(true);
  expect(store.size).toBe(0);
});

describe('the overall cap', () => {
  const listOf = (bytes: number) => ['x'.repeat(bytes - 4)];

  it('takes the oldest result of the largest scope first', () => {
    const store = createResultStore({ maxTotalBytes: 1000 });
    const [small, large, writer] = ['small', 'large', 'writer'].map((name) => store.scope(name));
    small.storeResult('rows', listOf(200));
    const refs = [300, 250, 150].map((bytes) => large.storeResult('rows', listOf(bytes)).ref);
    writer.storeResult('rows', listOf(200));
    expect([small, large, writer].map((scope) => scope.totalBytes)).toEqual([200, 400, 200]);
    expect(large.expandResult(refs[0])).toBeNull();
  });

  it('always holds, and never takes the result that was just stored', () => {
    const writes = fc.tuple(fc.nat(3), fc.integer({ min: 4, max: 1000 }));
    fc.assert(
      fc.property(fc.array(writes, { maxLength: 40, size: 'max' }), (steps) => {
        const store = createResultStore({ maxTotalBytes: 1000, maxEntries: 3 });
        const scopes = [...'abcd'].map((name) => store.scope(name));
        for (const [user, bytes] of steps) {
          const { ref } = scopes[user].storeResult('rows', listOf(bytes));
          expect(scopes[user].expandResult(ref)?.total).toBe(1);
          expect(scopes.reduce((sum, scope) => sum + scope.totalBytes, 0)).toBeLessThan(1001);
        }
      }),
    );
  });

  it('leaves the outputs of queries what the results do not use', () => {
    const store = createResultStore({ maxTotalBytes: 1000 });
    const [writer, other] = [store.scope('writer'), store.scope('other')];
    const sources = [{ ref: writer.storeResult('rows', listOf(600)).ref, byteLength: 600 }];
    const save = (bytes) => writer.saveEntry(new Entry('text', Buffer.alloc(bytes)), sources).ref;
    other.storeResult('rows', listOf(100));
    expect(() => save(301)).toThrow(expect.objectContaining({ code: 'RESULT_TOO_LARGE' }));
    const outputs = [save(200), save(100)];
    other.storeResult('rows', listOf(150));
    expect(outputs.map((ref) => writer.openEntry(ref)?.byteLength)).toEqual([undefined, 100]);
    expect([writer.totalBytes, other.totalBytes]).toEqual([600, 250]);
  });

  it('always takes from a scope that no other is larger than', () => {
    const writes = fc.tuple(fc.nat(19), fc.integer({ min: 4, max: 60 }));
    fc.assert(
      fc.property(fc.array(writes, { minLength: 60, maxLength: 200 }), (steps) => {
        const store = createResultStore({ maxTotalBytes: 1000 });
        const held = new Map<number, number[]>();
        const sum = (sizes) => sizes.reduce((a, b) => a + b, 0);
        for (const [user, bytes] of steps) {
          store.scope(`${user}`).storeResult('rows', listOf(bytes));
          held.set(user, [...(held.get(user) ?? []), bytes]);
          while (sum([...held.values()].flat()) > 1000) {
            const [[name, sizes]] = [...held]
              .filter(([other, sizes]) => other !== user || sizes.length > 1)
              .sort((a, b) => sum(b[1]) - sum(a[1]));
            sizes.shift();
            if (sizes.length === 0) held.delete(name);
          }
        }
        for (const [user, sizes] of held)
          expect(store.scope(`${user}`).totalBytes).toBe(sum(sizes));
      }),
    );
  });

  it('takes nothing alive when expired results make enough room', () => {
    let nowMs = 0;
    const store = createResultStore({
      maxTotalBytes: 1000,
      ttlMs: 10,
      clock: { now: () => nowMs },
    });
    store.scope('expired').storeResult('rows', listOf(300));
    nowMs = 5;
    store.scope('alive').storeResult('rows', listOf(600));
    nowMs = 10;
    store.storeResult('rows', listOf(300));
    expect(store.scope('alive').size).toBe(1);
  });

  it('refuses a result larger than itself', () => {
    expect(() => createResultStore({ maxTotalBytes: 99 }).storeResult('rows', listOf(100))).toThrow(
      expect.objectContaining({ code: 'RESULT_TOO_LARGE' }),
    );
  });
});
