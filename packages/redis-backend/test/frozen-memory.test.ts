import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describeWithRedis } from '@x/testing/redis';
import { startRedisServer } from '@x/testing/redis-server';
import { expect, it, onTestFinished } from 'vitest';

const CLIENTS = {
  'node-redis': `await (await import('redis')).createClient({ url }).connect()`,
  ioredis: `new (await import('ioredis')).Redis(url)`,
};

/** A process of its own, so that it can collect garbage and count what is left. */
const scriptFor = (client, url) => `
  import { once } from 'node:events';
  import { createRedisBackend } from './dist/index.js';
  const url = '${url}';
  const client = ${client};
  await client.ping();
  console.log('connected');
  await once(process.stdin, 'data');

  const backend = createRedisBackend(client, { timeoutMs: 40 });
  const quota = { maxEntries: 32, maxBytes: 2 ** 30, ttlMs: 60_000 };
  const errors = [];
  for (let i = 0; i < 24; i++) {
    await backend
      .save('user ' + i, 'a', { head: Buffer.of(1), body: Buffer.alloc(22_000_000) }, quota)
      .catch((error) => errors.push(error.message));
  }
  for (const _ of [1, 2, 3]) await new Promise(setImmediate).then(() => gc());
  console.log(JSON.stringify({ errors, heldBytes: process.memoryUsage().arrayBuffers }));
  process.exit();`;

describeWithRedis('a frozen Redis', () => {
  it.each(Object.keys(CLIENTS))('leaves no failed save in the memory of %s', async (name) => {
    const server = await startRedisServer();
    onTestFinished(server.kill);
    const running = promisify(execFile)(
      process.execPath,
      ['--expose-gc', '--input-type=module', '-e', scriptFor(CLIENTS[name], server.url)],
      { cwd: new URL('..', import.meta.url) },
    );
    running.child.stdout.once('data', () => {
      server.freeze();
      running.child.stdin.write('frozen');
    });
    const { errors, heldBytes } = JSON.parse((await running).stdout.split('\n')[1]);
    expect(errors).toEqual(Array(24).fill('Redis did not answer within 40 ms.'));
    expect(heldBytes).toBeLessThan(5_000_000);
  });
});
