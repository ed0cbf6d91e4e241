import { expect, it, vi } from 'vitest';
import { budgetCounters, markSecret } from '../src';
import { bytesOf, LOG, receiptOf, says } from './support/replies';
import { budgeted } from './support/sessions';

it('reports and counts what happens, with sizes and tool names only', async () => {
  const events = [];
  const onEvent = (event) => events.push(event);
  const { give, call } = await budgeted({ onEvent, limits: { maxEntries: 1 } });
  const before = budgetCounters();

  await give(says('small'));
  const replies = [await give(says(LOG)), await give(says(LOG)), await give(markSecret(says(LOG)))];
  await call('expand_result', { ref: receiptOf(replies[0]).ref });

  const saved = replies.map((reply) => bytesOf(says(LOG)) - bytesOf(reply));
  const stored = { type: 'stored', tool: 'give', bytes: LOG.length };
  const bounded = (index) => ({
    type: 'bounded',
    tool: 'give',
    savedBytes: saved[index],
    isKept: index < 2,
  });
  expect(events).toEqual([
    stored,
    bounded(0),
    stored,
    { type: 'evicted', count: 1 },
    bounded(1),
    { type: 'not_kept', tool: 'give', reason: 'secret' },
    bounded(2),
    { type: 'miss' },
    expect.objectContaining({ type: 'read', tool: 'expand_result', outcome: 'miss' }),
  ]);
  expect(budgetCounters()).toEqual({
    stored: before.stored + 2,
    bytesKeptOutOfContext: before.bytesKeptOutOfContext + saved[0] + saved[1] + saved[2],
    misses: before.misses + 1,
    evictions: before.evictions + 1,
  });
});

it('turns a hook that throws into a warning, and still delivers the result', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const failure = new Error('metrics are down');
  const { give } = await budgeted({
    onEvent: () => {
      throw failure;
    },
  });
  expect(receiptOf(await give(says(LOG))).ref).toMatch(/^res_/);
  expect(warn).toHaveBeenCalledWith(failure);
});
