import { anyText, sizeOf } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LargeAnswerStore } from '../src';

const store = new LargeAnswerStore(0);

function readWindows(answer: unknown, maxBytes: number): string[] {
  const { key } = store.storeAnswer(answer);
  const texts: string[] = [];
  for (let options = { offset: 0, maxBytes }; options; ) {
    const { offset, shown, total, text, next } = store.readAnswer(key, options);
    expect(sizeOf({ key, offset, shown, total, text, next })).toBeLessThanOrEqual(maxBytes);
    expect([offset, shown]).toEqual([options.offset, Buffer.byteLength(text)]);
    expect(shown).toBeGreaterThan(0);
    expect(next?.offset ?? total).toBe(offset + shown);
    texts.push(text);
    options = next;
  }
  return texts;
}

it('gives windows that fit, advance and join to the answer or its JSON', () => {
  const budgets = fc.integer({ min: 512, max: 4000 });
  fc.assert(
    fc.property(anyText(), fc.nat(150), budgets, (piece, repeats, maxBytes) => {
      const text = `a${piece.repeat(repeats)}`;
      expect(readWindows(text, maxBytes).join('')).toBe(text);
      expect(readWindows({ text }, maxBytes).join('')).toBe(JSON.stringify({ text }));
    }),
  );
});

it('splits no emoji at any budget', () => {
  for (let maxBytes = 512; maxBytes < 528; maxBytes++) {
    const texts = readWindows(`a${'🦊'.repeat(5000)}`, maxBytes);
    expect(texts.filter((text) => !text.isWellFormed())).toEqual([]);
  }
});

it.each(['"', '\\', '\x01', '語'])('holds the budget on 10,000 of %j', (character) => {
  const text = character.repeat(10_000);
  expect(readWindows(text, 2000).join('')).toBe(text);
});

it('delivers a last window that fits only because it needs no next', () => {
  const { key } = store.storeAnswer('x'.repeat(600));
  const whole = store.readAnswer(key);
  expect(store.readAnswer(key, { maxBytes: sizeOf(whole) })).toStrictEqual(whole);
  expect(store.readAnswer(key, { maxBytes: sizeOf(whole) - 1 })).toHaveProperty('next');
});

it('floors and clamps its numbers', () => {
  const { key } = store.storeAnswer(`a🦊${'x'.repeat(99_995)}`);
  const offsets = [-1, Number.NaN, 3, 7.9, 1e9].map((offset) => store.readAnswer(key, { offset }));
  const budgets = [1, 600.9, Infinity].map((maxBytes) => store.readAnswer(key, { maxBytes }));
  expect(offsets.map(({ offset }) => offset)).toEqual([0, 0, 1, 7, 100_000]);
  expect(budgets.map(sizeOf)).toEqual([512, 600, 49_152]);
});
