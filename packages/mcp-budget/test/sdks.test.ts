import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { withBudget } from '../src';
import { bodyOf, bytesOf, LOG, readRaw, receiptOf, says, textOf } from './support/replies';
import { servers } from './support/servers.mjs';
import {
  CLIENTS,
  createClient,
  type Listener,
  listen,
  overHttp,
  overStdio,
  pathOf,
  proxied,
  type Session,
} from './support/sessions';

const STDIO_SERVER = pathOf('./stdio-server.mjs');

const setups = Object.keys(servers).flatMap((server) =>
  CLIENTS.filter((client) => server.startsWith('SDK 2') || client !== 'SDK 2 modern').flatMap(
    (client) => ['stdio', 'HTTP'].map((way) => [server, way, client]),
  ),
);
for (const client of CLIENTS.slice(1)) setups.push(['SDK 2 McpServer', 'the proxy', client]);

describe.each(setups)('%s over %s with an %s client', (server, way, kind) => {
  let session: Session;
  let http: Listener | undefined;

  beforeAll(async () => {
    const client = createClient(kind, 'codex-mcp-client');
    if (way === 'HTTP') {
      http = await listen(server, () => withBudget(servers[server]()));
      session = await overHttp(client, http.url);
    } else {
      const args = [STDIO_SERVER, server];
      session = await overStdio(client, way === 'stdio' ? args : proxied([...args, 'bare']));
    }
  });
  afterAll(async () => {
    await session?.client.close();
    http?.close();
  });

  // Without a session, a legacy client's name is gone after its first request.
  const budget = way === 'HTTP' && kind !== 'SDK 2 modern' ? 8000 : 11_000;

  /** A low-level server throws at the client, and an McpServer returns an error result. */
  const failureOf = (pending) =>
    pending.catch(({ message }) => ({
      ...says(message.replace(/^MCP error \S+ /, '')),
      isError: true,
    }));

  it('lists the reading tools after its own', () => {
    expect(session.tools.map(({ name }) => name).join(' ')).toBe(
      'give fail trees expand_result search_result query_result',
    );
  });

  it("passes a result within the host's budget, and bounds one beyond its cut", async () => {
    const within = says('x'.repeat(budget - 70));
    expect((await session.give(within)).content).toEqual(within.content);
    expect(receiptOf(await session.give(says('x'.repeat(budget * 2))))).toMatchObject({
      bytes: budget * 2,
    });
  });

  it('stores a large result, which can be read, searched and queried', async () => {
    const { ref } = receiptOf(await session.give(says(LOG)));
    expect(await readRaw(session, ref, budget)).toBe(LOG);
    const found = await session.call('search_result', { ref, pattern: 'line 4321' });
    expect(receiptOf(found).total).toBe(1);
    expect(bodyOf(await session.call('query_result', { ref, jq: 'length' }))).toBe('5000');
  });

  it('keeps a 100 KB error an error, with its _meta', async () => {
    const reply = await session.give({ ...says(LOG + LOG), isError: true, _meta: { trace: 7 } });
    expect(reply).toMatchObject({ isError: true, _meta: { trace: 7 } });
    expect(bytesOf(reply)).toBeLessThanOrEqual(budget);
  });

  it('bounds a thrown error and keeps its message', async () => {
    const reply = await failureOf(session.call('fail', { message: LOG }));
    expect(reply.isError).toBe(true);
    expect(bytesOf(reply)).toBeLessThanOrEqual(budget);
    expect(await readRaw(session, receiptOf(reply).ref, budget)).toBe(LOG);
  });

  it('satisfies a strict, recursive outputSchema with 10,000 rows, also when listed twice', async () => {
    await session.client.listTools();
    const small = await session.call('trees', { count: 1 });
    expect(small.structuredContent.trees).toHaveLength(1);
    const reply = await session.call('trees', { count: 10_000 });
    expect(bytesOf(reply)).toBeLessThanOrEqual(budget);
    expect(reply.structuredContent).toEqual({ receipt: receiptOf(reply), preview: bodyOf(reply) });
  });

  it('answers an unknown ref with an error result', async () => {
    const reply = await session.call('expand_result', { ref: 'res_unknown' });
    expect(reply.isError).toBe(true);
    expect(textOf(reply)).toContain('expired');
  });
});
