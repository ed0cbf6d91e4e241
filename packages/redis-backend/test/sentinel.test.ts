import { describeWithRedis } from '@x/testing/redis';
import { startSentinel } from '@x/testing/redis-deployments';
import { expect, it, onTestFinished } from 'vitest';
import { createRedisBackend } from '../src';
import { SENTINEL_CLIENTS } from './clients';
import { describeClients } from './deployment';
import { eventually, QUOTA, recordOf } from './server';

describeWithRedis('a primary and a replica under Sentinel', () => {
  const redis = describeClients({
    start: startSentinel,
    clients: SENTINEL_CLIENTS,
    thorough: ['redis 6'],
  });

  it('keeps its records through a failover, and every client resumes', async () => {
    const [[primary], [replica]] = [redis.primaries, redis.replicas];
    const backends = [];
    for (const open of Object.values(SENTINEL_CLIENTS)) {
      const { client, close } = await open({ port: redis.port });
      onTestFinished(close);
      backends.push(createRedisBackend(client));
    }
    await backends[0].save('alice', 'before', recordOf(5), QUOTA);
    await expect.poll(() => replica.admin.keys('*:head:before'), eventually).toHaveLength(1);

    await redis.entry.send('SENTINEL', 'FAILOVER', 'primary');
    // Otherwise the primary may die before Sentinel has chosen its successor.
    await expect.poll(() => replica.admin.info('replication'), eventually).toContain('role:master');
    await primary.kill();
    let attempts = 0;
    for (const backend of backends) {
      const save = () => backend.save('alice', `after ${attempts++}`, recordOf(5), QUOTA);
      // A Sentinel that is starved of CPU for two seconds does nothing for the next thirty.
      await expect.poll(save, { ...eventually, timeout: 70_000 }).toBe(0);
      expect(String(await backend.readBody('alice', 'before', 0, 4))).toBe('body');
    }
  }, 120_000);
});

describeWithRedis('a frozen primary under Sentinel', () => {
  it('is left for its replica by every client', async () => {
    const redis = await startSentinel();
    onTestFinished(redis.stop);
    const backends = {};
    let attempts = 0;
    const expectToSave = (name) =>
      expect
        .poll(() => backends[name].save('alice', `${attempts++}`, recordOf(5), QUOTA), {
          ...eventually,
          message: name,
        })
        .toBe(0);
    for (const [name, open] of Object.entries(SENTINEL_CLIENTS)) {
      const { client, close } = await open({ port: redis.port, replicaPoolSize: 0 });
      onTestFinished(close);
      backends[name] = createRedisBackend(client, { timeoutMs: 300 });
      await expectToSave(name);
    }

    const [primary] = redis.primaries;
    primary.freeze();
    onTestFinished(primary.thaw);
    await redis.entry.send('SENTINEL', 'SET', 'primary', 'down-after-milliseconds', 2000);
    await Promise.all(Object.keys(backends).map(expectToSave));
  });
});
