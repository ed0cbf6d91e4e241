import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpServer } from '@modelcontextprotocol/server';
import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { withBudget } from '../src';
import { PUPPET, request, response, startProxy } from './support/proxy';
import { bodyOf, bytesOf, LOG, range, readRaw, receiptOf, says, text } from './support/replies';
import {
  budgeted,
  createClient,
  givingServer,
  INFO,
  inMemory,
  listen,
  overHttp,
  tool,
} from './support/sessions';

const APPS = { extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html'] } } };
const WIDGET = { ui: { resourceUri: 'ui://orders/table' } };
const structuredContent = { orders: range(600).map((id) => ({ id, note: `parcel ${id}` })) };
const ROWS = { ...says('Showing 600 orders.'), structuredContent };
const PAGE = { type: 'resource', resource: { uri: 'ui://a', mimeType: 'text/html', text: LOG } };

function widgetServer(Class) {
  const server = withBudget(new Class(INFO));
  const metas = {
    widget: WIDGET,
    app_only: { ui: { visibility: ['app'] } },
    model_only: { ui: { visibility: ['model'] } },
    give: undefined,
  };
  for (const [name, _meta] of Object.entries(metas)) {
    const inputSchema = z.object({ result: z.any() });
    server.registerTool(name, { inputSchema, _meta }, ({ result }) => result);
  }
  return server;
}

async function overStatelessHttp(sdk, client) {
  const http = await listen(sdk, () => widgetServer(sdk === 'SDK 1' ? McpServer1 : McpServer));
  onTestFinished(http.close);
  return overHttp(client, http.url);
}

describe.each([
  ['declares MCP Apps', () => inMemory(widgetServer(McpServer1), createClient('SDK 1', 'a', APPS))],
  ['is unknown, over stateless HTTP on SDK 1', () => overStatelessHttp('SDK 1', createClient())],
  ['is unknown, over stateless HTTP on SDK 2', () => overStatelessHttp('SDK 2', createClient())],
  [
    'declares MCP Apps in each request',
    () => overStatelessHttp('SDK 2', createClient('SDK 2 modern', 'a', APPS)),
  ],
])('for a client that %s', (_, connect) => {
  it('a widget gets its data, and the model a bounded text', async () => {
    const session = await connect();
    expect(await session.call('widget', { result: ROWS })).toMatchObject(ROWS);
    const reply = await session.call('widget', { result: { ...says(LOG), structuredContent } });
    expect(reply.structuredContent).toEqual(structuredContent);
    expect(await readRaw(session, receiptOf(reply).ref)).toBe(LOG);
  });

  it('a widget gets the data of any tool that is not only for the model', async () => {
    const { call, give } = await connect();
    expect(await give(ROWS)).toMatchObject(ROWS);
    expect(receiptOf(await call('model_only', { result: ROWS })).structured_ref).toMatch(/^res_/);
  });

  it('an app-only tool and a page pass', async () => {
    const { call, give } = await connect();
    const result = { ...says(LOG), structuredContent };
    expect(await call('app_only', { result })).toMatchObject(result);
    expect((await give({ content: [PAGE, text(LOG)] })).content[1]).toEqual(PAGE);
  });
});

it('bounds all of that for a client that shows no widgets', async () => {
  const { call } = await inMemory(widgetServer(McpServer1));
  for (const name of ['widget', 'app_only', 'give']) {
    for (const result of [ROWS, { content: [PAGE] }]) {
      expect(bytesOf(await call(name, { result }))).toBeLessThanOrEqual(8000);
    }
  }
});

it('bounds structured content for Claude Code, which only its call names', async () => {
  const { client } = await overStatelessHttp('SDK 1', createClient());
  const result = { ...says('Done.'), structuredContent: { log: LOG } };
  const _meta = { 'claudecode/toolUseId': 'toolu_1' };
  const reply = await client.callTool({ name: 'give', arguments: { result }, _meta });
  expect(bytesOf(reply)).toBeLessThanOrEqual(32_000);
});

describe('a tool that no list has shown', () => {
  it('is asked for by the proxy, which keeps that from the client', async () => {
    const TOOLS = JSON.stringify([tool('give', { _meta: WIDGET })]);
    const { send, child, next, ended } = startProxy(['--', ...PUPPET], { TOOLS });
    send(request(1, 'tools/call', { name: 'give', say: [response(1, ROWS)] }));
    await next();
    child.stdin.end();
    expect((await ended).stdout).toBe(response(1, ROWS));
  });

  it('is found on a later page, and again after the list has changed', async () => {
    let _meta = {};
    const server = givingServer((cursor) =>
      cursor ? { tools: [tool('give', { _meta })] } : { tools: [], nextCursor: '2' },
    );
    const { give } = await inMemory(withBudget(server), createClient('SDK 1', 'a', APPS));
    expect(await give(ROWS)).not.toEqual(ROWS);
    _meta = WIDGET;
    await server.sendToolListChanged();
    expect(await give(ROWS)).toEqual(ROWS);
  });
});

describe('a block', () => {
  it('for the person stays whole, and does not count', async () => {
    const { give } = await budgeted();
    const own = { ...text(LOG), annotations: { audience: ['user'] } };
    expect((await give({ content: [text('Done.'), own] })).content).toEqual([text('Done.'), own]);
    expect((await give({ content: [own, text(LOG)] })).content[1]).toEqual(own);
    const shared = { ...own, annotations: { audience: ['user', 'assistant'] } };
    expect(bytesOf(await give({ content: [shared] }))).toBeLessThanOrEqual(8000);
  });

  it('that is a link stays one, unless there are many', async () => {
    const session = await budgeted();
    const links = range(300).map((i) => ({ type: 'resource_link', uri: `a:${i}`, name: `${i}` }));
    const reply = await session.give({ content: [text(LOG), ...links.slice(0, 3)] });
    expect(reply.content.slice(1)).toEqual(links.slice(0, 3));
    expect(await readRaw(session, receiptOf(reply).ref)).toBe(LOG);
    const many = await session.give({ content: links });
    expect(bytesOf(many)).toBeLessThanOrEqual(8000);
    expect(receiptOf(many).total).toBe(300);
  });

  const blob = (mimeType, bytes) => ({
    content: [
      { type: 'resource', resource: { uri: 'a:b', mimeType, blob: bytes.toString('base64') } },
    ],
  });

  it.each(['application/json', 'text/plain; charset=utf-8', 'application/geo+json'])(
    'that is a blob of %s is bounded like text',
    async (mimeType) => {
      const result = blob(mimeType, Buffer.from(JSON.stringify(range(30_000))));
      for (const { give, call } of [await budgeted(), startProxy()]) {
        const reply = await give(result);
        expect(sizeOf(reply)).toBeLessThanOrEqual(8000);
        const { ref, blocks } = receiptOf(reply);
        expect(blocks).toEqual([{ uri: 'a:b', mimeType }]);
        expect(bodyOf(await call('query_result', { ref, jq: 'length' }))).toBe('30000');
      }
    },
  );

  it('that is a blob of other bytes passes', async () => {
    const { give } = await budgeted();
    for (const result of [
      blob('application/pdf', Buffer.from(LOG)),
      blob('text/plain', Buffer.alloc(50_000, 0xff)),
    ]) {
      expect(await give(result)).toEqual(result);
    }
  });
});

it('counts _meta on Cline, and keeps a large one behind a ref', async () => {
  const session = await budgeted({}, '@cline/core');
  const _meta = { 'test/full': LOG, trace: 7 };
  for (const content of [[text('PREVIEW')], [text(LOG)]]) {
    const reply = await session.give({ content, _meta });
    expect(sizeOf(reply)).toBeLessThanOrEqual(8000);
    expect(reply._meta).toEqual({ trace: 7 });
    expect(JSON.parse(await readRaw(session, receiptOf(reply).meta_ref))).toEqual(_meta);
  }
});

describe('a declared size', () => {
  const connect = (host, declared, options = {}) => {
    const tools = [tool('give', { _meta: { 'anthropic/maxResultSizeChars': declared } })];
    const server = withBudget(
      givingServer(() => ({ tools })),
      options,
    );
    return inMemory(server, createClient('SDK 1', host));
  };
  const passes = async ({ give }, chars) => {
    const result = says('"語\n'.repeat(chars).slice(0, chars));
    return (await give(result)).content[0].text === result.content[0].text;
  };

  it('holds on Claude Code, in characters, up to its own limit', async () => {
    expect(await passes(await connect('claude-code', 200_000), 200_000)).toBe(true);
    expect(await passes(await connect('claude-code', 200_000), 200_001)).toBe(false);
    expect(await passes(await connect('claude-code', 900_000), 500_001)).toBe(false);
  });

  it('holds over stateless HTTP, where only its call names Claude Code', async () => {
    const tools = [tool('give', { _meta: { 'anthropic/maxResultSizeChars': 200_000 } })];
    const http = await listen('SDK 1', () => withBudget(givingServer(() => ({ tools }))));
    onTestFinished(http.close);
    const { client } = await overHttp(createClient(), http.url);
    const _meta = { 'claudecode/toolUseId': 'toolu_1' };
    const result = says(LOG);
    expect(await client.callTool({ name: 'give', arguments: { result }, _meta })).toEqual(result);
  });

  it('does not hold elsewhere, or against maxBytes', async () => {
    expect(await passes(await connect('opencode', 200_000), 60_000)).toBe(false);
    const options = { maxBytes: 40_000 };
    expect(await passes(await connect('claude-code', 200_000, options), 60_000)).toBe(false);
  });
});
