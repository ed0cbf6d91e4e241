import { randomUUID } from 'node:crypto';
import { createResultStore } from '@x/result-store';
import { describe, expect, it, onTestFinished } from 'vitest';
import { withBudget } from '../src';
import { PUPPET, startProxy } from './support/proxy';
import { bodyOf, LOG, range, receiptOf, says } from './support/replies';
import {
  budgeted,
  createClient,
  givingServer,
  inMemory,
  listen,
  overHttp,
  tool,
} from './support/sessions';

const RESULT = { ...says(LOG), structuredContent: { orders: range(5000) } };

describe('on Codex', () => {
  const callAs = async (callId, options = {}) => {
    const { client } = await budgeted(options, 'codex-mcp-client');
    return client.callTool({ name: 'give', arguments: { result: RESULT }, _meta: { callId } });
  };

  it('a script gets the data, and a model a view', async () => {
    expect(await callAs(`exec-${randomUUID()}`)).toEqual(RESULT);
    expect(receiptOf(await callAs('call_exec-1')).total).toBe(5000);
  });

  it('boundScripts gives a script the view', async () => {
    expect(receiptOf(await callAs(`exec-${randomUUID()}`, { boundScripts: true })).total).toBe(
      5000,
    );
  });
});

describe('on Pi', () => {
  it('results and schemas pass, whatever maxBytes says', async () => {
    const listed = tool('give', { outputSchema: { type: 'object', required: ['orders'] } });
    const server = withBudget(
      givingServer(() => ({ tools: [listed] })),
      { maxBytes: 2000 },
    );
    const { give, tools } = await inMemory(server, createClient('SDK 1', 'pi'));
    expect(tools[0]).toEqual(listed);
    expect(await give(RESULT)).toEqual(RESULT);
  });

  it('results pass over stateless HTTP, and only for that caller', async () => {
    const http = await listen('SDK 1', () => withBudget(givingServer()));
    onTestFinished(http.close);
    const pi = await overHttp(createClient('SDK 1', 'pi'), http.url, 'alice');
    const other = await overHttp(createClient(), http.url, 'bob');
    expect(await pi.give(RESULT)).toEqual(RESULT);
    expect(receiptOf(await other.give(RESULT)).total).toBe(5000);
  });

  it("a handler's own ref still works", async () => {
    const store = createResultStore();
    const { ref } = store.scope('anonymous').storeResult('numbers', range(50));
    const { call } = await budgeted({ store }, 'pi');
    expect(bodyOf(await call('query_result', { ref, jq: 'add' }))).toBe('1225');
  });
});

it.each([
  ['pi', [], {}, true],
  ['pi', ['--bound-scripts'], {}, false],
  ['opencode', [], {}, false],
  ['opencode', [], { OPENCODE_EXPERIMENTAL_CODE_MODE: '1' }, true],
  ['opencode', [], { OPENCODE_EXPERIMENTAL: 'true' }, true],
  ['opencode', [], { OPENCODE_EXPERIMENTAL: 'true', OPENCODE_EXPERIMENTAL_CODE_MODE: '0' }, false],
  ['claude-code', [], { OPENCODE_EXPERIMENTAL_CODE_MODE: '1' }, false],
])('the proxy for %s, with %j and %j, stands aside: %s', async (name, flags, env, standsAside) => {
  const { ask, give } = startProxy([...flags, '--', ...PUPPET], env);
  await ask('initialize', { clientInfo: { name } }, ['{}']);
  const large = { ...RESULT, structuredContent: { orders: 'x'.repeat(60_000) } };
  expect('orders' in (await give(large)).structuredContent).toBe(standsAside);
});
