import { Entry } from '@x/budget-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LargeAnswerStore } from '../src';

const KB = 1000;
const tooLarge = expect.objectContaining({ code: 'RESULT_TOO_LARGE' });

function save(store, fill, byteLength, sources?) {
  const { ref } = store.saveEntry(new Entry('text', Buffer.alloc(byteLength, `${fill} `)), sources);
  return { ref, byteLength };
}

it('keeps every answer while outputs are saved', () => {
  const store = new LargeAnswerStore(0, { maxEntries: 2 });
  const answers = [save(store, 'source', 10), save(store, 'other', 10)];
  for (let i = 0; i < 33; i++) save(store, i, 10, [answers[1]]);
  expect([...answers.map(({ ref }) => store.hasAnswer(ref)), store.size]).toEqual([true, true, 2]);
});

it('refuses an output that does not fit beside the answers', () => {
  const store = new LargeAnswerStore(0, { maxBytes: 100 });
  const source = save(store, 'source', 60);
  save(store, 'other', 10);
  expect(() => save(store, 'output', 31, [source])).toThrow(tooLarge);
  expect(store.hasAnswer(save(store, 'output', 30, [source]).ref)).toBe(true);
  expect(store.totalBytes).toBe(70);
});

it('caches within maxBytes, and never at the cost of an answer', () => {
  const step = fc.tuple(fc.boolean(), fc.nat(3), fc.integer({ min: 10, max: 40 * KB }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const [store, withoutCache] = [0, 1].map(
        () => new LargeAnswerStore(0, { maxBytes: 100 * KB }),
      );
      const refs = [];
      for (const [isAnswer, pick, bytes] of steps) {
        if (isAnswer) {
          save(withoutCache, refs.length, bytes);
          refs.unshift(save(store, refs.length, bytes).ref);
        } else store.cache.set(refs[pick], 'key', bytes, bytes);
        const cached = refs.filter((ref) => store.cache.get(ref, 'key'));
        expect(cached.every((ref) => store.hasAnswer(ref))).toBe(true);
        expect(store.totalBytes).toBe(withoutCache.totalBytes);
        expect(
          cached.reduce((sum, ref) => sum + store.cache.get(ref, 'key'), store.totalBytes),
        ).toBeLessThanOrEqual(100 * KB);
      }
    }),
  );
});

it('drops a cached value with its answer', () => {
  const store = new LargeAnswerStore();
  const { ref } = save(store, 'source', 10);
  store.cache.set(ref, 'key', 'index', 1);
  expect(store.cache.get(ref, 'key')).toBe('index');
  store.clear();
  expect(save(store, 'source', 10).ref).toBe(ref);
  expect(store.cache.get(ref, 'key')).toBeUndefined();
});
