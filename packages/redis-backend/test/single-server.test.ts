import { describeWithRedis } from '@x/testing/redis';
import { startSingleServer } from '@x/testing/redis-deployments';
import { expect, it, onTestFinished } from 'vitest';
import { createRedisBackend } from '../src';
import { SERVER_CLIENTS } from './clients';
import { describeClients } from './deployment';
import { eventually, QUOTA, recordOf } from './server';

describeWithRedis('one Redis server', () => {
  const redis = describeClients({
    start: startSingleServer,
    clients: SERVER_CLIENTS,
    thorough: ['@redis/client 6', 'ioredis 5 with its own prefix and options'],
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
