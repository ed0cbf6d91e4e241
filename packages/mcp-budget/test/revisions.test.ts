import { expect, it } from 'vitest';
import { startProxy } from './support/proxy';

const speaking = (revision: string) => ({
  _meta: { 'io.modelcontextprotocol/protocolVersion': revision },
});

it('makes every page of a public tool list private, since the list varies by client', async () => {
  const { ask } = startProxy();
  const pages = [
    [undefined, { tools: [{ name: 'a' }], nextCursor: '2' }],
    ['2', { tools: [{ name: 'b', outputSchema: { type: 'object', required: ['id'] } }] }],
  ];
  for (const [cursor, page] of pages) {
    const said = JSON.stringify({ ...page, ttlMs: 60_000, cacheScope: 'public' });
    const { result } = await ask('tools/list', { cursor, ...speaking('2026-07-28') }, [said]);
    expect(result).toMatchObject({ ttlMs: 60_000, cacheScope: 'private' });
  }
  expect((await ask('tools/list', {})).result).not.toHaveProperty('cacheScope');
});

it.each(['server/discover', 'tools/list', 'tools/call'])(
  'the tools server refuses %s in an unknown revision, and names its own',
  async (method) => {
    const { ask } = startProxy(['tools']);
    const params = { name: 'expand_result', arguments: { ref: 'res_none' } };
    const { error } = await ask(method, { ...params, ...speaking('2099-01-01') });
    expect(error).toMatchObject({
      code: -32022,
      data: { supported: ['2026-07-28'], requested: '2099-01-01' },
    });
    const { result } = await ask(method, { ...params, ...speaking(error.data.supported[0]) });
    expect(result.resultType).toBe('complete');
  },
);
