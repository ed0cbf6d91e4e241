import { createResultStore } from '@x/result-store';
import { expect, it, onTestFinished } from 'vitest';
import { bodyOf, range, receiptOf, says } from './support/replies';
import { budgeted } from './support/sessions';

it('a ref outlives 33 long query outputs in a store of 32 results', async () => {
  const maxEntries = 32;
  const { client, call, give } = await budgeted({ store: createResultStore({ maxEntries }) });
  onTestFinished(() => client.close());
  const { ref } = receiptOf(await give(says(JSON.stringify(range(5000)))));
  const outputs = [];
  for (const i of range(maxEntries + 1)) {
    outputs.push(receiptOf(await call('query_result', { ref, jq: `map(. + ${i})` })).ref);
  }
  expect(new Set([ref, ...outputs]).size).toBe(maxEntries + 2);
  expect((await call('expand_result', { ref: outputs[0] })).isError).toBe(true);
  expect(bodyOf(await call('query_result', { ref, jq: 'length' }))).toBe('5000');
});
