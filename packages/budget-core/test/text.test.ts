import { anyText, wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText, encodeText, estimateTokens } from '../src';
import { readString, unescapeString } from '../src/internal';

const escapeUnits = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

describe('encoded text', () => {
  it('comes back exactly, lone surrogates included', () => {
    const property = fc.property(anyText(), anyText(), (before, text) => {
      const start = encodeText(before).length;
      const bytes = Buffer.concat([encodeText(before), encodeText(text), encodeText(before)]);
      expect(decodeText(encodeText(text))).toBe(text);
      expect(decodeText(bytes, start, bytes.length - start)).toBe(text);
    });
    fc.assert(property, { numRuns: 300 });
  });

  it('is plain UTF-8 when it is well formed', () => {
    fc.assert(fc.property(wellFormedText(), (text) => encodeText(text).equals(Buffer.from(text))));
  });

  it('keeps a byte order mark', () => {
    expect(decodeText(encodeText('\ufeffa'))).toBe('\ufeffa');
  });

  it('pins no shared pool', () => {
    expect(encodeText('abc').buffer.byteLength).toBe(3);
  });
});

describe('a JSON string literal', () => {
  it('unescapes to the bytes of its value, however it is spelled', () => {
    const property = fc.property(anyText(), (text) => {
      const escaped = escapeUnits(text, /./gs);
      const upperCase = escaped.toUpperCase().replaceAll('U', 'u');
      for (const literal of [JSON.stringify(text), `"${escaped}"`, `"${upperCase}"`]) {
        expect(unescapeString(Buffer.from(literal)).equals(encodeText(text))).toBe(true);
        expect(readString(Buffer.from(`[${literal},1]`), 1)).toBe(text);
      }
    });
    fc.assert(property, { numRuns: 300 });
  });

  it('resolves every short escape', () => {
    const literal = String.raw`"\"\\\/\b\f\n\r\t"`;
    expect(unescapeString(Buffer.from(literal)).toString()).toBe(JSON.parse(literal));
  });
});

it('labels a token estimate as one', () => {
  expect(estimateTokens('語語語')).toEqual({ estimatedTokens: 3, method: 'utf8-bytes/4' });
});
