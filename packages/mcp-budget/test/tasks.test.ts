import { randomUUID } from 'node:crypto';
import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js';
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import {
  CallToolRequestSchema,
  CallToolResultSchema,
  CreateTaskResultSchema,
  GetTaskPayloadRequestSchema,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { Server } from '@modelcontextprotocol/server';
import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { withBudget } from '../src';
import { PUPPET, request, startProxy } from './support/proxy';
import { bytesOf, LOG, readRaw, receiptOf, says, textOf } from './support/replies';
import { createClient, INFO, inMemory, listen, overHttp } from './support/sessions';

describe('a legacy task', () => {
  async function runTask(options) {
    const capabilities = { tasks: { requests: { tools: { call: {} } } } };
    const server = new McpServer(INFO, { capabilities, taskStore: new InMemoryTaskStore() });
    const createTask = async ({ taskStore }) => {
      const task = await taskStore.createTask({});
      await taskStore.storeTaskResult(task.taskId, 'completed', says(LOG));
      return { task };
    };
    const config = { execution: { taskSupport: 'required' } };
    server.experimental.tasks.registerToolTask('research', config, { createTask });

    const session = await inMemory(withBudget(server, options));
    const start = { method: 'tools/call', params: { name: 'research', task: {} } };
    const { task } = await session.client.request(start, CreateTaskResultSchema);
    const reply = await session.client.experimental.tasks.getTaskResult(
      task.taskId,
      CallToolResultSchema,
    );
    return { ...session, task, reply };
  }

  it("has its result bounded under its tool's name, and keeps its _meta", async () => {
    const { reply, task, ...session } = await runTask({});
    expect(receiptOf(reply).kind).toBe('research');
    expect(reply._meta['io.modelcontextprotocol/related-task']).toEqual({ taskId: task.taskId });
    expect(await readRaw(session, receiptOf(reply).ref)).toBe(LOG);
  });

  it('is secret or exempt if its tool is', async () => {
    expect(receiptOf((await runTask({ secretTools: ['research'] })).reply).ref).toBeNull();
    expect(textOf((await runTask({ exemptTools: ['research'] })).reply)).toBe(LOG);
  });
});

describe('a modern task', () => {
  const _meta = { 'io.modelcontextprotocol/protocolVersion': '2026-07-28' };
  const answered = async ({ ask }, method, params, result) =>
    (await ask(method, { ...params, _meta }, [JSON.stringify(result)])).result;
  const poll = (proxy, task) => answered(proxy, 'tasks/get', { taskId: 't' }, task);
  const done = { resultType: 'complete', taskId: 't', status: 'completed', result: says(LOG) };

  it('passes its handle and a request for input, and has its result bounded', async () => {
    const proxy = startProxy();
    for (const result of [
      { resultType: 'input_required', requestState: LOG },
      { resultType: 'task', taskId: 't', status: 'working' },
    ]) {
      expect(await answered(proxy, 'tools/call', { name: 'research' }, result)).toEqual(result);
    }
    const { result, ...task } = await poll(proxy, done);
    expect(task).toEqual({ resultType: 'complete', taskId: 't', status: 'completed' });
    expect(receiptOf(result).kind).toBe('research');
    expect(await readRaw(proxy, receiptOf(result).ref)).toBe(LOG);
  });

  it('has its result bounded by withBudget over HTTP', async () => {
    const http = await listen('SDK 2', () => {
      const server = withBudget(new Server(INFO, { capabilities: { tools: {} } }));
      server.setRequestHandler('tools/list', () => ({ tools: [] }));
      server.setRequestHandler('tasks/get', { params: z.looseObject({}) }, () => done);
      return server;
    });
    onTestFinished(http.close);
    const session = await overHttp(createClient('SDK 2 modern'), http.url);
    const get = { method: 'tasks/get', params: { taskId: 't' } };
    const { result } = await session.client.request(get, z.looseObject({}));
    expect(await readRaw(session, receiptOf(result).ref)).toBe(LOG);
  });

  it('has its error and the status that repeats it bounded', async () => {
    const error = { code: -32603, message: LOG };
    const task = await poll(startProxy(), {
      taskId: 't',
      status: 'failed',
      statusMessage: LOG,
      error,
    });
    expect(task.error.code).toBe(-32603);
    expect(sizeOf(task)).toBeLessThanOrEqual(8000);
  });

  it('has the result in its notification bounded', async () => {
    const proxy = startProxy();
    await answered(proxy, 'tools/call', { name: 'research' }, { resultType: 'task', taskId: 't' });
    const notification = `${request(undefined, 'notifications/tasks', done)}\n`;
    proxy.send(request(undefined, 'x/say', { say: [notification] }));
    const { params } = JSON.parse(await proxy.next());
    expect(params).toMatchObject({ taskId: 't', status: 'completed' });
    expect(sizeOf(params)).toBeLessThanOrEqual(8000);
    expect(receiptOf(params.result).kind).toBe('research');
    expect(await readRaw(proxy, receiptOf(params.result).ref)).toBe(LOG);
  });

  it('that a script started gives it the data', async () => {
    const proxy = startProxy();
    const params = { name: 'research', _meta: { ..._meta, callId: `exec-${randomUUID()}` } };
    await proxy.ask('tools/call', params, [JSON.stringify({ resultType: 'task', taskId: 't' })]);
    expect(await poll(proxy, done)).toEqual(done);
  });

  it('that started elsewhere is not stored if any tool is secret', async () => {
    const { result } = await poll(startProxy(['--secret', 'login', '--', ...PUPPET]), done);
    expect(receiptOf(result).ref).toBeNull();
  });
});

describe('two tasks with one id, of which one is secret,', () => {
  const create = (taskId) => () => {
    const capabilities = { tools: {}, tasks: { requests: { tools: { call: {} } } } };
    const server = new Server1(INFO, { capabilities });
    const time = new Date(0).toISOString();
    const task = { taskId, status: 'working', ttl: null, createdAt: time, lastUpdatedAt: time };
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));
    server.setRequestHandler(CallToolRequestSchema, () => ({ task }));
    server.setRequestHandler(GetTaskPayloadRequestSchema, () => says(LOG));
    return withBudget(server, { secretTools: ['login'] });
  };
  async function refsOf(taskId, sessions) {
    for (const [index, name] of ['login', 'research'].entries()) {
      const start = { method: 'tools/call', params: { name, task: {} } };
      await sessions[index].client.request(start, CreateTaskResultSchema);
    }
    const fetch = ({ client }) =>
      client.experimental.tasks.getTaskResult(taskId, CallToolResultSchema);
    return (await Promise.all(sessions.map(fetch))).map((reply) => receiptOf(reply).ref);
  }
  async function overStatelessHttp(taskId, users) {
    const http = await listen('SDK 1', create(taskId));
    onTestFinished(http.close);
    return Promise.all(users.map((user) => overHttp(createClient(), http.url, user)));
  }

  it('are told apart on two connections', async () => {
    const sessions = [await inMemory(create('1')()), await inMemory(create('1')())];
    expect(await refsOf('1', sessions)).toEqual([null, expect.stringMatching(/^res_/)]);
  });

  it('are told apart by their users over stateless HTTP', async () => {
    const sessions = await overStatelessHttp('2', ['alice', 'bob']);
    expect(await refsOf('2', sessions)).toEqual([null, expect.stringMatching(/^res_/)]);
  });

  it('are both secret where nothing tells them apart', async () => {
    expect(await refsOf('3', await overStatelessHttp('3', ['eve', 'eve']))).toEqual([null, null]);
  });
});

it('bounds a result that only mentions a task', async () => {
  const reply = await startProxy().give({ ...says(LOG), task: { taskId: 'T-1' } });
  expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
});
