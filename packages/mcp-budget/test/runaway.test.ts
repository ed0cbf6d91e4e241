import { expect, it, vi } from 'vitest';
import { bodyOf, bytesOf, LOG, receiptOf, says, textOf } from './support/replies';
import { budgeted } from './support/sessions';

it('serves other calls while regexes and jq programs run away, and then answers each', async () => {
  const { give, call } = await budgeted();
  const { ref } = receiptOf(await give(says(`${'x'.repeat(40)}?\n${'ab'.repeat(100_000)}\nlast`)));
  const settled = vi.fn();
  const search = (pattern) => call('search_result', { ref, pattern, regex: true });
  const query = (jq) => call('query_result', { ref, jq });
  const runaways = Promise.all([
    search('^(x+)+$').finally(settled),
    query('repeat(1)'),
    search('[ab]*a[ab]{900}[cd]'),
    query('[range(1e9)]'),
  ]);

  expect(bodyOf(await call('expand_result', { ref, offset: 2 }))).toBe('last');
  expect(settled).not.toHaveBeenCalled();
  for (const reply of await runaways) {
    expect(reply.isError || receiptOf(reply).total === 0).toBe(true);
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
  }
  expect(bodyOf(await query('length'))).toBe('3');
});

it.each(['env', '$ENV', '--rawfile a package.json'])(
  'shows jq %j nothing of the host',
  async (jq) => {
    vi.stubEnv('BUDGET_TEST_TOKEN', 'hunter2');
    const { give, call } = await budgeted();
    const { ref } = receiptOf(await give(says(LOG)));
    expect(textOf(await call('query_result', { ref, jq }))).not.toMatch(/hunter2|devDependencies/);
  },
);
