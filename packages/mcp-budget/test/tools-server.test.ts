import { expect, it, onTestFinished } from 'vitest';
import { request, startProxy } from './support/proxy';
import { textOf } from './support/replies';
import { CLI, CLIENTS, createClient, overStdio } from './support/sessions';

it.each(CLIENTS)('serves a %s client the three tools, not to be deferred', async (kind) => {
  const { client, tools, call } = await overStdio(createClient(kind), [CLI, 'tools']);
  onTestFinished(() => client.close());
  expect(tools.map(({ name, _meta }) => [name, _meta])).toEqual(
    ['expand_result', 'search_result', 'query_result'].map((name) => [
      name,
      { 'anthropic/alwaysLoad': true },
    ]),
  );
  expect(textOf(await call('expand_result', { ref: 'res_none' }))).toMatch(
    /No result has this ref/,
  );
  await expect(call('other')).rejects.toThrow(/Unknown tool/);
});

it('answers what it was asked before its input ended, and then exits', async () => {
  const { send, child, ended } = startProxy(['tools', '--prefix', 'big_']);
  send(request(1, 'tools/list'));
  send(request(2, 'prompts/list'));
  child.stdin.end();
  const { code, stdout } = await ended;
  expect(code).toBe(0);
  expect(stdout).toContain('"big_query_result"');
  expect(stdout).toContain('"code":-32601');
});
