import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createResultStore } from '@x/result-store';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { withBudget } from '../src';
import { PUPPET, request, response, startProxy } from './support/proxy';
import { bodyOf, LOG, receiptOf, says } from './support/replies';
import { servers } from './support/servers.mjs';
import {
  CLI,
  CLIENTS,
  createClient,
  givingServer,
  inMemory,
  listen,
  listenWith,
  overHttp,
  overStdio,
  pathOf,
  proxied,
} from './support/sessions';

const ENDLESS = 'last(repeat(1))';
const STDIO_SERVER = pathOf('./stdio-server.mjs');
const sdkOf = (kind: string) => kind.slice(0, 5);

/** More endless queries than a scope has threads, once they have had time to start. */
async function runAway({ client }, ref: string, count = 5) {
  const controller = new AbortController();
  const options = { signal: controller.signal };
  const params = { name: 'query_result', arguments: { ref, jq: ENDLESS } };
  const start = () =>
    'getProtocolEra' in client
      ? client.callTool(params, options)
      : client.callTool(params, undefined, options);
  const calls = Promise.allSettled(Array.from({ length: count }, start));
  await sleep(400);
  return { calls, cancel: () => controller.abort() };
}

/** A query waits its turn behind the user's others. Had those gone on, they would be answered first. */
async function expectStopped({ client, call }, ref: string) {
  client.onerror = vi.fn();
  expect(bodyOf(await call('query_result', { ref, jq: 'length' }))).toBe('5000');
  expect(client.onerror).not.toHaveBeenCalled();
}

async function cancelQueries(session, ref?: string) {
  onTestFinished(() => session.client.close());
  const known = ref ?? receiptOf(await session.give(says(LOG))).ref;
  (await runAway(session, known)).cancel();
  await expectStopped(session, known);
}

function watched() {
  const reads = [];
  const onError = vi.fn();
  const onEvent = (event) => event.type === 'read' && reads.push(event.outcome);
  return { reads, onError, options: { store: createResultStore(), onEvent, onError } };
}

async function serve(kind: string, options) {
  const listener = await listen(kind, () =>
    withBudget(servers[`${sdkOf(kind)} Server`](), options),
  );
  onTestFinished(listener.close);
  return listener.url;
}

describe.each(CLIENTS)("a %s client's cancel stops its queries, with no response", (kind) => {
  const server = `${sdkOf(kind)} McpServer`;

  it('on a wrapped server', async () =>
    cancelQueries(await overStdio(createClient(kind), [STDIO_SERVER, server])));

  it('through the proxy, and on `mcp-budget tools`', async () => {
    const proxy = await overStdio(createClient(kind), proxied([STDIO_SERVER, server, 'bare']));
    const { ref } = receiptOf(await proxy.give(says(LOG)));
    const tools = await overStdio(createClient(kind), [CLI, 'tools']);
    await Promise.all([cancelQueries(proxy, ref), cancelQueries(tools, ref)]);
  });

  it('on a stateless HTTP server', async () => {
    const { reads, onError, options } = watched();
    await cancelQueries(await overHttp(createClient(kind), await serve(kind, options), 'ann'));
    expect(reads).toEqual(['ok']);
    expect(onError).not.toHaveBeenCalled();
  });

  it('when it is the client that is wrapped', async () => {
    const { reads, options } = watched();
    const listener = await listen(kind, servers[server]);
    onTestFinished(listener.close);
    await cancelQueries(await overHttp(withBudget(createClient(kind), options), listener.url));
    expect(reads).toEqual(['ok']);
  });
});

describe('a disconnect stops the queries', () => {
  const connections = {
    'of a wrapped server': (options) => inMemory(withBudget(givingServer(), options)),
    'of a wrapped client': (options) =>
      inMemory(givingServer(), withBudget(createClient(), options)),
    'of a stateless HTTP server': async (options) =>
      overHttp(createClient(), await serve('SDK 2', options)),
  };

  it.each(Object.entries(connections))('%s', async (_, connect) => {
    const { reads, options } = watched();
    const session = await connect(options);
    const { ref } = receiptOf(await session.give(says(LOG)));
    await runAway(session, ref);
    await session.client.close();
    await expectStopped(await connect(options), ref);
    expect(reads).toEqual(['ok']);
  });

  it.each([
    ['is signalled', (child) => child.kill('SIGTERM')],
    ['loses its client', (child) => [child.stdout.destroy(), child.stdin.end()]],
  ])('of a proxy that %s', async (_, end) => {
    const proxy = startProxy(['--verbose', '--', ...PUPPET]);
    const { ref } = receiptOf(await proxy.give(says(LOG)));
    proxy.send(request(1, 'tools/call', { name: 'query_result', arguments: { ref, jq: ENDLESS } }));
    await proxy.ask('mirror', {});
    end(proxy.child);
    expect((await proxy.ended).stderr).not.toContain('"read"');
  });
});

