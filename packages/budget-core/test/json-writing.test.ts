import {
  anyText,
  doubling,
  jsonValue,
  manyToMany,
  record,
  serviceRecord,
  sizeOf,
} from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { countFittingRecords, fingerprint, jsonBytes, toJson, writeFittingRecords } from '../src';
import { joinRecords, RawJson, writeWithin } from '../src/internal';
import { jsonBytesUpTo } from '../src/json/write';
import { writeAnyValue as writeInSteps } from '../src/json/write-any';
import { atOnce } from '../src/turns';

const writeAnyValue = (value, maxBytes) => atOnce(writeInSteps(value, maxBytes));

const stringifiable = fc.anything({
  key: fc.oneof(anyText(8), fc.constantFrom('__proto__', 'constructor', 'toJSON', '7')),
  stringUnit: anyText(8),
  withBoxedValues: true,
  withDate: true,
  withNullPrototype: true,
  withSparseArray: true,
  maxDepth: 3,
});

const nested = (depth: number): unknown => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

describe('what JSON.stringify can write', () => {
  it('is written and counted the same on every path', () => {
    const property = fc.property(fc.oneof(jsonValue, stringifiable, anyText(400)), (value) => {
      const expected = JSON.stringify(value) ?? 'null';
      expect(toJson(value)).toBe(expected);
      expect(String(writeAnyValue(value, Infinity))).toBe(expected);
      expect(jsonBytes(value)).toBe(Buffer.byteLength(expected));
    });
    fc.assert(property, { numRuns: 500 });
  });

  it('counts numbers on both sides of each power of ten', () => {
    const powers = Array.from({ length: 23 }, (_, exponent) => 10 ** exponent);
    const numbers = [...powers.flatMap((n) => [n - 1, n, -n, 1 / n]), -0, -(2 ** 31), Number.NaN];
    expect(numbers.map(jsonBytes)).toEqual(numbers.map(sizeOf));
  });

  it('counts decimals of any length and size as they are printed', () => {
    const decimal = fc
      .tuple(fc.maxSafeInteger(), fc.nat(15), fc.integer({ min: -22, max: 8 }))
      .map(([digits, dropped, exponent]) =>
        Number(`${Math.trunc(digits / 10 ** dropped)}e${exponent}`),
      );
    const property = fc.property(fc.oneof(decimal, fc.double()), (n) => jsonBytes(n) === sizeOf(n));
    fc.assert(property, { numRuns: 50_000 });
  });

  it('counts doubles of 15 to 17 digits, also beside each power of two and of ten', () => {
    const full = fc
      .tuple(fc.nat(2 ** 26), fc.nat(2 ** 26), fc.integer({ min: -24, max: 54 }))
      .map(([high, low, exponent]) => (1 + high / 2 ** 26 + low / 2 ** 52) * 2 ** exponent);
    fc.assert(
      fc.property(full, (n) => jsonBytes(n) === sizeOf(n)),
      { numRuns: 50_000 },
    );

    const powers = Array.from({ length: 80 }, (_, i) => [
      2 ** (i - 24),
      Number(`1e${i - 24}`),
    ]).flat();
    const beside = powers.flatMap((n) => [-3, -2, -1, 0, 2, 4].map((k) => n * (1 + k / 2 ** 53)));
    expect(beside.map(jsonBytes)).toEqual(beside.map(sizeOf));
  });

  it('counts long strings, wherever their escapes and wide characters fall', () => {
    const property = fc.property(anyText(), fc.nat(2000), fc.nat(3), (text, times, shift) => {
      for (const piece of [text, text.toWellFormed()]) {
        const long = 'a'.repeat(shift) + piece.repeat(times);
        expect(jsonBytes(long)).toBe(sizeOf(long));
      }
    });
    fc.assert(property, { numRuns: 300 });
  });

  it('counts keys that replace each other, however many and however long', () => {
    const wide = Object.fromEntries(Array.from({ length: 600 }, (_, i) => ['é'.repeat(i), i]));
    const values = [{ a: 1 }, { '語"': 1 }, wide, { '': { '': 1 } }, wide, { a: 1 }];
    expect(values.map(jsonBytes)).toEqual(values.map(sizeOf));
  });

  it('honours toJSON, and leaves out functions, symbols and inherited fields', () => {
    const value = {
      keyed: { toJSON: (key: string) => key },
      list: [() => 1, Symbol('s'), undefined],
      method() {},
      child: Object.create({ inherited: 1 }),
      tagged: Object.assign([1], { toJSON: () => 'an array' }),
    };
    expect(toJson(value)).toBe(JSON.stringify(value));
    for (const part of [value, ...Object.values(value).filter((part) => part !== value.method)]) {
      expect(jsonBytes(part)).toBe(sizeOf(part));
    }
  });
});

