import { doubling, manyToMany, serviceRecord } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEvidenceStream, joinPages, packEvidenceStream } from '../src';

const range = (length) => Array.from({ length }, (_, i) => i);
const withCode = (code) => expect.objectContaining({ code });

function pagesOf(sections, options = {}) {
  const stream = createEvidenceStream(sections);
  const pages = [stream.page(options)];
  while (pages.at(-1).cursor) pages.push(stream.page({ cursor: pages.at(-1).cursor }));
  return pages;
}

describe('joinPages', () => {
  it('gives back every section whole, from the pages or from their text', () => {
    const sections = fc.dictionary(
      fc.constantFrom('a', 'b', '__proto__', '語', '0'),
      fc.array(serviceRecord, { maxLength: 8 }),
      { minKeys: 1 },
    );
    const property = fc.property(
      sections,
      fc.integer({ min: 4096, max: 30_000 }),
      (all, maxBytes) => {
        const lists = Object.entries(all);
        const pages = pagesOf(
          lists.map(([section, list]) => ({ section, records: list.map(({ value }) => value) })),
          { maxBytes },
        );
        const expected = Object.fromEntries(
          lists.map(([name, list]) => [name, list.map(({ json }) => json)]),
        );
        for (const { text } of pages) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
        for (const form of [pages, pages.map(({ text }) => JSON.parse(text))]) {
          expect(JSON.stringify(joinPages(form))).toBe(JSON.stringify(expected));
        }
      },
    );
    fc.assert(property, { numRuns: 60 });
  });

  it('refuses pages of which one is missing, repeated or cut off', () => {
    const sections = [
      { section: 'small', records: range(1500) },
      { section: 'large', records: ['x'.repeat(9000), 'y'.repeat(9000)] },
    ];
    const pages = pagesOf(sections, { maxBytes: 4096 });
    for (let at = 1; at < pages.length; at++) {
      for (const broken of [pages.toSpliced(at, 1), pages.toSpliced(at, 0, pages[at])]) {
        expect(() => joinPages(broken)).toThrow(withCode('INVALID_ARGUMENT'));
      }
    }
    expect(() => joinPages([null])).toThrow(withCode('INVALID_ARGUMENT'));
  });
});

describe('a receipt', () => {
  it('has each section’s total and starting offset, also of an empty one', () => {
    const sections = ['lint', 'audit', 'tests'].map((section, i) => ({
      section,
      records: range([3, 0, 4][i]),
    }));
    const [, second, third] = pagesOf(sections, { maxItems: 2 });
    expect(second.receipt.sections).toEqual([
      { section: 'lint', total: 3, offset: 2 },
      { section: 'audit', total: 0, offset: 0 },
      { section: 'tests', total: 4, offset: 0 },
    ]);
    expect(second.evidence).toEqual({ lint: [2], tests: [0] });
    expect(third.receipt.sections.map(({ offset }) => offset)).toEqual([3, 0, 1]);
  });

  it('counts the sections that it has no room for, and still leads through all', () => {
    const sections = range(300).map((i) => ({ section: `file ${i}`, records: range(40) }));
    const pages = pagesOf(sections, { maxBytes: 4096 });
    for (const { receipt } of pages) {
      expect(receipt.sections.length + receipt.moreSections).toBe(300);
      expect(receipt.sections.map(({ section }) => section)).toContain(receipt.included[0]);
    }
    expect(Object.values(joinPages(pages))).toEqual(sections.map(({ records }) => records));
  });
});

describe('an option', () => {
  const sections = [{ section: 's', records: Object.freeze(range(9000)) }];
  const stream = createEvidenceStream(sections);

  it('may be a number as a query string or a database gives it', () => {
    expect(stream.page({ maxBytes: '8000' }).text).toBe(stream.page({ maxBytes: 8000 }).text);
    expect(stream.page({ maxItems: '5', maxBytes: '' }).evidence.s).toEqual(range(5));
    const start = { sectionIndex: 0, offset: 0 };
    expect(packEvidenceStream(sections, start, 8000, 0, 5n).records.s).toEqual(range(5));
  });

  it.each([{ maxBytes: '8k' }, { maxItems: true }, { measure: 5 }, { envelope: 'id' }, 'cursor'])(
    'of another type is refused: %j',
    (options) => expect(() => stream.page(options)).toThrow(withCode('INVALID_ARGUMENT')),
  );

  it('generation that is blank lets a change of the data be noticed', () => {
    const streamOf = (last) =>
      createEvidenceStream([{ section: 's', records: [1, last] }], { generation: '' });
    const { cursor } = streamOf(2).page({ maxItems: 1 });
    expect(streamOf(2).page({ cursor }).evidence.s).toEqual([2]);
    expect(() => streamOf(3).page({ cursor })).toThrow(withCode('CURSOR_STALE'));
  });
});

it('pages records that list each other, and refuses one that only repeats itself', () => {
  const { users } = joinPages(pagesOf([{ section: 'users', records: manyToMany(20, 5) }]));
  expect(users.map(({ id }) => id)).toEqual(range(20));
  expect(() => pagesOf([{ section: 's', records: [doubling()] }])).toThrow(
    withCode('RESULT_TOO_LARGE'),
  );
});

it('refuses records that each hold so many of the others that hashing them would not end', () => {
  const stream = createEvidenceStream([{ section: 'users', records: manyToMany(1000, 10) }]);
  expect(() => stream.page()).toThrow(withCode('RESULT_TOO_LARGE'));
});
