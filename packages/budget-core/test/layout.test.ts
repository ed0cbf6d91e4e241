import { jsonValue } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { detectLayout, encodeText } from '../src';
import { INVALID, skipValue } from '../src/internal';

const layoutOf = (text: string) => detectLayout(encodeText(text));

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function formatByParsing(text: string): string {
  if (parses(text)) return 'json';
  const lines = text.split('\n').filter((line) => /[^ \t\r]/.test(line));
  return lines.length > 1 && lines.every(parses) ? 'jsonl' : 'text';
}

const jsonText = fc
  .tuple(jsonValue, fc.constantFrom('', '  ', '\t', '\r'))
  .map(([value, indent]) => JSON.stringify(value, null, indent));
const token = fc.constantFrom(...'[]{}",:\\ \n\r\t\0-+.019eEu/', 'true', 'null', '"a"', '\\u00e');

describe('the indexer agrees with JSON.parse', () => {
  it('on where a value ends and how many units it has', () => {
    fc.assert(
      fc.property(jsonText, (text) => {
        const value = JSON.parse(text);
        const isContainer = typeof value === 'object' && value !== null;
        expect(skipValue(Buffer.from(`${text},1`), 0)).toBe(Buffer.byteLength(text));
        expect(layoutOf(text)).toMatchObject({
          format: 'json',
          unit: isContainer && !Array.isArray(value) ? 'keys' : 'items',
          count: isContainer ? Object.keys(value).length : 1,
        });
      }),
    );
  });

  it('on damaged JSON and JSON Lines', () => {
    const lines = fc.array(jsonText, { minLength: 1, maxLength: 2 });
    const property = fc.property(lines, fc.nat(), fc.nat(2), token, (texts, at, drop, added) => {
      const whole = texts.join('\n');
      const cut = at % (whole.length + 1);
      const text = whole.slice(0, cut) + added + whole.slice(cut + drop);
      expect(layoutOf(text).format).toBe(formatByParsing(text));
    });
    fc.assert(property, { numRuns: 600 });
  });

  it('on random runs of tokens', () => {
    const text = fc.array(token, { maxLength: 6 }).map((tokens) => tokens.join(''));
    const property = fc.property(text, (soup) => layoutOf(soup).format === formatByParsing(soup));
    fc.assert(property, { numRuns: 10_000 });
  });

  it.each(['01', '1.', '-', '1e+', '[1,]', '{"a":1,}', '{"a"}', '[1}', '"\\x"', '"\\u12"', 'tru'])(
    'on rejecting %s',
    (text) => expect(layoutOf(text).format).toBe('text'),
  );
});

describe('detectLayout', () => {
  it.each([
    ['', 'text', 0],
    ['\ufeff', 'text', 0],
    ['\ufeff[1,2]\r\n', 'json', 2],
    ['\ufeff{"a":1}\r\n\r\n \r\n{"a":2}\r\n', 'jsonl', 2],
    ['1 2\n3', 'text', 2],
    ['[1,\n2]\n3', 'text', 3],
    ['a\r\n\r\nb', 'text', 3],
    ['a\n', 'text', 1],
  ])('reads %j as %s with %i units', (text, format, count) => {
    expect(layoutOf(text)).toMatchObject({ format, count });
  });

  it('follows nesting 100,000 deep, and notices one wrong bracket in it', () => {
    const text = `${'[{"a":'.repeat(50_000)}1${'}]'.repeat(50_000)}`;
    expect(layoutOf(text)).toMatchObject({ format: 'json', count: 1 });
    expect(skipValue(Buffer.from(`${text.slice(0, -1)}}`), 0)).toBe(INVALID);
  });

  it('keeps an index of under one percent of the bytes', () => {
    const { marks } = layoutOf('1\n'.repeat(500_000));
    expect(marks.byteLength).toBeLessThan(10_000);
  });
});
