import { expect, test } from 'vitest';
import { PUPPET, startProxy } from './support/proxy';
import { bodyOf, LOG, receiptOf, says, textOf } from './support/replies';
import { tool } from './support/sessions';

test('behind the proxy, a server keeps a tool that is named like one of ours', async () => {
  const { ask, call, give } = startProxy(['--', ...PUPPET]);
  const list = JSON.stringify({ tools: [tool('give'), tool('search_result')] });
  const { result } = await ask('tools/list', {}, [list]);
  expect(result.tools.map(({ name }) => name)).toEqual([
    'give',
    'search_result',
    'budget_expand_result',
    'budget_search_result',
    'budget_query_result',
  ]);
  expect(textOf(await give(says('Its own.'), 'search_result'))).toBe('Its own.');
  const { next } = receiptOf(await give(says(LOG)));
  expect(bodyOf(await call(next.tool, next.arguments))).toContain('line 1');
});
