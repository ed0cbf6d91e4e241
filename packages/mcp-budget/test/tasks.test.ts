import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolResultSchema, CreateTaskResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { Server } from '@modelcontextprotocol/server';
import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { withBudget } from '../src';
import { PUPPET, startProxy } from './support/proxy';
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

  it('that started elsewhere is not stored if any tool is secret', async () => {
    const { result } = await poll(startProxy(['--secret', 'login', '--', ...PUPPET]), done);
    expect(receiptOf(result).ref).toBeNull();
  });
});

it('bounds a result that only mentions a task', async () => {
  const reply = await startProxy().give({ ...says(LOG), task: { taskId: 'T-1' } });
  expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
});
