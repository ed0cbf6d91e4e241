import { afterEach, expect, it, vi } from 'vitest';
import { MAX_CACHE_SLOTS, SharedCache, SLOT_OVERHEAD_BYTES } from '../src/shared-cache';

const MB = 1_000_000;
const keptOf = (cache, keys) => [...keys].filter((key) => cache.get('ref', key)).join('');

function fill(cache, keys, bytes) {
  for (const key of keys) cache.set('ref', key, key, bytes);
}

afterEach(() => vi.useRealTimers());

it('evicts the value that was used least recently', () => {
  const cache = new SharedCache({ roomBytes: () => 3.5 * MB }).of('');
  fill(cache, 'abc', MB);
  cache.get('ref', 'a');
  fill(cache, 'd', MB);
  expect(keptOf(cache, 'abcd')).toBe('acd');
});

it('takes from the scope that has the most bytes', () => {
  const shared = new SharedCache({ roomBytes: () => 5.5 * MB });
  fill(shared.of('modest'), 'a', MB);
  fill(shared.of('greedy'), 'abcdefgh', MB);
  fill(shared.of('late'), 'a', MB);
  const kept = ['modest', 'greedy', 'late'].map((name) => keptOf(shared.of(name), 'abcdefgh'));
  expect(kept).toEqual(['a', 'fgh', 'a']);
});

it('bounds the number of values, and takes from the scope that has the most', () => {
  const shared = new SharedCache({ roomBytes: () => Infinity });
  const keys = Array.from({ length: 2 * MAX_CACHE_SLOTS }, (_, i) => `${i}`);
  fill(shared.of('modest'), 'a', 100 * MB);
  fill(shared.of('greedy'), keys, 0);
  expect(keptOf(shared.of('modest'), 'a')).toBe('a');
  expect(keys.filter((key) => shared.of('greedy').get('ref', key))).toHaveLength(
    MAX_CACHE_SLOTS - 1,
  );
});

it('counts each slot and its key, however small the value', () => {
  const cache = new SharedCache({ roomBytes: () => 2.5 * SLOT_OVERHEAD_BYTES }).of('');
  const long = 'k'.repeat(SLOT_OVERHEAD_BYTES);
  fill(cache, [...'abc', long], 0);
  expect(keptOf(cache, [...'abc', long])).toBe('bc');
});

it.each([9 * MB, 20 * MB, Infinity, Number.NaN])(
  'evicts nothing for a value of %d bytes, which could not stay',
  (bytes) => {
    const shared = new SharedCache({ roomBytes: () => 10 * MB });
    fill(shared.of('alice'), 'ab', MB);
    fill(shared.of('bob'), 'a', MB);
    fill(shared.of('bob'), 'b', bytes);
    expect([keptOf(shared.of('alice'), 'ab'), keptOf(shared.of('bob'), 'ab')]).toEqual(['ab', 'a']);
  },
);

it('does not answer with an older value once a newer one was refused', () => {
  const cache = new SharedCache({ roomBytes: () => MB }).of('');
  cache.set('ref', 'a', 'old', 1);
  cache.set('ref', 'a', 'new', 2 * MB);
  expect(cache.get('ref', 'a')).toBeUndefined();
});

it('keeps names apart that would join to the same text', () => {
  const shared = new SharedCache({ roomBytes: () => MB });
  shared.of('a').set('b', 'c', 1, 1);
  expect([shared.of('ab').get('', 'c'), shared.of('a').get('', 'bc')]).toEqual([
    undefined,
    undefined,
  ]);
});

it('expires a value that is being used', () => {
  vi.useFakeTimers();
  const cache = new SharedCache({ roomBytes: () => MB, ttlMs: 100 }).of('');
  fill(cache, 'a', 1);
  vi.advanceTimersByTime(99);
  expect(keptOf(cache, 'a')).toBe('a');
  vi.advanceTimersByTime(1);
  expect(keptOf(cache, 'a')).toBe('');
});