describe('what JSON.stringify would empty or refuse', () => {
  const cycle: Record<string, unknown> = { a: 1 };
  cycle.self = cycle;
  const twice = { a: 1n };
  const unreadable = {
    a: 1,
    get b() {
      throw new Error('closed');
    },
  };

  it.each([
    ['a BigInt', { id: 9007199254740993n }, '{"id":"9007199254740993"}'],
    ['a Map', new Map([['k', new Set([1, 2])]]), '[["k",[1,2]]]'],
    ['an Error', [new TypeError('bad')], '[{"name":"TypeError","message":"bad"}]'],
    ['a cycle', cycle, '{"a":1,"self":"[Circular]"}'],
    ['an object met twice', [twice, twice], '[{"a":"1"},{"a":"1"}]'],
    ['an iterator', [new Set([1]).values()], '["[Set Iterator] { 1 }"]'],
    ['a RegExp', [/a+/g], '["/a+/g"]'],
    ['a getter that throws', unreadable, '{"a":1,"b":"[Unreadable: closed]"}'],
    ['raw JSON', { price: new RawJson(Buffer.from('1.10')) }, '{"price":1.10}'],
  ])('keeps the content of %s', (_, value, expected) => {
    expect(toJson(value)).toBe(expected);
    expect(jsonBytes(value)).toBe(Buffer.byteLength(expected));
  });

  it('counts exactly what it writes', () => {
    const exotic = fc.anything({ withBigInt: true, withMap: true, withSet: true, maxDepth: 3 });
    fc.assert(
      fc.property(exotic, (value) => {
        expect(jsonBytes(value)).toBe(Buffer.byteLength(toJson(value)));
        expect(toJson(value)).toBe(String(writeAnyValue(value, Infinity)));
      }),
    );
  });

  it('writes bytes, errors, maps and repeats in their stated forms, on every path', () => {
    fc.assert(
      fc.property(serviceRecord, fc.nat(70_000), ({ value, json }, maxBytes) => {
        expect(toJson(value)).toBe(JSON.stringify(json));
        expect(jsonBytes(value)).toBe(sizeOf(json));
        expect(String(writeAnyValue(value, Infinity).toBuffer())).toBe(JSON.stringify(json));
        const fits = sizeOf(json) <= maxBytes;
        expect(jsonBytesUpTo(value, maxBytes) <= maxBytes).toBe(fits);
        if (fits) expect(String(writeWithin(value, maxBytes))).toBe(JSON.stringify(json));
      }),
      { numRuns: 300 },
    );
  });

  it('writes only the part of a buffer that a view covers', () => {
    const view = new Uint8Array(new Uint8Array([0, 97, 98, 0]).buffer, 1, 2);
    expect(toJson(view)).toBe('{"base64":"YWI="}');
  });

  it('writes each of many records that list each other once, and points to it elsewhere', () => {
    const root = JSON.parse(toJson(manyToMany(20, 5)[0]));
    const follow = (value) =>
      typeof value === 'string'
        ? value
            .match(/\w+/g)
            .slice(2)
            .reduce((at, step) => at[step], root)
        : value;
    expect(root.groups.map((group) => follow(group).id)).toEqual([0, 1, 2, 3, 4]);
    expect(toJson(manyToMany(20, 5)[0]).match(/"id"/g)).toHaveLength(25);
  });

  it('stops at a limit, whatever lies beyond it', () => {
    const endless = () => ({
      get more() {
        return endless();
      },
    });
    for (const value of [doubling(), [1n, doubling()], endless(), new Array(2 ** 31)]) {
      expect(writeWithin(value, 100_000)).toBeUndefined();
      expect(countFittingRecords([value], 0, 1, 100_000).count).toBe(0);
    }
    expect(() => toJson(endless())).toThrow(expect.objectContaining({ code: 'RESULT_TOO_LARGE' }));
  });

  it('reads a large part once, however often it is met', () => {
    let reads = 0;
    let value: unknown = {
      get id() {
        return ++reads % 1;
      },
    };
    for (let level = 1; level <= 40; level++) {
      value = new Set([[value], { again: value }]);
      if (level !== 13) continue;
      const spelled = JSON.stringify(value, (_, own) => (own instanceof Set ? [...own] : own));
      expect(toJson(value) === spelled).toBe(true);
      expect(jsonBytes(value)).toBe(spelled.length);
    }
    reads = 0;
    expect(() => toJson(value)).toThrow(expect.objectContaining({ code: 'RESULT_TOO_LARGE' }));
    expect(reads).toBeLessThan(10_000);
  });

  it('does not go round a cycle for each record that points to its owner', () => {
    let reads = 0;
    const owner = {
      get name() {
        return `owner ${++reads % 1}`;
      },
      rows: [],
    };
    owner.rows = Array.from({ length: 5000 }, (_, id) => ({ id, owner }));
    expect(JSON.parse(toJson(owner)).rows[4999]).toEqual({ id: 4999, owner: '[Circular]' });
    expect(reads).toBeLessThan(1000);
  });

  it('writes nesting 100,000 deep', () => {
    expect(toJson(nested(100_000))).toBe('['.repeat(100_000) + ']'.repeat(100_000));
    expect(jsonBytes(nested(100_000))).toBe(200_000);
  });
});

