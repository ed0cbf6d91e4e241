import { describe, expect, it } from 'vitest';
import { createEvidenceStream, decodeEvidenceCursor } from '../src';
import { damage, range, withCode } from './fixtures';

const streamOf = (records: unknown[], options = {}) =>
  createEvidenceStream([{ section: 's', records }], options);
const cursorOf = (stream): string => stream.page({ maxItems: 2 }).cursor;
const shown = (page): unknown[] => JSON.parse(page.text).evidence.s;

describe('a stream’s cursor', () => {
  it('is URL-safe and at most 96 characters, whatever identifies the stream', () => {
    const huge = 'z'.repeat(300_000);
    const stream = streamOf(range(4), { workflow: huge, domain: huge, inputs: [huge] });
    expect(cursorOf(stream)).toMatch(/^[\w-]{1,96}$/);
  });

  it('continues alone, at its item limit, on a stream made again from the same data', () => {
    const cursor = cursorOf(streamOf(range(9), { inputs: { a: 1, b: 2 } }));
    expect(shown(streamOf(range(9), { inputs: { b: 2, a: 1 } }).page({ cursor }))).toEqual([2, 3]);
  });

  it('lets a call lower its limits but not raise them', () => {
    const stream = streamOf(range(9000));
    const { cursor } = stream.page({ maxBytes: 6000 });
    expect(stream.page({ cursor, maxBytes: 99_000 }).text).toBe(stream.page({ cursor }).text);
    expect(stream.page({ cursor, maxBytes: 5000 }).text.length).toBeLessThanOrEqual(5000);
    expect(shown(stream.page({ cursor: cursorOf(stream), maxItems: 50 }))).toEqual([2, 3]);
    expect(shown(stream.page({ cursor: cursorOf(stream), maxItems: 1 }))).toEqual([2]);
  });

  it.each([undefined, null, '', ' ', '\t\r\n', '\u00a0'])('may be left out as %j', (cursor) => {
    expect(shown(streamOf([1]).page({ cursor }))).toEqual([1]);
  });

  it('is rejected with any one character changed, added or dropped', () => {
    const stream = streamOf(range(4));
    for (const cursor of damage(cursorOf(stream))) {
      expect(() => stream.page({ cursor })).toThrow(withCode('CURSOR_INVALID'));
    }
  });

  it('is not accepted as a hand-made one', () => {
    expect(decodeEvidenceCursor(cursorOf(streamOf(range(4))))).toBeUndefined();
  });

  it('works under a rotated key until the old key is dropped', () => {
    const under = (...cursorKeys: string[]) => streamOf(range(4), { cursorKeys });
    const cursor = cursorOf(under('old'));
    expect(shown(under('new', 'old').page({ cursor }))).toEqual([2, 3]);
    expect(cursorOf(under('new', 'old'))).toBe(cursorOf(under('new')));
    expect(() => under('new').page({ cursor })).toThrow(withCode('CURSOR_INVALID'));
  });
});

describe('a cursor is stale, and says to start again', () => {
  it.each([
    ['after the first record is removed', [1, 2, 3], {}],
    ['after a record changes', [0, 1, 2, 9], {}],
    ['in another workflow', range(4), { workflow: 'w' }],
    ['in another domain', range(4), { domain: 'd' }],
    ['in another generation', range(4), { generation: 'g' }],
    ['for other inputs', range(4), { inputs: { query: 'q' } }],
  ])('%s', (_, records, options) => {
    const cursor = cursorOf(streamOf(range(4)));
    const resume = () => streamOf(records, options).page({ cursor });
    expect(resume).toThrow(withCode('CURSOR_STALE'));
    expect(resume).toThrow(/start again/i);
  });

  it('after a record is removed under an unchanged generation', () => {
    const cursor = cursorOf(streamOf(range(4), { generation: 'g' }));
    const shorter = streamOf([1, 2, 3], { generation: 'g' });
    expect(() => shorter.page({ cursor })).toThrow(withCode('CURSOR_STALE'));
  });
});

it('pages the lists as they were when the stream was made', () => {
  const records = range(4);
  const stream = streamOf(records);
  const cursor = cursorOf(stream);
  records.shift();
  expect(shown(stream.page({ cursor }))).toEqual([2, 3]);
});