describe('a cancel that reaches another server object over stateless HTTP', () => {
  const headers = (token) => ({
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    ...(token && { authorization: `Bearer ${token}` }),
  });

  /** A server whose reads wait at the store until they are let go. */
  async function gated(start = (options) => serve('SDK 2', options)) {
    let release: (value?: unknown) => void;
    const gate = new Promise((resolve) => {
      release = resolve;
    });
    const openEntry = vi.fn(() => gate);
    const url = await start({ scope: 'team', store: { scope: () => ({ openEntry }) } });
    const post = async (token, body) =>
      (await fetch(url, { method: 'POST', headers: headers(token), body })).text();
    const read = async (token) => {
      const calls = openEntry.mock.calls.length;
      const params = { name: 'expand_result', arguments: { ref: 'res_a' } };
      const reply = post(token, request(7, 'tools/call', params));
      await expect.poll(() => openEntry.mock.calls.length).toBe(calls + 1);
      return { reply };
    };
    const cancel = (token) =>
      post(token, request(undefined, 'notifications/cancelled', { requestId: 7 }));
    return { read, cancel, release };
  }

  it.each(['SDK 1', 'SDK 2'])("ends the user's own request on %s, unanswered", async (sdk) => {
    const { read, cancel, release } = await gated((options) => serve(sdk, options));
    const [ann, bob] = [await read('ann'), await read('bob')];
    await cancel('ann');
    expect(await ann.reply).toBe('');
    release();
    expect(await bob.reply).toContain('No result has this ref');
  });

  it.each([
    ['another user in the same scope', ['ann'], 'bob'],
    ['a caller without credentials', [undefined], undefined],
    ['a user who has two calls with that id', ['ann', 'ann'], 'ann'],
  ])('is ignored from %s', async (_, readers, canceller) => {
    const { read, cancel, release } = await gated();
    const calls = [];
    for (const token of readers) calls.push(await read(token));
    await cancel(canceller);
    release();
    for (const { reply } of calls) expect(await reply).toContain('No result has this ref');
  });

  it('gets an error where replies are plain JSON, since nothing else ends the request', async () => {
    const { read, cancel, release } = await gated(async (options) => {
      const listener = await listenWith(async (incoming, outgoing) => {
        const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
        await withBudget(givingServer(), options).connect(transport);
        await transport.handleRequest(incoming, outgoing);
      });
      onTestFinished(listener.close);
      return listener.url;
    });
    const { reply } = await read('ann');
    await cancel('ann');
    release();
    expect(JSON.parse(await reply).error.message).toContain('cancelled');
  });
});

it('a cancel while a result is being bounded stores nothing and sends nothing', async () => {
  const controller = new AbortController();
  const [onEvent, onError] = [vi.fn(), vi.fn()];
  // The owner is first asked for once the result is known to be too large.
  const scope = () => {
    controller.abort();
    return 'ann';
  };
  const { client, give } = await inMemory(withBudget(givingServer(), { scope, onEvent, onError }));
  client.onerror = onError;
  const params = { name: 'give', arguments: { result: says(LOG.repeat(200)) } };
  await expect(client.callTool(params, undefined, controller)).rejects.toThrow(/abort/);
  await give(says(LOG.repeat(400)));
  expect(onEvent.mock.calls.map(([{ type }]) => type)).toEqual(['stored', 'bounded']);
  expect(onError).not.toHaveBeenCalled();
});

describe('the proxy', () => {
  const cancel = (requestId, say?) =>
    request(undefined, 'notifications/cancelled', { requestId, say });

  it("keeps back a server's late answer to a cancelled call", async () => {
    const { send, next } = startProxy();
    send(request(1, 'tools/call', { name: 'give', say: [] }));
    send(cancel(1, [response(1, says(LOG))]));
    send(request(2, 'tools/call', { name: 'give', say: [response(2, says(LOG))] }));
    expect(JSON.parse(await next()).id).toBe(2);
  });

  it.each([
    ['one that runs', [1], [[2]]],
    ['one that runs and one that is done', [2, 1], []],
  ])('leaves out of a batch %s', async (_, cancelled, replies) => {
    const { give, send, ask, child, output } = startProxy();
    const { ref } = receiptOf(await give(says(LOG)));
    const call = (id, name, args) => request(id, 'tools/call', { name, arguments: args });
    send(`[${call(1, 'query_result', { ref, jq: ENDLESS })},${call(2, 'expand_result', { ref })}]`);
    await ask('tools/call', { name: 'expand_result', arguments: { ref } });
    output.stdout = '';
    for (const id of cancelled) send(cancel(id));
    child.stdin.end();
    await once(child, 'close');
    const lines = output.stdout.split('\n').filter(Boolean);
    expect(lines.map((line) => JSON.parse(line).map(({ id }) => id))).toEqual(replies);
  });
});
