import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it } from 'vitest';
import { startProxy } from './support/proxy';
import { bodyOf, range, readRaw, receiptOf, says, text } from './support/replies';
import { budgeted } from './support/sessions';

const fill = (unit: string, chars: number) => unit.repeat(chars).slice(0, chars);
const source = (chars: number) => fill(`${'\tsay("a\\b"); '.repeat(6)}\n`, chars);
const code = (chars: number) => says(source(chars));
const plain = (chars: number) => says('x'.repeat(chars));
const chinese = (chars: number) => says('語'.repeat(chars));
const lines = (count: number) => says(Array(count).fill('a line').join('\n'));
const error = (chars: number) => ({ ...code(chars), isError: true });
const halves = (chars: number) => ({ content: [text(source(9000)), text(source(chars - 9000))] });
/** As the filesystem server answers. Its JSON has 14 more characters than the text. */
const twice = (chars: number) => ({
  ...plain(chars),
  structuredContent: { content: 'x'.repeat(chars) },
});
const asJson = (chars: number) => {
  const structuredContent = { a: 'x'.repeat(chars - 8) };
  return { ...says(JSON.stringify(structuredContent)), structuredContent };
};

const HOSTS = [
  {
    name: 'claude-code',
    budgets: [32_000, 10_000],
    largest: [
      [code, 50_000],
      [chinese, 50_000],
      [lines, 7143],
      [halves, 50_000],
      [twice, 49_986],
      [error, 11_024],
    ],
  },
  {
    name: 'opencode',
    budgets: [32_000, 32_000],
    largest: [
      [code, 51_200],
      [chinese, 17_066],
      [lines, 2000],
      [halves, 51_198],
      [twice, 51_200],
    ],
  },
  {
    name: 'gemini-cli-mcp-client',
    budgets: [32_000, 32_000],
    largest: [
      [code, 39_959],
      [chinese, 21_831],
      [halves, 65_453],
      [twice, 39_959],
    ],
  },
  {
    name: 'pi',
    budgets: [20_000, 20_000],
    largest: [
      [code, 20_480],
      [twice, 20_480],
    ],
  },
  {
    name: 'copilot-cli',
    budgets: [20_000, 20_000],
    largest: [
      [code, 20_480],
      [halves, 20_480],
      [twice, 10_232],
      [asJson, 20_480],
      [error, 20_400],
    ],
  },
  {
    name: 'codex-mcp-client',
    budgets: [11_000, 11_000],
    largest: [
      [code, 11_950],
      [twice, 11_936],
    ],
  },
  {
    name: '@cline/core',
    budgets: [8000, 8000],
    largest: [
      [plain, 7961],
      [chinese, 7961],
    ],
  },
  {
    name: 'constructor',
    budgets: [8000, 8000],
    largest: [
      [plain, 7961],
      [chinese, 2653],
    ],
  },
  { name: '', budgets: [8000, 8000], largest: [[plain, 7961]] },
];

describe.each(HOSTS)(
  'on the host $name',
  ({ name, budgets: [maxBytes, maxErrorBytes], largest }) => {
    it.each(largest)('%o passes untouched up to %i, and no further', async (make, size) => {
      const { give } = await budgeted({ boundScripts: true }, name);
      expect(await give(make(size))).toEqual(make(size));
      const bounded = await give(make(size + 1));
      expect(bounded).not.toEqual(make(size + 1));
      expect(sizeOf(bounded)).toBeLessThanOrEqual(bounded.isError ? maxErrorBytes : maxBytes);
    });

    it('a page fills the budget, and not the larger room that the host has', async () => {
      const { give, call } = await budgeted({ boundScripts: true }, name);
      const { ref } = receiptOf(await give(code(200_000)));
      const bytes = sizeOf(await call('expand_result', { ref, raw: true }));
      expect(bytes).toBeLessThanOrEqual(maxBytes);
      expect(bytes).toBeGreaterThan(maxBytes * 0.9);
    });
  },
);

it('the proxy passes what the host shows whole, too', async () => {
  const { ask, give } = startProxy();
  await ask('initialize', { clientInfo: { name: 'claude-code' }, capabilities: {} }, ['{}']);
  expect(await give(twice(49_986))).toEqual(twice(49_986));
  expect(await give(chinese(50_000))).toEqual(chinese(50_000));
  expect(receiptOf(await give(code(50_001))).ref).toMatch(/^res_/);
});

it('keeps data that is only in the channel which the host drops', async () => {
  const { give } = await budgeted({}, 'opencode');
  const result = { ...says('Done.'), structuredContent: { log: source(40_000) } };
  expect(receiptOf(await give(result)).structured_ref).toMatch(/^res_/);
});

it.each([20_000, 60_000])('maxBytes of %i overrides the host, for errors too', async (maxBytes) => {
  const { give } = await budgeted({ maxBytes }, 'claude-code');
  for (const more of [{}, { isError: true }]) {
    const sized = (bytes) => ({ ...plain(bytes - sizeOf({ ...plain(0), ...more })), ...more });
    expect(await give(sized(maxBytes))).toEqual(sized(maxBytes));
    expect(receiptOf(await give(sized(maxBytes + 1))).ref).toMatch(/^res_/);
  }
});

it('says how to get the exact text of indented JSON that it shows compactly', async () => {
  const session = await budgeted();
  const value = { rows: range(300).map((id) => ({ id })) };
  const indented = JSON.stringify(value, null, 8);
  const reply = await session.give(says(indented));
  const { ref, note } = receiptOf(reply);
  expect(JSON.parse(bodyOf(reply))).toEqual(value);
  expect(note).toMatch(/exact text.*raw:true/);
  expect(await readRaw(session, ref)).toBe(indented);
});
