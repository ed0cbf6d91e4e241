import { createResultStore } from '@x/result-store';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bodyOf, range, receiptOf, says, textOf } from './support/replies';
import { budgeted } from './support/sessions';

it('the outputs of queries push no result out of a full store', async () => {
  const onEvent = vi.fn();
  const store = createResultStore({ maxEntries: 2 });
  const { client, call, give } = await budgeted({ store, onEvent });
  onTestFinished(() => client.close());
  const refOf = async (count) => receiptOf(await give(says(JSON.stringify(range(count))))).ref;
  const [other, ref] = [await refOf(4000), await refOf(5000)];
  const outputs = [];
  for (const jq of ['map(. + 1)', 'length', 'add']) {
    outputs.push(receiptOf(await call('query_result', { ref, jq })).ref);
  }
  expect((await call('expand_result', { ref: outputs[0] })).isError).toBe(true);
  expect(bodyOf(await call('expand_result', { ref: outputs[1] }))).toBe('5000');
  expect(bodyOf(await call('query_result', { ref: other, jq: 'length' }))).toBe('4000');
  expect(onEvent).not.toHaveBeenCalledWith(expect.objectContaining({ type: 'evicted' }));
});

it('the same query gives the same reply, and another source another ref', async () => {
  const { client, call, give } = await budgeted();
  onTestFinished(() => client.close());
  const refOf = async () => receiptOf(await give(says(JSON.stringify(range(5000))))).ref;
  const ask = (ref) => call('query_result', { ref, jq: 'length' });
  const ref = await refOf();
  expect(textOf(await ask(ref))).toBe(textOf(await ask(ref)));
  expect(receiptOf(await ask(await refOf())).ref).not.toBe(receiptOf(await ask(ref)).ref);
});
