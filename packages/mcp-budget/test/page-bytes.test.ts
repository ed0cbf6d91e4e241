import { expect, it } from 'vitest';
import { bytesOf, LOG, receiptOf, says } from './support/replies';
import { budgeted } from './support/sessions';

it("reads all the rest with the view's next, if maxPageBytes allows it", async () => {
  const { give, call } = await budgeted({ maxPageBytes: 64_000 });
  const { next } = receiptOf(await give(says(LOG)));
  const page = await call(next.tool, next.arguments);
  expect(receiptOf(page)).toMatchObject({ shown: 5000 - next.arguments.offset });
  expect(bytesOf(page)).toBeLessThanOrEqual(64_000);
});

it('raises no page over the budget by default', async () => {
  const { give, call } = await budgeted();
  const { ref } = receiptOf(await give(says(LOG)));
  expect(bytesOf(await call('expand_result', { ref, max_bytes: 64_000 }))).toBeLessThanOrEqual(
    8000,
  );
});
