import { randomUUID } from 'node:crypto';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createRedisBackend } from '@x/redis-backend';
import { createAsyncResultStore } from '@x/result-store';
import { describeWithRedis, startRedis } from '@x/testing/redis';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { defaultScope, withBudget } from '../src';
import { LOG, range, readRaw, receiptOf, says } from './support/replies';
import { servers } from './support/servers.mjs';
import { createClient, givingServer, listen, listenWith, overHttp } from './support/sessions';

describe('the default scope', () => {
  const user = (clientId, sub, token = 'token', sessionId?) =>
    defaultScope({ authInfo: { token, clientId, extra: { sub } }, sessionId });

  it('follows a user across tokens and sessions', () => {
    expect(user('app', 'alice', 'old', 'one')).toBe(user('app', 'alice', 'new', 'two'));
  });

  it('tells apart users, apps, tokens without a subject, and sessions', () => {
    const scopes = [
      user('app', 'alice'),
      user('app', 'bob'),
      user('other', 'alice'),
      user('a","b', 'c'),
      user('a', 'b","c'),
      user('app', undefined, 'first'),
      user('app', '', 'second'),
      defaultScope({ sessionId: 'anonymous' }),
      defaultScope({ sessionId: 'two' }),
      defaultScope({}),
    ];
    expect(new Set(scopes).size).toBe(scopes.length);
  });

  it('never holds a token', () => {
    expect(user('app', undefined, 'hunter2')).not.toContain('hunter2');
    expect(defaultScope({ headers: { authorization: 'hunter2' } })).not.toContain('hunter2');
  });

  it('outlasts the cookies of a load balancer', () => {
    const scopeOf = (cookie) => defaultScope({ headers: { cookie } });
    expect(scopeOf('AWSALB=1; sid=alice')).toBe(scopeOf('sid=alice; AWSALB=2'));
    expect(scopeOf('AWSALB=1')).toBe('anonymous');
  });

  it('keeps two HTTP sessions without authentication apart', async () => {
    const transports = new Map();
    const http = await listenWith(async (request, response) => {
      let transport = transports.get(request.headers['mcp-session-id']);
      if (!transport) {
        const id = randomUUID();
        transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id });
        transports.set(id, transport);
        await withBudget(givingServer()).connect(transport);
      }
      await transport.handleRequest(request, response);
    });
    const [one, two] = await Promise.all(range(2).map(() => overHttp(createClient(), http.url)));
    onTestFinished(() => Promise.all([one.client.close(), two.client.close()]).then(http.close));
    const { ref } = receiptOf(await one.give(says(LOG)));
    expect((await two.call('expand_result', { ref })).isError).toBe(true);
    expect(await readRaw(one, ref)).toBe(LOG);
  });
});

describe.each([
  ['SDK 1 McpServer', 'SDK 1'],
  ['SDK 2 McpServer', 'SDK 2 legacy'],
  ['SDK 2 McpServer', 'SDK 2 modern'],
])('without authInfo or a session, on %s with %s,', (server, client) => {
  async function serve(options = {}) {
    const http = await listen(server, () => withBudget(servers[server](), options));
    onTestFinished(http.close);
    return (headers) => overHttp(createClient(client), http.url, undefined, headers);
  }

  it.each(['Authorization', 'X-API-Key', 'Cookie'])('%s keeps users apart', async (header) => {
    const connect = await serve();
    const { ref } = receiptOf(await (await connect({ [header]: 'u=alice' })).give(says(LOG)));
    for (const other of [{ [header]: 'u=bob' }, {}]) {
      expect((await (await connect(other)).call('expand_result', { ref })).isError).toBe(true);
    }
    const again = await connect({
      [header]: 'u=alice',
      'Idempotency-Key': '7',
      'X-Request-Id': '8',
    });
    expect(await readRaw(again, ref)).toBe(LOG);
  });

  it('a scope function gets the headers', async () => {
    const connect = await serve({ scope: ({ headers }) => headers['x-tenant'] });
    const { ref } = receiptOf(await (await connect({ 'X-Tenant': 'a' })).give(says(LOG)));
    const other = await connect({ 'X-Tenant': 'b' });
    expect((await other.call('expand_result', { ref })).isError).toBe(true);
    expect(await readRaw(await connect({ 'X-Tenant': 'a', 'X-API-Key': 'new' }), ref)).toBe(LOG);
  });
});

/** Each user talks to a replica of their own, whose options come from `createOptions`. */
function itKeepsUsersApart(createOptions) {
  it.each([
    ['SDK 1 McpServer', 'SDK 1'],
    ['SDK 2 McpServer', 'SDK 2 legacy'],
    ['SDK 2 McpServer', 'SDK 2 modern'],
  ])("cannot read or evict each other's results on %s with %s", async (server, client) => {
    const connect = async (token) => {
      const options = await createOptions();
      const http = await listen(server, () => withBudget(servers[server](), options));
      onTestFinished(http.close);
      return overHttp(createClient(client), http.url, token);
    };
    const [alice, bob, nobody] = await Promise.all(['alice', 'bob', undefined].map(connect));
    const { ref } = receiptOf(await alice.give(says(LOG)));

    const unknown = await bob.call('expand_result', { ref: `res_${'a'.repeat(22)}` });
    expect(unknown.isError).toBe(true);
    const calls = {
      expand_result: {},
      search_result: { pattern: 'line' },
      query_result: { jq: '.' },
    };
    for (const [name, args] of Object.entries(calls)) {
      for (const other of [bob, nobody]) {
        expect(await other.call(name, { ref, ...args })).toEqual(unknown);
      }
    }

    const first = receiptOf(await bob.give(says(LOG))).ref;
    for (const _ of range(3)) await bob.give(says(LOG));
    expect(await bob.call('expand_result', { ref: first })).toEqual(unknown);
    expect(await readRaw(await connect('alice'), ref)).toBe(LOG);
  });
}

describe('two users over HTTP, in memory,', () => {
  itKeepsUsersApart(() => ({ limits: { maxEntries: 2 } }));
});

describeWithRedis('two users over HTTP, on Redis,', () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => {
    redis = await startRedis();
  });
  afterAll(() => redis.stop());

  itKeepsUsersApart(async () => {
    const backend = createRedisBackend(await redis.connect());
    return { store: createAsyncResultStore({ backend, maxEntries: 2 }) };
  });
});
