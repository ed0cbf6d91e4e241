import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { withBudget } from '../src';
import { bodyOf, bytesOf, LOG, readRaw, receiptOf, says } from './support/replies';
import { servers } from './support/servers.mjs';
import {
  CLIENTS,
  createClient,
  givingServer,
  inMemory,
  listen,
  overHttp,
  overStdio,
  realServer,
  tool,
} from './support/sessions';

const READERS = ['expand_result', 'search_result', 'query_result'];
const namesOf = ({ tools }) => tools.map(({ name }) => name);
const listener = await listen('SDK 2', servers['SDK 2 McpServer']);
afterAll(() => listener.close());

describe.each(CLIENTS)('a wrapped %s client', (kind) => {
  const connect = async (options?) => {
    const session = await overHttp(withBudget(createClient(kind), options), listener.url);
    onTestFinished(() => session.client.close());
    return session;
  };

  it('bounds a server that knows nothing of it, and reads all of the result', async () => {
    const session = await connect();
    expect(namesOf(session)).toEqual(['give', 'fail', 'trees', ...READERS]);
    const view = await session.give(says(LOG));
    expect(bytesOf(view)).toBeLessThanOrEqual(8000);
    expect(await readRaw(session, receiptOf(view).ref)).toBe(LOG);
    expect((await session.give(says('small'))).content).toEqual(says('small').content);
  });

  it('passes its own check of the output schema, and bounds errors', async () => {
    const { call } = await connect();
    const { ref } = receiptOf(await call('trees', { count: 2000 }));
    expect(bodyOf(await call('query_result', { ref, jq: '.trees | length' }))).toBe('2000');
    const failure = await call('fail', { message: LOG });
    expect(failure.isError).toBe(true);
    expect(bytesOf(failure)).toBeLessThanOrEqual(8000);
  });

  it('shares its tools with another client, but not with another scope', async () => {
    const [first, second] = [await connect(), await connect({ readingTools: false })];
    expect(namesOf(second)).toEqual(['give', 'fail', 'trees']);
    const { ref } = receiptOf(await second.give(says(LOG)));
    expect(await readRaw(first, ref)).toBe(LOG);
    const stranger = await connect({ scope: 'someone else' });
    expect((await stranger.call('expand_result', { ref })).isError).toBe(true);
  });
});

it.each(['SDK 1', 'SDK 2 legacy'])('a %s client bounds a real server on stdio', async (kind) => {
  const folder = new URL('../../..', import.meta.url).pathname;
  const args = [realServer('server-filesystem'), folder];
  const { client, call } = await overStdio(withBudget(createClient(kind)), args);
  onTestFinished(() => client.close());
  const { ref } = receiptOf(await call('read_text_file', { path: `${folder}pnpm-lock.yaml` }));
  expect(bodyOf(await call('query_result', { ref, jq: '.importers | has(".")' }))).toBe('true');
});

it.each(['SDK 1', 'SDK 2 legacy'])('a %s client gets a server’s last result', async (kind) => {
  const script = `
    const results = {
      initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } },
      'tools/list': { tools: [] },
      'tools/call': { content: [{ type: 'text', text: 'line\\n'.repeat(1e5) }] },
    };
    require('node:readline').createInterface(process.stdin).on('line', (line) => {
      const { id, method } = JSON.parse(line);
      if (id === undefined) return;
      const reply = JSON.stringify({ jsonrpc: '2.0', id, result: results[method] });
      process.stdout.write(reply + '\\n', () => method === 'tools/call' && process.exit());
    });`;
  const { client, call } = await overStdio(withBudget(createClient(kind)), ['-e', script]);
  const closed = new Promise((resolve) => Object.assign(client, { onclose: resolve }));
  expect(receiptOf(await call('dump'))).toMatchObject({ ref: expect.any(String), total: 1e5 });
  await closed;
});

it('leaves a server’s own tool of the same name alone without readingTools', async () => {
  const server = givingServer(() => ({ tools: [tool('query_result')] }));
  const { call } = await inMemory(server, withBudget(createClient(), { readingTools: false }));
  expect(await call('query_result', { result: says('mine') })).toEqual(says('mine'));
});

it('refuses a client that is connected', async () => {
  const { client } = await inMemory(givingServer());
  expect(() => withBudget(client)).toThrow(/not been connected/);
});
