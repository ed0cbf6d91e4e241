import { anyText, sizeOf } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  decodeText,
  detectLayout,
  encodeText,
  locateUnit,
  readFragment,
  readFromBytes,
  readUnits,
} from '../src';
import { blocksLayout, textLayout } from '../src/internal';

/** Joins units whose places are known without any scanning. */
function build(opening: string, units: string[], separator: string, closing: string) {
  let at = Buffer.byteLength(opening);
  const ranges = units.map((unit) => {
    const range = { start: at, end: at + Buffer.byteLength(unit) };
    at = range.end + separator.length;
    return range;
  });
  return { units, ranges, bytes: encodeText(opening + units.join(separator) + closing) };
}

const quoted = (texts: string[]) => texts.map((text) => JSON.stringify(text));
const keyed = (texts: string[]) => quoted(texts).map((json, i) => `"k${i}" : [${json}]`);
const asLines = (texts: string[]) => texts.map((text) => `>${text.replaceAll('\n', '')}\r\n`);
const shapes = [
  (texts: string[]) => build('[', quoted(texts), ',', ']'),
  (texts: string[]) => build('\ufeff [\n  ', quoted(texts), ' ,\r\n  ', '\n]\n'),
  (texts: string[]) => build('{ ', keyed(texts), ',\n', '}'),
  (texts: string[]) => build('\n', quoted(texts), '\r\n\n', ''),
  (texts: string[]) => build('\ufeff', asLines(texts), '', ''),
  (texts: string[]) => {
    const lengths = texts.map((text) => Buffer.byteLength(text));
    return { ...build('', texts, '\n', ''), layout: blocksLayout(lengths) };
  },
];

// About 60 KB on average, so most entries cross several strides of the index.
const texts = fc
  .tuple(
    fc.array(anyText(20), { minLength: 1, maxLength: 5 }),
    fc.array(fc.constantFrom(0, 1, 1, 1, 2, 9, 9, 40, 700), {
      minLength: 2,
      maxLength: 120,
      size: 'max',
    }),
  )
  .map(([pool, repeats]) => repeats.map((n, i) => pool[i % pool.length].repeat(n)));
const entries = fc.tuple(fc.constantFrom(...shapes), texts).map(([shape, list]) => {
  const entry = shape(list);
  return { layout: detectLayout(entry.bytes), ...entry };
});

describe('the sparse index gives what naive splitting gives', () => {
  it('for a run of units', () => {
    const limits = fc.integer({ min: 1, max: 130 });
    const property = fc.property(entries, fc.nat(), limits, fc.nat(40_000), (e, n, limit, max) => {
      const offset = n % (e.units.length + 1);
      const expected = e.units
        .slice(offset, offset + limit)
        .filter((_, i) => e.ranges[offset + i].end - e.ranges[offset].start <= max);
      const { bytes, ranges } = readFromBytes(e.bytes, readUnits(e.layout, offset, limit, max));
      expect(ranges.map(({ start, end }) => decodeText(bytes, start, end))).toEqual(expected);
    });
    fc.assert(property, { numRuns: 200 });
  });

  it('for the place of each unit', () => {
    fc.assert(
      fc.property(entries, ({ bytes, layout, ranges }) => {
        const located = ranges.map((_, i) => readFromBytes(bytes, locateUnit(layout, i)));
        expect(layout.count).toBe(ranges.length);
        expect(located.map(({ start, end }) => ({ start, end }))).toEqual(ranges);
      }),
    );
  });
});

it('locates a large unit without reading it', () => {
  const layout = textLayout(Buffer.from(`a\n${'x'.repeat(300_000)}\nb`));
  expect(locateUnit(layout, 1).next()).toMatchObject({
    done: true,
    value: { start: 2, end: 300_003 },
  });
});

describe('fragments', () => {
  const read = (text: string, byteOffset: unknown, maxBytes: number) => {
    const bytes = encodeText(`<<${text}>>`);
    const render = (fragment, next) => ({ ...fragment, next });
    const range = { start: 2, end: bytes.length - 2 };
    return readFromBytes(bytes, readFragment(range, { byteOffset, maxBytes, render, sizeOf }));
  };

  it('fit, advance and join to the whole', () => {
    fc.assert(
      fc.property(anyText(400), fc.integer({ min: 70, max: 200 }), (text, maxBytes) => {
        let joined = '';
        for (let at = 0; at !== undefined; ) {
          const page = read(text, at, maxBytes);
          expect(sizeOf(page)).toBeLessThanOrEqual(maxBytes);
          expect(page.next ?? Infinity).toBeGreaterThan(at);
          joined += page.text;
          at = page.next;
        }
        expect(joined).toBe(text);
      }),
    );
  });

  it('begin at the start of a character', () => {
    expect(read('a🦊b', 3, 100)).toMatchObject({ text: '🦊b', byteOffset: 1 });
  });

  it('refuse a budget that leaves no room for data', () => {
    expect(() => read('abc', 0, 20)).toThrow(expect.objectContaining({ code: 'BUDGET_TOO_SMALL' }));
  });
});
