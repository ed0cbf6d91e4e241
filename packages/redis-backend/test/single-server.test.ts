import { createClient } from '@redis/client';
import { describeWithRedis } from '@x/testing/redis';
import { startSingleServer } from '@x/testing/redis-deployments';
import { Redis } from 'ioredis';
import { expect, it, onTestFinished } from 'vitest';
import { createRedisBackend } from '../src';
import { LOGIN } from './acl';
import { SERVER_CLIENTS } from './clients';
import { describeClients } from './deployment';
import { eventually, QUOTA, recordOf } from './server';

describeWithRedis('one Redis server', () => {
  const redis = describeClients({
    start: startSingleServer,
    clients: SERVER_CLIENTS,
    thorough: ['@redis/client 6', 'ioredis 5 with its own prefix and options'],
  });

  it.each([
    ['node-redis', (url) => createClient({ url }).connect(), (client) => client.destroy()],
    ['ioredis', (url) => new Redis(url), (client) => client.disconnect()],
  ])('lets the documented user of %s name a database in its URL', async (name, open, close) => {
    const client = await open(
      `redis://${LOGIN.username}:${LOGIN.password}@127.0.0.1:${redis.port}/1`,
    );
    onTestFinished(() => close(client));
    await createRedisBackend(client, { timeoutMs: 30_000 }).save(name, 'a', recordOf(5), QUOTA);
    const admin = await redis.entry.connect({ database: 1 });
    expect(await admin.dbSize()).toBe(3);
    await admin.flushDb();
  });

  it('fails on every client while it is down, and serves them again when it is back', async () => {
    const backends = [];
    for (const open of Object.values(SERVER_CLIENTS)) {
      const { client, close } = await open({ port: redis.port });
      onTestFinished(close);
      backends.push(createRedisBackend(client, { timeoutMs: 300 }));
    }
    let attempts = 0;
    const save = (backend) => backend.save('alice', `${attempts++}`, recordOf(5), QUOTA);
    for (const backend of backends) await expect.poll(() => save(backend), eventually).toBe(0);
    await redis.entry.kill();
    await Promise.all(backends.map((backend) => expect(save(backend)).rejects.toThrow()));
    await redis.entry.restart();
    for (const backend of backends) await expect.poll(() => save(backend), eventually).toBe(0);
  });
});
