import { sizeOf, wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { clipText, fitCount, fitText, fitTextEnd, jsonBytes, utf8Bytes } from '../src';

describe('fitCount', () => {
  it('finds the count that a linear search finds', () => {
    const sizes = fc.array(fc.oneof(fc.nat(9), fc.nat(900)), { maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(sizes, fc.nat(9000), (list, maxBytes) => {
        const sum = (count: number) => list.slice(0, count).reduce((a, b) => a + b, 0);
        const expected = list.findLastIndex((_, i) => sum(i + 1) <= maxBytes) + 1;
        expect(fitCount(list.length, maxBytes, sum)).toBe(expected);
      }),
    );
  });

  it('measures O(log n) times when sizes are far from linear', () => {
    const measure = vi.fn((count: number) => (count > 765_432 ? 1e15 : 1));
    expect(fitCount(2 ** 20, 10, measure)).toBe(765_432);
    expect(measure.mock.calls.length).toBeLessThan(30);
  });

  it('takes a last page that fits only because it needs no cursor', () => {
    expect(fitCount(10, 100, (count) => count * 10 + (count < 10 ? 500 : 0))).toBe(10);
  });
});

describe('cutting text', () => {
  it('keeps the longest whole characters that fit, from either end', () => {
    const measures = fc.constantFrom(utf8Bytes, jsonBytes);
    fc.assert(
      fc.property(wellFormedText(), fc.integer({ min: 2, max: 150 }), measures, (text, max, of) => {
        const characters = [...text];
        const heads = ['', ...characters.map((_, i) => characters.slice(0, i + 1).join(''))];
        const tails = ['', ...characters.map((_, i) => characters.slice(-i - 1).join(''))];
        expect(fitText(text, max, of)).toBe(heads.findLast((piece) => of(piece) <= max));
        expect(fitTextEnd(text, max, of)).toBe(tails.findLast((piece) => of(piece) <= max));
      }),
    );
  });

  it('splits no emoji and exceeds no budget, at every budget', () => {
    const text = `a${'🦊'.repeat(5000)}`;
    for (let maxBytes = 0; maxBytes < 300; maxBytes++) {
      for (const cut of [fitText, fitTextEnd, clipText]) {
        const piece = cut(text, maxBytes);
        expect(piece.isWellFormed()).toBe(true);
        expect(Buffer.byteLength(piece)).toBeLessThanOrEqual(maxBytes);
      }
    }
  });

  it.each(['"', '\\', '\x01', '語'])('holds the budget after escaping %j twice', (character) => {
    const inTextBlock = (piece: string) => sizeOf({ text: JSON.stringify(piece) });
    const piece = fitText(character.repeat(10_000), 1000, inTextBlock);
    expect(inTextBlock(piece)).toBeLessThanOrEqual(1000);
    expect(inTextBlock(piece + character)).toBeGreaterThan(1000);
  });

  it('marks a clip with an ellipsis, and leaves text that fits alone', () => {
    expect(clipText('abcdefgh', 8)).toBe('abcdefgh');
    expect(clipText('abcdefgh', 7)).toBe('abcd…');
  });
});
