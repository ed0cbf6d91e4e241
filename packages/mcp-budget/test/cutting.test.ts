import { anyText, jsonValue, wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  bodyOf,
  bytesOf,
  range,
  readPages,
  readRaw,
  receiptOf,
  says,
  text,
  textOf,
} from './support/replies';
import { budgeted } from './support/sessions';

async function stored(value: string, maxBytes = 8000) {
  const session = await budgeted({ maxBytes });
  const reply = await session.give(says(value));
  expect(bytesOf(reply)).toBeLessThanOrEqual(maxBytes);
  return { ...session, reply, ref: receiptOf(reply).ref };
}

describe('any result under any budget', () => {
  const repeated = fc.tuple(anyText(), fc.nat(120)).map(([piece, times]) => piece.repeat(times));
  const rows = fc.tuple(jsonValue, fc.nat(60)).map(([row, count]) => Array(count).fill(row));
  const texts = fc.oneof(
    repeated,
    rows.map((list) => JSON.stringify(list)),
  );
  const longName = fc
    .tuple(fc.constantFrom('n', '"', '語'), fc.nat(200))
    .map(([unit, n]) => `t${unit.repeat(n)}`);

  const cases = fc.record({
    maxBytes: fc.oneof(
      fc.constant(1024),
      fc.integer({ min: 1024, max: 1600 }),
      fc.integer({ min: 1024, max: 12_000 }),
    ),
    previewBytes: fc.constantFrom(768, 1500, 20_000),
    toolPrefix: fc.constantFrom('', 'my_', 'p'.repeat(32)),
    host: fc.constantFrom('unknown', 'claude-code'),
    name: longName,
    isSecret: fc.constantFrom(false, false, false, true),
    parts: fc.array(texts, { minLength: 1, maxLength: 3 }),
    uri: fc.option(wellFormedText(60), { freq: 2 }),
    structured: fc.oneof(fc.constantFrom(undefined, 'repeat'), rows),
    more: fc.record({ isError: fc.boolean(), extra: wellFormedText(80) }, { requiredKeys: [] }),
  });

  it('gets a reply within budget, and reads back whole unless it is secret', async () => {
    const property = fc.asyncProperty(cases, async (given) => {
      const { host, name, isSecret, parts, uri, structured, more, ...options } = given;
      const { maxBytes, toolPrefix } = options;
      const session = await budgeted({ ...options, secretTools: isSecret ? ['*'] : [] }, host);
      const whole = parts.join('\n');
      const content = parts.map((part) =>
        uri === null ? text(part) : { type: 'resource', resource: { uri, text: part } },
      );
      const structuredContent = structured && {
        value: structured === 'repeat' ? whole : structured,
      };
      const result = { content, ...(structuredContent && { structuredContent }), ...more };

      const reply = await session.call(name, { result });
      expect(bytesOf(reply)).toBeLessThanOrEqual(maxBytes);
      if (bytesOf(result) <= maxBytes) return void expect(reply).toEqual(result);

      expect(reply.isError).toBe(more.isError);
      const receipt = reply.structuredContent?.receipt ?? receiptOf(reply);
      if (isSecret)
        return void expect(receipt).toMatchObject({ ref: null, note: expect.any(String) });
      const read = (ref) => readRaw(session, ref, maxBytes, toolPrefix);
      const rest =
        'extra' in more && !('extra' in reply) ? `\n${JSON.stringify({ extra: more.extra })}` : '';
      expect(await read(receipt.ref)).toBe(whole + rest);
      if (receipt.structured_ref) {
        expect(await read(receipt.structured_ref)).toBe(JSON.stringify(structuredContent));
      }
    });
    await fc.assert(property, { numRuns: 400 });
  });
});

describe('cutting and measuring', () => {
  it('splits no emoji at any budget in a range', async () => {
    const foxes = `a${'🦊'.repeat(5000)}`;
    for (const maxBytes of range(12).map((step) => 1024 + step)) {
      const session = await stored(foxes, maxBytes);
      const pages = await readPages(session, { ref: session.ref }, maxBytes);
      expect([session.reply, ...pages].every((page) => textOf(page).isWellFormed())).toBe(true);
      expect(pages.map(bodyOf).join('')).toBe(foxes);
    }
  });

  it.each([
    ['quotes', '"'.repeat(10_000)],
    ['backslashes inside JSON', JSON.stringify(['\\'.repeat(10_000)])],
    ['control characters', '\x01'.repeat(10_000)],
    ['CJK', '語'.repeat(40_000)],
  ])('holds the budget with %s', async (_, value) => {
    const session = await stored(value);
    expect(await readRaw(session, session.ref)).toBe(value);
  });

  it('shows the last line after 5,000 of ok', async () => {
    expect(textOf((await stored(`${'ok\n'.repeat(5000)}FAILED`)).reply)).toMatch(/FAILED$/);
  });

  it('keeps digits in the view, a page, a search and a query', async () => {
    const row = '{"id":9007199254740993,"price":1.10}';
    const { reply, ref, call } = await stored(`[${Array(500).fill(row)}]`);
    for (const shown of [
      reply,
      await call('expand_result', { ref }),
      await call('search_result', { ref, pattern: '"id":9007199254740993,"price"' }),
      await call('query_result', { ref, jq: '.[0]' }),
    ]) {
      expect(bodyOf(shown)).toMatch(/9007199254740993.*1\.10/s);
    }
  });

  it.each([
    ['one line of 300 KB among small ones', ['first', 'x'.repeat(300_000), 'last']],
    ['three lines of 40 KB', ['a', 'b', 'c'].map((letter) => letter.repeat(40_000))],
  ])('reads %s in pieces under the same ref', async (_, lines) => {
    const session = await stored(lines.join('\n'));
    const pages = await readPages(session, { ref: session.ref });
    expect(pages.map(bodyOf).join('')).toBe(lines.join(''));
  });

  it('delivers a last page that fits only because it has no next', async () => {
    const { ref, call } = await stored('x'.repeat(20_000));
    const last = (max_bytes?) =>
      call('expand_result', { ref, raw: true, offset: 19_000, max_bytes });
    const whole = await last();
    expect(await last(bytesOf(whole))).toEqual(whole);
    expect(receiptOf(await last(bytesOf(whole) - 1))).toHaveProperty('next');
  });

  it('shows a word from the middle of one 2 MB line', async () => {
    const { ref, call } = await stored(`${'x'.repeat(1e6)} needle ${'y'.repeat(1e6)}`);
    expect(bodyOf(await call('search_result', { ref, pattern: 'needle' }))).toContain('x needle y');
  });
});
