import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpServer } from '@modelcontextprotocol/server';
import { createResultStore } from '@x/result-store';
import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it, onTestFinished } from 'vitest';
import { receiptResult, requestBudget, textResult, withBudget } from '../src';
import { bodyOf, bytesOf, LOG, range, readRaw, receiptOf, textOf } from './support/replies';
import { createClient, INFO, inMemory, listen, overHttp } from './support/sessions';

function serverWith(Class, handler, options = {}) {
  const server = withBudget(new Class(INFO), options);
  server.registerTool('page', {}, (context) => handler(requestBudget(server, context)));
  return server;
}

const fill = ({ maxBytes, measure }) => textResult('x'.repeat(maxBytes - measure('')));

describe.each([
  ['SDK 1', McpServer1],
  ['SDK 2', McpServer],
])('a handler on %s', (_, Class) => {
  const start = (handler, options?) =>
    inMemory(serverWith(Class, handler, options), createClient('SDK 1', 'pi'));

  it("can fill the host's budget to the byte, untouched", async () => {
    expect(sizeOf(await (await start(fill)).call('page'))).toBe(20_000);
  });

  it('can word a stored list, which expand_result continues', async () => {
    const store = createResultStore();
    const rows = range(100).map((id) => ({ id }));
    const list = (budget) =>
      budget.listResult('rows', store.scope(budget.scope).storeResult('rows', rows));
    const { call } = await start(list, { store });
    const { next, ...receipt } = receiptOf(await call('page'));
    expect(receipt).toMatchObject({ shown: 20, total: 100 });
    expect(receiptOf(await call(next.tool, next.arguments))).toMatchObject({
      offset: 20,
      shown: 80,
    });
  });

  it('can keep a report and show its own summary', async () => {
    const session = await start(async ({ keep }) =>
      receiptResult(await keep('report', LOG), 'All well.'),
    );
    const reply = await session.call('page');
    expect(bodyOf(reply)).toBe('All well.');
    expect(await readRaw(session, receiptOf(reply).ref, 20_000)).toBe(LOG);
  });

  it('gets a note when the report cannot be kept', async () => {
    const handler = async ({ keep }) => receiptResult(await keep('report', LOG));
    const session = await start(handler, { limits: { maxBytes: 100 } });
    const receipt = receiptOf(await session.call('page'));
    expect(receipt).toMatchObject({ ref: null, note: expect.stringContaining('large') });
  });

  it('is told when its server has no budget', async () => {
    const server = new Class(INFO);
    server.registerTool('page', {}, (context) => fill(requestBudget(server, context)));
    expect(textOf(await (await inMemory(server)).call('page'))).toContain(
      'needs a withBudget server',
    );
  });
});

it('counts what the modern revision adds to a result', async () => {
  const http = await listen('SDK 2', () => serverWith(McpServer, fill));
  onTestFinished(http.close);
  const reply = await (await overHttp(createClient('SDK 2 modern', 'pi'), http.url)).call('page');
  expect(bytesOf({ ...reply, resultType: 'complete' })).toBe(20_000);
});
