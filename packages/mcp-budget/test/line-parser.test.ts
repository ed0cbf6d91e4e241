import { decodeText, toJson } from '@x/budget-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseLine, splitBatch } from '../src/proxy/parse';

const SEEDED = { seed: 13, numRuns: 500 };
const sizes = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1 });

function cut(line: string, lengths: number[]) {
  const bytes = Buffer.from(`${line}\n`);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + lengths[chunks.length % lengths.length]));
  }
  return chunks;
}

const unit = fc.constantFrom(
  ...['a', 'u', 'é', '😀', '\\\\', '\\"', '\\n', '\\/', '\\u00e9', '\\ud83d', '\\uDE00', '}', ','],
);
const literal = fc.array(unit, { maxLength: 30 }).map((units) => units.join(''));
const json = fc.oneof(
  fc.json(),
  fc.tuple(fc.json(), literal).map(([a, b]) => `[ {"data" : ${a}, "${b}":"${b}"} , 1.10]`),
);

it('reads what JSON.parse reads, wherever the chunks end', () => {
  fc.assert(
    fc.property(json, sizes, (text, lengths) => {
      const line = parseLine(cut(text, lengths));
      expect(line.state).toBe('sound');
      expect(String(Buffer.concat(line.pieces))).toBe(`${text}\n`);
      expect(JSON.parse(toJson(line.value))).toEqual(JSON.parse(text));
      if (!Array.isArray(line.value)) return;
      expect(splitBatch(line).map(([member]) => JSON.parse(`${member}`))).toEqual(JSON.parse(text));
    }),
    SEEDED,
  );
});

it('finds damage where JSON.parse does, and keeps the bytes', () => {
  const stray = fc.constantFrom('', ...'"\\,:[]{}x1 \t');
  fc.assert(
    fc.property(json, fc.nat(), stray, fc.nat(1), sizes, (sound, seed, put, taken, lengths) => {
      const at = seed % sound.length;
      const text = (sound.slice(0, at) + put + sound.slice(at + taken)).toWellFormed();
      let state = 'sound';
      try {
        JSON.parse(text);
      } catch {
        state = 'damaged';
      }
      const line = parseLine(cut(text, lengths));
      expect([line.state, String(Buffer.concat(line.pieces))]).toEqual([state, `${text}\n`]);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

it('decodes a long string to the same text, wherever the chunks end', () => {
  const filler = 'x'.repeat(70_000);
  fc.assert(
    fc.property(literal, sizes, (content, lengths) => {
      const chunks = [Buffer.from(`{"text":"${filler}`), ...cut(`${content}","id":1}`, lengths)];
      const { text, id } = parseLine(chunks).value;
      const expected = JSON.parse(`"${content}"`);
      const bytes = Buffer.concat(text.text).subarray(filler.length);
      expect([decodeText(bytes), bytes.length, id]).toEqual([
        expected,
        Buffer.byteLength(expected),
        1,
      ]);
    }),
    SEEDED,
  );
});

it('keeps a key named __proto__ as data', () => {
  const text = '{"a":1,"__proto__":{"method":"x"},"b":2,"__proto__":{"id":3}}';
  const { value } = parseLine(cut(text, [100]));
  expect([value.id, toJson(value)]).toEqual([undefined, JSON.stringify(JSON.parse(text))]);
});
