import { expect, it } from 'vitest';
import { LargeAnswerStore } from '../src';

const answerOf = (i) => String(i).padEnd(1_000_000, 'x');

it('counts each answer that a call evicts, for the code and for the model', () => {
  const store = new LargeAnswerStore();
  const replies = Array.from({ length: 50 }, (_, i) => store.storeAnswer(answerOf(i)));
  const dead = replies.filter(({ key }) => !store.hasAnswer(key));
  expect(dead).toHaveLength(17);
  expect(replies.reduce((sum, { evicted = 0 }) => sum + evicted, 0)).toBe(17);
  expect(replies[0]).not.toHaveProperty('evicted');
  expect(replies[49].summary).toContain('1 older dropped');
});

it('deletes one answer', () => {
  const store = new LargeAnswerStore();
  const [first, second] = [0, 1].map((i) => store.storeAnswer(answerOf(i)).key);
  expect([store.deleteAnswer(first), store.deleteAnswer(first)]).toEqual([true, false]);
  expect([store.hasAnswer(first), store.hasAnswer(second)]).toEqual([false, true]);
  expect([store.size, store.totalChars, store.totalBytes]).toEqual([1, 1e6, 1e6]);
});

it('reads a window by numbers in strings, and refuses other types', () => {
  const store = new LargeAnswerStore();
  const { key } = store.storeAnswer(answerOf(0));
  const expected = store.readAnswer(key, { offset: 1006, maxBytes: 8000 });
  expect(store.readAnswer(key, { offset: 1006n, maxBytes: '8000' })).toStrictEqual(expected);
  expect(() => store.readAnswer(key, { offset: 'end' })).toThrow(
    expect.objectContaining({ code: 'INVALID_ARGUMENT' }),
  );
});

it('keeps an answer that was stored twice until it has been deleted twice', () => {
  const store = new LargeAnswerStore();
  const [first, second] = [0, 0].map((i) => store.storeAnswer(answerOf(i)).key);
  expect(store.deleteAnswer(first)).toBe(true);
  expect(store.retrieveAnswer(second)).toBe(answerOf(0));
  expect([store.deleteAnswer(second), store.deleteAnswer(second)]).toEqual([true, false]);
  expect([store.size, store.totalBytes]).toEqual([0, 0]);
});
