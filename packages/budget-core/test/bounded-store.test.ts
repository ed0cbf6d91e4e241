import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { BoundedStore, createManualClock } from '../src';

afterEach(() => vi.useRealTimers());

describe('BoundedStore', () => {
  it('behaves like a list that drops its oldest and its expired entries', () => {
    const keys = [...'abcdef'];
    const step = fc.tuple(fc.constantFrom(...keys), fc.nat(60), fc.nat(5));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
        const clock = createManualClock();
        const store = new BoundedStore({ maxEntries: 3, maxBytes: 100, ttlMs: 8, clock });
        let model: Array<{ key: string; bytes: number; at: number }> = [];
        const total = () => model.reduce((sum, { bytes }) => sum + bytes, 0);
        for (const [key, bytes, waitMs] of steps) {
          const slot = { key, bytes, at: clock.now() };
          model = [...model.filter((other) => other.key !== key), slot];
          let evicted = 0;
          for (; model.length > 3 || total() > 100; evicted++) model.shift();
          expect(store.set(key, slot, bytes)).toBe(evicted);

          clock.advance(waitMs);
          model = model.filter(({ at }) => clock.now() - at < 8);
          expect(keys.map((k) => store.get(k))).toEqual(
            keys.map((k) => model.find((other) => other.key === k)),
          );
          expect([store.size, store.bytes]).toEqual([model.length, total()]);
        }
      }),
    );
  });

  it('refuses a value larger than itself, and keeps the old one', () => {
    const store = new BoundedStore({ maxEntries: 1, maxBytes: 10 });
    store.set('a', 'old', 10);
    expect(() => store.set('a', 'new', 11)).toThrow(
      expect.objectContaining({ code: 'RESULT_TOO_LARGE' }),
    );
    expect(store.get('a')).toBe('old');
  });

  it('lets go of each expired value when nobody calls', () => {
    vi.useFakeTimers();
    const removed: string[] = [];
    const onRemove = (value: string) => removed.push(value);
    const store = new BoundedStore({ maxEntries: 9, maxBytes: 9, ttlMs: 100, onRemove });
    store.set('a', 'first', 1);
    vi.advanceTimersByTime(50);
    store.set('b', 'second', 1);
    vi.advanceTimersByTime(50);
    expect(removed).toEqual(['first']);
    vi.advanceTimersByTime(50);
    expect(removed).toEqual(['first', 'second']);
    expect(store.size).toBe(0);
  });

  it.each(['clear', 'evictOldest'])('leaves no timer behind once %s empties it', (method) => {
    vi.useFakeTimers();
    const store = new BoundedStore({ maxEntries: 9, maxBytes: 9, ttlMs: 100 });
    store.set('a', 1, 1);
    store[method]();
    expect(vi.getTimerCount()).toBe(0);
    store.set('a', 1, 1);
    expect(vi.getTimerCount()).toBe(1);
  });

  it('accepts Infinity as no limit', () => {
    const store = new BoundedStore({ maxEntries: Infinity, maxBytes: Infinity, ttlMs: Infinity });
    for (let i = 0; i < 1000; i++) store.set(String(i), i, 1e9);
    expect(store.size).toBe(1000);
  });

  it.each(['maxEntries', 'maxBytes', 'ttlMs'])('rejects a bad %s at construction', (name) => {
    for (const bad of [Number.NaN, -1, 0, '5']) {
      expect(() => new BoundedStore({ maxEntries: 1, maxBytes: 1, [name]: bad })).toThrow(
        expect.objectContaining({ code: 'INVALID_CONFIG' }),
      );
    }
  });
});