describe('records written in batches', () => {
  it('are those that a one-by-one loop admits', () => {
    const records = fc.array(record, { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(records, fc.nat(5), fc.integer({ min: -2, max: 9000 }), (list, start, max) => {
        const admitted: unknown[] = [];
        for (const item of list.slice(start)) {
          if (sizeOf([...admitted, item]) - 2 > max) break;
          admitted.push(item);
        }
        const text = JSON.stringify(admitted).slice(1, -1);
        const size = { count: admitted.length, bytes: Buffer.byteLength(text) };
        const batches = writeFittingRecords(list, start, list.length, max);
        expect(joinRecords(batches)).toEqual({ text, ...size });
        expect(countFittingRecords(list, start, list.length, max)).toEqual(size);
      }),
    );
  });

  it('are written about once each, however their sizes vary', () => {
    const list = Array.from({ length: 4000 }, (_, i) => ({
      text: '語'.repeat(i % 400 < 350 ? 30 : 900),
    }));
    const stringify = vi.spyOn(JSON, 'stringify');
    for (let at = 0; at < list.length; ) {
      at += joinRecords(writeFittingRecords(list, at, list.length, 48_000)).count;
    }
    const written = stringify.mock.results.reduce((sum, { value }) => sum + value.length, 0);
    stringify.mockRestore();
    expect(written).toBeLessThan(1.1 * JSON.stringify(list).length);
  });

  it('are the same among records that JSON.stringify cannot write', () => {
    const cycle = { text: 'x'.repeat(200) };
    const odd = fc.constantFrom(
      7n,
      new Map([[1, 'x'.repeat(900)]]),
      Object.assign(cycle, { cycle }),
      undefined,
    );
    const lists = fc.array(fc.oneof(record, odd), { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(lists, fc.nat(9000), (list, max) => {
        const { text, ...size } = joinRecords(writeFittingRecords(list, 0, list.length, max));
        expect(size).toEqual(countFittingRecords(list, 0, list.length, max));
        expect(text).toBe(list.slice(0, size.count).map(toJson).join());
      }),
    );
  });

  it('fill the exact budget, and lose one record at a byte less', () => {
    const list = Array.from({ length: 20_000 }, (_, i) => `語${i}`);
    const countAt = (max: number) =>
      joinRecords(writeFittingRecords(list, 0, list.length, max)).count;
    expect(countAt(sizeOf(list) - 2)).toBe(20_000);
    expect(countAt(sizeOf(list) - 3)).toBe(19_999);
  });
});

describe('a fingerprint', () => {
  it('ignores the order of keys', () => {
    expect(fingerprint({ a: 1, b: { c: 2, d: 3 } })).toBe(fingerprint({ b: { d: 3, c: 2 }, a: 1 }));
  });

  it('tells values apart that JSON.stringify or UTF-8 would merge', () => {
    const values = [{}, new Map([[1, 2]]), new Map([[1, 3]]), '\ud800', '\ud801', 1, '1'];
    expect(new Set(values.map(fingerprint)).size).toBe(values.length);
  });

  it('covers nesting 100,000 deep', () => {
    expect(fingerprint(nested(100_000))).not.toBe(fingerprint(nested(100_001)));
  });
});
