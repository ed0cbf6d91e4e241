import { sizeOf } from '@x/testing/arbitraries';
import { expect, it } from 'vitest';
import { receiptOf, says } from './support/replies';
import { budgeted } from './support/sessions';

async function expectLimit({ give }, limit: number, more = {}) {
  const sized = (bytes) => ({
    ...says('x'.repeat(bytes - sizeOf({ ...says(''), ...more }))),
    ...more,
  });
  expect(sizeOf(await give(sized(limit)))).toBe(limit);
  const bounded = await give(sized(limit + 1));
  expect(receiptOf(bounded).ref).toMatch(/^res_/);
  expect(sizeOf(bounded)).toBeLessThanOrEqual(limit);
}

it.each([
  ['claude-code', 32_000, 10_000],
  ['opencode', 32_000, 32_000],
  ['gemini-cli-mcp-client', 32_000, 32_000],
  ['pi', 20_000, 20_000],
  ['copilot-cli', 20_000, 20_000],
  ['codex-mcp-client', 11_000, 11_000],
  ['@cline/core', 8000, 8000],
  ['constructor', 8000, 8000],
  ['', 8000, 8000],
])('gives the host %j %i bytes, and %i for an error', async (host, maxBytes, maxErrorBytes) => {
  const session = await budgeted({ boundScripts: true }, host);
  await expectLimit(session, maxBytes);
  await expectLimit(session, maxErrorBytes, { isError: true });
});

it('lets maxBytes override the host, for errors too', async () => {
  const session = await budgeted({ maxBytes: 50_000 }, 'claude-code');
  await expectLimit(session, 50_000);
  await expectLimit(session, 50_000, { isError: true });
});
