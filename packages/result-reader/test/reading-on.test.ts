import { expect, it } from 'vitest';
import { createReadingTools } from '../src';
import { json, MapStore, open, times } from './fixtures';

const rules = times(
  300,
  (i) => `- Rule ${i} holds for every widget that anybody writes, whatever its size.`,
);

it('raises a page with max_bytes, up to maxPageBytes', async () => {
  const { expand } = open(rules.join('\n'), { maxPageBytes: 16_000 });
  expect((await expand()).text.length).toBeLessThanOrEqual(8000);
  const { text, receipt } = await expand({ max_bytes: 1e6 });
  expect(text.length).toBeGreaterThan(15_900);
  expect(receipt.next.arguments.max_bytes).toBe(1e6);
});

it('gives a raised page more than 2,000 lines', async () => {
  const { expand } = open(times(5000, (i) => `n${i}`).join('\n'), { maxPageBytes: 48_000 });
  expect((await expand({ max_bytes: 48_000 })).receipt).toMatchObject({ shown: 5000 });
});

it('refuses a maxPageBytes that is no size', () => {
  const options = { stores: [new MapStore()], maxPageBytes: 10 };
  expect(() => createReadingTools(options)).toThrow('maxPageBytes');
});

it('refuses an offset past the end, and gives the size', async () => {
  const { expand } = open('[1,2]');
  for (const [args, size] of [
    [{ offset: 2 }, '2 items'],
    [{ offset: 9, raw: true }, '5 bytes'],
  ] as const) {
    expect(await expand(args)).toMatchObject({
      isError: true,
      text: expect.stringContaining(size),
    });
  }
  expect((await open('[]').expand({ offset: 0 })).receipt.total).toBe(0);
});

it('gives the path to a model that pages a text in JSON without it', async () => {
  const { expand } = open(json({ diff: rules.join('\n') }));
  for (const offset of [1, 120]) {
    const { isError, text } = await expand({ offset });
    expect([isError, text]).toEqual([true, expect.stringMatching(/is 1 key,.*path \.diff$/)]);
  }
  expect((await expand({ offset: 120, path: '.diff' })).lines[0]).toBe(rules[120]);
});

it.each([
  ['instructions', `# Guide\n\n${rules.join('\n')}`],
  ['a text of over 2,000 lines', times(4000, (i) => `note ${i.toString(36)}`).join('\n')],
  ['a text in JSON', json({ text: rules.join('\n') })],
])("reads all the rest of %s with the view's next", async (_, source) => {
  const { preview, call } = open(source, { maxPageBytes: 48_000 });
  const { receipt } = await call((await preview()).receipt.next);
  expect([receipt.offset + receipt.shown, receipt.next]).toEqual([receipt.total, undefined]);
});

it('suggests no larger page for a text that it would not hold', async () => {
  const { preview } = open(rules.join('\n'), { maxPageBytes: 12_000 });
  expect((await preview()).receipt.next.arguments).not.toHaveProperty('max_bytes');
});
