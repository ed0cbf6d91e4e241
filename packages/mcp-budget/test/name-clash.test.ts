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

test('it also keeps one that is on a later page of its list', async () => {
  const server = `
    const pages = { first: ['a', '2'], 2: ['b', '3'], 3: ['search_result'] };
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, params } = JSON.parse(line);
      const [name, nextCursor] = pages[params.cursor ?? 'first'];
      console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { tools: [{ name }], nextCursor } }));
    });`;
  const { ask } = startProxy(['--', process.execPath, '-e', server]);
  const names = [];
  for (const cursor of [undefined, '2', '3']) {
    const { result } = await ask('tools/list', { cursor });
    names.push(result.tools.map(({ name }) => name));
  }
  expect(names).toEqual([
    ['a', 'budget_expand_result', 'budget_search_result', 'budget_query_result'],
    ['b'],
    ['search_result'],
  ]);
});
