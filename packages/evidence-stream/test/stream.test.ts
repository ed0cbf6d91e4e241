import { anyText, sizeOf } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEvidenceStream } from '../src';
import { anyMaxItems, anySections, flatten, range, withCode } from './fixtures';

const inTextBlock = (text: string): number => sizeOf({ content: [{ type: 'text', text }] });
const streamOf = (records: unknown[]) => createEvidenceStream([{ section: 's', records }]);

/** Reads to the end, giving the limits only once, and checks each page and the joined whole. */
function expectLossless(sections, { maxBytes, maxItems, ...framing }): void {
  const all = flatten(sections);
  const stream = createEvidenceStream(sections);
  const seen: string[][] = [];
  let pieces = '';
  let page = stream.page({ maxBytes, maxItems, ...framing });
  for (;;) {
    expect((framing.measure ?? Buffer.byteLength)(page.text)).toBeLessThanOrEqual(maxBytes);
    const { receipt, evidence, fragment } = JSON.parse(page.text);
    expect(receipt).toEqual(page.receipt);
    expect([receipt.cursor, receipt.state]).toEqual([
      page.cursor,
      page.cursor ? 'partial' : 'complete',
    ]);
    if (fragment) {
      expect(fragment.text !== '' && fragment.text.isWellFormed()).toBe(true);
      expect(fragment.byteOffset).toBe(Buffer.byteLength(pieces));
      pieces += fragment.text;
      if (Buffer.byteLength(pieces) === fragment.totalBytes) {
        seen.push([fragment.section, pieces]);
        pieces = '';
      }
    } else {
      const shown = flatten(
        receipt.included.map((section) => ({ section, records: evidence[section] })),
      );
      expect(shown.length).toBeGreaterThanOrEqual(Math.min(1, all.length));
      expect(shown.length).toBeLessThanOrEqual(maxItems ?? Infinity);
      seen.push(...shown);
    }
    const listed = receipt.omitted.reduce((sum, { omittedCount }) => sum + omittedCount, 0);
    expect(seen.length + listed + (receipt.moreOmitted?.records ?? 0)).toBe(all.length);
    if (!page.cursor) break;
    page = stream.page({ cursor: page.cursor, ...framing });
  }
  expect(seen).toEqual(all);
}

describe('pages fit, advance and join to the stream', () => {
  it('for random sections, limits, envelopes and embeddings', () => {
    const envelope = fc.oneof(
      anyText().map((note) => ({ note })),
      fc.constant((cursor) => (cursor ? { next: { tool: 'more', arguments: { cursor } } } : {})),
      fc.constant(undefined),
    );
    const options = fc.record({
      maxBytes: fc.integer({ min: 4096, max: 9000 }),
      maxItems: anyMaxItems,
      envelope,
      measure: fc.constantFrom(undefined, inTextBlock),
    });
    fc.assert(fc.property(anySections, options, expectLossless), { numRuns: 60 });
  });

  it.each([
    ['emoji', `a${'🦊'.repeat(75_000)}`],
    ['quotes, backslashes and control characters', '"\\\x01'.repeat(10_000)],
    ['CJK', '語'.repeat(40_000)],
  ])('around a huge record of %s', (_, huge) => {
    const sections = [
      { section: 'a', records: [1, huge] },
      { section: 'b', records: [2] },
    ];
    expectLossless(sections, { maxBytes: 16_000, measure: inTextBlock });
  });

  it('with more sections than a receipt can list', () => {
    const sections = range(1500).map((i) => ({ section: `file-${i}`, records: range(i % 3) }));
    expectLossless(sections, { maxBytes: 4096 });
  });

  it('under long CJK section names', () => {
    const sections = [...'語文'].map((c) => ({ section: c.repeat(500), records: range(900) }));
    expectLossless(sections, { maxBytes: 4096 });
  });
});

