import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { CallToolResultSchema, CreateTaskResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { newFolder } from '@x/testing/folder';
import { expect, it, onTestFinished } from 'vitest';
import { readRaw, receiptOf, textOf } from './support/replies';
import { createClient, overHttp } from './support/sessions';

const REPLICA = fileURLToPath(new URL('./support/task-replica.mjs', import.meta.url));
const FOUND = 'found\n'.repeat(5000);

/** Starts a replica in a process of its own, and gives a way to connect to it as a user. */
async function startReplica(folder: string) {
  const child = spawn(process.execPath, [REPLICA, folder]);
  onTestFinished(() => void child.kill());
  const url = new URL(`http://127.0.0.1:${Number(String(await once(child.stdout, 'data')))}`);
  return (user = 'ann') => overHttp(createClient(), url, user);
}

async function startReplicas() {
  const folder = newFolder();
  const [one, two] = await Promise.all([startReplica(folder), startReplica(folder)]);
  const [first, second] = [await one(), await two()];
  const start = (name: string, id: string) => {
    const params = { name, arguments: { id }, task: {} };
    return first.client.request({ method: 'tools/call', params }, CreateTaskResultSchema);
  };
  const fetch = (id: string, { client } = second) =>
    client.experimental.tasks.getTaskResult(id, CallToolResultSchema);
  return { start, fetch, first, two };
}

it("a task that another replica started is stored, exempt or secret, as its tool's results are", async () => {
  const { start, fetch, first } = await startReplicas();
  for (const name of ['research', 'export', 'login']) await start(name, `of ${name}`);
  const { kind, ref } = receiptOf(await fetch('of research'));
  expect(kind).toBe('research');
  expect(await readRaw(first, ref)).toBe(FOUND);
  expect(textOf(await fetch('of export'))).toBe(FOUND);
  expect(receiptOf(await fetch('of login'))).toMatchObject({ kind: 'login', ref: null });
});

it('it counts as secret if a secret task has the same id, or another user started it', async () => {
  const { start, fetch, two } = await startReplicas();
  await Promise.all([start('research', 'twice'), start('login', 'twice')]);
  await start('research', 'once');
  expect(receiptOf(await fetch('twice')).ref).toBeNull();
  expect(receiptOf(await fetch('once', await two('bob'))).ref).toBeNull();
});
