import { sizeOf } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { clampResponseBytes, packEvidenceStream, trimPageToBudget } from '../src';
import { anyMaxItems, anySections, flatten, range, withCode } from './fixtures';

const START = { sectionIndex: 0, offset: 0 };
const sections = [
  { section: 'a', records: [1, 2] },
  { section: 'empty', records: [] },
  { section: 'b', records: [3, 4, 5] },
];
const recordsOf = (page) =>
  flatten(page.included.map((section) => ({ section, records: page.records[section] })));

describe('packEvidenceStream', () => {
  it('takes every record up to the first that does not fit', () => {
    fc.assert(
      fc.property(anySections, fc.nat(3000), fc.nat(50), (list, room, envelope) => {
        const page = packEvidenceStream(list, START, room + envelope, envelope);
        const count = recordsOf(page).length;
        expect(recordsOf(page)).toEqual(flatten(list).slice(0, count));
        if (count > 0) expect(sizeOf(page.records)).toBeLessThanOrEqual(room);
        if (!page.next) return;
        const fuller = packEvidenceStream(list, START, Infinity, 0, count + 1);
        expect(sizeOf(fuller.records)).toBeGreaterThan(room);
      }),
    );
  });

  it('counts maxItems across sections, and names no empty section', () => {
    expect(packEvidenceStream(sections, START, 1000, 0, 3)).toStrictEqual({
      included: ['a', 'b'],
      omitted: [{ section: 'b', reason: 'item-limit', omittedCount: 2 }],
      records: { a: [1, 2], b: [3] },
      starts: { a: 0, b: 0 },
      next: { sectionIndex: 2, offset: 1 },
    });
  });

  it('has no next when the stream ends exactly at the budget or the item limit', () => {
    const exact = sizeOf({ a: [1, 2], b: [3, 4, 5] });
    expect(packEvidenceStream(sections, START, exact, 0, 5)).not.toHaveProperty('next');
    expect(packEvidenceStream(sections, START, exact - 1, 0).omitted).toEqual([
      { section: 'b', reason: 'response-budget', omittedCount: 1 },
    ]);
  });

  it('moves on from the end of a section, and is empty past the end of the stream', () => {
    const from = (sectionIndex: number, offset: number) =>
      packEvidenceStream(sections, { sectionIndex, offset }, 1000, 0);
    expect(from(0, 2).records).toEqual({ b: [3, 4, 5] });
    expect(from(2, 1.9).starts).toEqual({ b: 1 });
    expect(from(9, 0)).toStrictEqual({ included: [], omitted: [], records: {}, starts: {} });
  });

  it('reports a record that no page can hold, and does not skip it', () => {
    const list = [{ section: 's', records: [1, '語'.repeat(100), 2] }];
    const first = packEvidenceStream(list, START, 200, 0);
    expect(first).not.toHaveProperty('unrepresentable');
    expect(packEvidenceStream(list, first.next, 200, 0)).toMatchObject({
      included: [],
      next: first.next,
      unrepresentable: { section: 's', offset: 1, bytes: 302 },
    });
  });

  it.each([
    ['duplicate names', [[sections[0], sections[0]], START, 99, 0]],
    ['a section without records', [[{ section: 'a' }], START, 99, 0]],
    ['a negative offset', [sections, { sectionIndex: 0, offset: -1 }, 99, 0]],
    ['a NaN section index', [sections, { sectionIndex: Number.NaN, offset: 0 }, 99, 0]],
    ['no position', [sections, undefined, 99, 0]],
    ['a NaN budget', [sections, START, Number.NaN, 0]],
    ['a NaN envelope', [sections, START, 99, Number.NaN]],
    ['maxItems below 1', [sections, START, 99, 0, 0.5]],
  ])('rejects %s', (_, args) => {
    expect(() => packEvidenceStream(...args)).toThrow(withCode('INVALID_ARGUMENT'));
  });
});

describe('trimPageToBudget', () => {
  it('gives pages that fit, advance and join to the stream', () => {
    const property = fc.property(anySections, fc.nat(3000), anyMaxItems, (list, spare, limit) => {
      const all = flatten(list);
      const budget = 1500 + spare + Math.max(0, ...all.map(([, json]) => Buffer.byteLength(json)));
      const seen: string[][] = [];
      for (let at = START; at; ) {
        const page = packEvidenceStream(list, at, budget, 0, limit);
        expect(trimPageToBudget(page, list, budget, sizeOf)).toBe(true);
        expect(sizeOf(page)).toBeLessThanOrEqual(budget);
        expect(page.included.length > 0 || all.length === 0).toBe(true);
        seen.push(...recordsOf(page));
        const omitted = page.omitted.reduce((sum, { omittedCount }) => sum + omittedCount, 0);
        expect(seen.length + omitted).toBe(all.length);
        at = page.next;
      }
      expect(seen).toEqual(all);
    });
    fc.assert(property, { numRuns: 60 });
  });

  it('returns a whole section to the stream', () => {
    const page = packEvidenceStream(sections, START, 1000, 0, 4);
    expect(trimPageToBudget(page, sections, 2, (p) => recordsOf(p).length)).toBe(true);
    expect(page).toStrictEqual({
      included: ['a'],
      omitted: [{ section: 'b', reason: 'response-budget', omittedCount: 3 }],
      records: { a: [1, 2] },
      starts: { a: 0 },
      next: { sectionIndex: 2, offset: 0 },
    });
  });

  it('measures O(log n) times', () => {
    const list = [{ section: 's', records: range(65_536) }];
    const page = packEvidenceStream(list, START, Infinity, 0);
    const measure = vi.fn(sizeOf);
    expect(trimPageToBudget(page, list, 5000, measure)).toBe(true);
    expect(measure.mock.calls.length).toBeLessThan(25);
  });

  it('keeps a last page that fits only because it needs no cursor', () => {
    const page = packEvidenceStream(sections, START, 1000, 0);
    expect(trimPageToBudget(page, sections, 50, (p) => (p.next ? 500 : 50))).toBe(true);
    expect(recordsOf(page)).toHaveLength(5);
  });

  it('returns false and leaves the page alone when only an empty one would fit', () => {
    const page = packEvidenceStream(sections, START, 1000, 0);
    const before = structuredClone(page);
    expect(trimPageToBudget(page, sections, 0, (p) => recordsOf(p).length)).toBe(false);
    expect(page).toStrictEqual(before);
    const stuck = packEvidenceStream(sections, START, 1, 0);
    expect(trimPageToBudget(stuck, sections, 1000, sizeOf)).toBe(false);
  });

  it('rejects a NaN budget, and a page from other sections', () => {
    const page = packEvidenceStream(sections, START, 1000, 0);
    const error = withCode('INVALID_ARGUMENT');
    expect(() => trimPageToBudget(page, sections, Number.NaN, sizeOf)).toThrow(error);
    expect(() => trimPageToBudget(page, [], 1000, sizeOf)).toThrow(error);
  });
});

it('clamps a requested budget to 4..220 KiB, with 48 KiB as the default', () => {
  const requests = [undefined, Number.NaN, Infinity, -1, 5000.9, 1e9];
  expect(requests.map(clampResponseBytes)).toEqual([49_152, 49_152, 49_152, 4096, 5000, 225_280]);
});