describe('a page', () => {
  it('of an empty stream is complete', () => {
    expect(streamOf([]).page().text).toBe(
      '{"receipt":{"state":"complete","included":[],"sections":[{"section":"s","total":0,"offset":0}],"omitted":[]},"evidence":{}}',
    );
  });

  it('that ends the stream exactly at the budget has no cursor', () => {
    const stream = streamOf(range(1500));
    const { text } = stream.page();
    expect(stream.page({ maxBytes: text.length, maxItems: 1500 })).not.toHaveProperty('cursor');
    expect(stream.page({ maxBytes: text.length }).text).toBe(text);
    expect(stream.page({ maxBytes: text.length - 1 })).toHaveProperty('cursor');
  });

  it('leaves less than a record of its budget unused', () => {
    expect(streamOf(range(9000)).page({ maxBytes: 5000 }).text.length).toBeGreaterThan(4994);
  });

  it('says which limit ended it', () => {
    const stream = streamOf(range(90_000));
    expect(stream.page({ maxItems: 2 }).receipt.omitted[0].reason).toBe('item-limit');
    expect(stream.page().receipt.omitted[0].reason).toBe('response-budget');
  });

  it('carries the envelope, made from the real cursor', () => {
    const page = streamOf([1, 2]).page({ maxItems: 1, envelope: (cursor) => ({ again: cursor }) });
    expect(JSON.parse(page.text).again).toBe(page.cursor);
  });

  it('keeps what JSON.stringify would lose', () => {
    const { text } = streamOf([1n, new Set([2]), undefined]).page();
    expect(JSON.parse(text).evidence.s).toEqual(['1', [2], null]);
  });

  it('touches no record far from it when there is a generation', () => {
    const touched = new Set<number>();
    const records = range(50_000).map((id) => ({ toJSON: () => touched.add(id) && id }));
    const stream = createEvidenceStream([{ section: 's', records }], { generation: 'g' });
    const { cursor } = stream.page({ maxBytes: 4096 });
    touched.clear();
    const { s: shown } = JSON.parse(stream.page({ cursor }).text).evidence;
    expect(Math.min(...touched)).toBe(shown[0]);
    expect(touched.size).toBeLessThan(2 * shown.length);
  });
});

describe('bad input', () => {
  const huge = 'z'.repeat(300_000);
  const twice = { section: huge, records: [1] };

  it.each([
    ['duplicate names', () => createEvidenceStream([twice, twice]), 'INVALID_ARGUMENT'],
    ['no sections', () => createEvidenceStream(undefined), 'INVALID_ARGUMENT'],
    ['maxItems of 0', () => streamOf([1]).page({ maxItems: 0 }), 'INVALID_ARGUMENT'],
    [
      'a reserved field',
      () => streamOf([1]).page({ envelope: { receipt: 1 } }),
      'INVALID_ARGUMENT',
    ],
    ['a huge envelope', () => streamOf([1]).page({ envelope: { huge } }), 'BUDGET_TOO_SMALL'],
    ['a huge envelope alone', () => streamOf([]).page({ envelope: { huge } }), 'BUDGET_TOO_SMALL'],
    ['a huge section name', () => createEvidenceStream([twice]).page(), 'BUDGET_TOO_SMALL'],
    ['a huge cursor', () => streamOf([1]).page({ cursor: huge }), 'CURSOR_INVALID'],
    ['no cursor keys', () => createEvidenceStream([], { cursorKeys: [] }), 'INVALID_CONFIG'],
    ['an unset key', () => createEvidenceStream([], { cursorKeys: [undefined] }), 'INVALID_CONFIG'],
    ['a nested key', () => createEvidenceStream([], { cursorKeys: [['k']] }), 'INVALID_CONFIG'],
  ])('such as %s gets a short, coded error', (_, call, code) => {
    expect(call).toThrow(withCode(code));
    expect(call).toThrow(/^.{1,200}$/);
  });
});
