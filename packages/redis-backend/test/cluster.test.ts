import { describeWithRedis } from '@x/testing/redis';
import { startCluster } from '@x/testing/redis-deployments';
import { expect, it, onTestFinished } from 'vitest';
import { createRedisBackend } from '../src';
import { CLUSTER_CLIENTS } from './clients';
import { describeClients } from './deployment';
import { QUOTA, recordOf } from './server';

describeWithRedis('a cluster of three primaries with replicas', () => {
  const redis = describeClients({
    start: startCluster,
    clients: CLUSTER_CLIENTS,
    thorough: ['redis 6', 'ioredis 6'],
  });

  it.each(Object.keys(CLUSTER_CLIENTS))(
    'gives up on a frozen node while the others keep answering %s',
    async (name) => {
      const { client, close } = await CLUSTER_CLIENTS[name]({ port: redis.port });
      onTestFinished(close);
      const backend = createRedisBackend(client, { keyPrefix: name, timeoutMs: 300 });
      const patient = createRedisBackend(client, { keyPrefix: name, timeoutMs: 30_000 });
      const [frozen, healthy] = redis.primaries;
      for (const node of [frozen, healthy]) await node.send('FLUSHALL');
      for (let i = 0; i < 24; i++) await patient.save(`u${i}`, `u${i}`, recordOf(5), QUOTA);
      const scopeOn = async (node) => (await node.admin.keys('*:head:*'))[0].split(':').at(-1);
      const [stuck, served] = [await scopeOn(frozen), await scopeOn(healthy)];

      frozen.freeze();
      onTestFinished(frozen.thaw);
      let failure: Error | undefined;
      backend.readHead(stuck, stuck).catch((error) => {
        failure = error;
      });
      while (!failure) expect(await backend.readHead(served, served)).toBeDefined();
      expect(failure.message).toContain('within 300 ms');
    },
  );
});
