import { Entry, encodeText } from '@x/budget-core';
import { anyText, jsonValue } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LargeAnswerStore } from '../src';

describe('an answer', () => {
  it.each([0, 1200, 2000])('of %i characters is inline and whole', (length) => {
    const store = new LargeAnswerStore();
    const summary = '語'.repeat(length);
    expect(store.storeAnswer(summary)).toStrictEqual({ summary, inline: true });
    expect(store.size).toBe(0);
  });

  it('of 2,001 characters is stored', () => {
    expect(new LargeAnswerStore().storeAnswer('x'.repeat(2001))).toMatchObject({
      key: expect.stringMatching(/^a-[0-9a-f]{24,}$/),
      inline: false,
    });
  });

  it.each([null, undefined])('of %s is inline at any threshold', (value) => {
    const stored = new LargeAnswerStore(0).storeAnswer(value);
    expect(stored).toStrictEqual({ summary: String(value), inline: true });
  });

  it('comes back exactly, and is counted in characters and bytes', () => {
    const values = fc.oneof(anyText(), jsonValue).filter((value) => value !== null && value !== '');
    fc.assert(
      fc.property(values, (value) => {
        const store = new LargeAnswerStore(0);
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        expect(store.retrieveAnswer(store.storeAnswer(value).key)).toEqual(value);
        expect([store.totalChars, store.totalBytes]).toEqual([
          text.length,
          Buffer.byteLength(text),
        ]);
      }),
    );
  });

  it('keeps a BigInt, a Map and a cycle', () => {
    const store = new LargeAnswerStore();
    const pad = 'x'.repeat(5000);
    const answer = { pad, id: 7n, map: new Map([['k', 1]]), self: {} };
    answer.self = answer;
    const expected = { pad, id: '7', map: [['k', 1]], self: '[Circular]' };
    expect(store.retrieveAnswer(store.storeAnswer(answer).key)).toEqual(expected);
  });

  it('is a snapshot', () => {
    const store = new LargeAnswerStore(1);
    const answer = { a: 1 };
    const { key } = store.storeAnswer(answer);
    answer.a = 2;
    store.retrieveAnswer(key).a = 3;
    expect(store.retrieveAnswer(key)).toEqual({ a: 1 });
  });

  it('saved as an entry reads back as a string', () => {
    const store = new LargeAnswerStore();
    const { ref } = store.saveEntry(new Entry('query', encodeText('["語"]')));
    expect(store.retrieveAnswer(ref)).toBe('["語"]');
    expect(store.openEntry(ref)?.kind).toBe('query');
    expect(store.totalChars).toBe(5);
  });
});

describe('keys', () => {
  it('differ for values whose text or UTF-8 is the same', () => {
    const store = new LargeAnswerStore(1);
    const values = [{ a: 1 }, '{"a":1}', 'a\ud800', 'a\ud801', 'a\ufffd'];
    const keys = values.map((value) => store.storeAnswer(value).key);
    expect(keys.map((key) => store.retrieveAnswer(key))).toEqual(values);
  });

  it('differ between stores', () => {
    const keyInNewStore = () => new LargeAnswerStore(1).storeAnswer('same').key;
    expect(keyInNewStore()).not.toBe(keyInNewStore());
  });

  it.each(['a-unknown', '__proto__', undefined])('such as %s lead nowhere', (key) => {
    const store = new LargeAnswerStore(1);
    store.storeAnswer('answer');
    expect(store.hasAnswer(key)).toBe(false);
    expect(store.retrieveAnswer(key)).toBeUndefined();
    expect(store.readAnswer(key)).toBeUndefined();
  });
});

describe('limits', () => {
  it('keep the newest 256 answers', () => {
    const store = new LargeAnswerStore(1);
    const keys = Array.from({ length: 257 }, (_, i) => store.storeAnswer(`answer ${i}`).key);
    expect(keys.filter((key) => store.hasAnswer(key))).toEqual(keys.slice(1));
  });

  it('treat an answer as the newest when it is stored again, but not when it is read', () => {
    const store = new LargeAnswerStore(1, { maxBytes: 8 });
    const [first, second] = ['aaaa', 'bbbb'].map((text) => store.storeAnswer(text).key);
    expect(store.storeAnswer('aaaa').key).toBe(first);
    store.retrieveAnswer(second);
    store.storeAnswer('語c');
    expect([store.hasAnswer(first), store.hasAnswer(second)]).toEqual([true, false]);
    expect([store.size, store.totalChars, store.totalBytes]).toEqual([2, 6, 8]);
  });

  it('say that an answer over maxBytes was not kept, and evict nothing for it', () => {
    const store = new LargeAnswerStore(1, { maxBytes: 3000 });
    const { key } = store.storeAnswer('語'.repeat(1000));
    const dropped = store.storeAnswer(`${'語'.repeat(1000)}!`);
    expect(dropped).toStrictEqual({ summary: expect.stringContaining('not kept'), inline: false });
    expect(dropped.summary.length).toBeLessThanOrEqual(600);
    expect(store.hasAnswer(key)).toBe(true);
  });

  it('start from nothing after clear', () => {
    const store = new LargeAnswerStore(1);
    const { key } = store.storeAnswer('answer');
    store.clear();
    expect([store.size, store.totalChars, store.totalBytes]).toEqual([0, 0, 0]);
    expect(store.hasAnswer(key)).toBe(false);
  });

  it.each([Number.NaN, -1, '5'])('reject %s at construction', (bad) => {
    const error = expect.objectContaining({ code: 'INVALID_CONFIG' });
    expect(() => new LargeAnswerStore(bad)).toThrow(error);
    expect(() => new LargeAnswerStore(1, { maxEntries: bad })).toThrow(error);
    expect(() => new LargeAnswerStore(1, { maxBytes: bad })).toThrow(error);
  });
});
