import { createAsyncResultStore } from '@x/result-store';
import { describeWithRedis } from '@x/testing/redis';
import { beforeEach, expect, it } from 'vitest';
import { createRedisBackend } from '../src';
import { startSlowLink } from './link';
import { QUOTA, recordOf, useRedis } from './server';

const users = (count) => Array.from({ length: count }, (_, i) => `user ${i}`);

describeWithRedis('a healthy Redis under load', () => {
  const redis = useRedis();
  beforeEach(() => redis.client.flushAll());

  it('keeps six results of 59 MB that come at once, and small ones in between', async () => {
    const backend = createRedisBackend(redis.client);
    const bystander = createAsyncResultStore({ backend }).scope('bystander');
    const large = recordOf(59_000_000);
    let saved = 0;
    const saving = Promise.all(
      users(6).map((user) => backend.save(user, 'a', large, QUOTA).finally(() => saved++)),
    );
    let smallOnes = 0;
    for (; saved === 0; smallOnes++) {
      const { ref } = await bystander.storeResult('rows', [smallOnes]);
      expect(await bystander.expandResult(ref)).toMatchObject({ items: [smallOnes] });
    }
    await saving;
    expect(smallOnes).toBeGreaterThan(5);
    for (const user of users(6)) {
      const body = await backend.readBody(user, 'a', 0, large.body.length);
      expect(body.equals(large.body)).toBe(true);
    }
  });

  it('is not blamed for a stalled event loop', async () => {
    const backend = createRedisBackend(redis.client, { timeoutMs: 300 });
    const saving = backend.save('alice', 'a', recordOf(500_000), QUOTA);
    for (const _ of [1, 2, 3]) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
      await new Promise(setImmediate);
    }
    expect(await saving).toBe(0);
  });

  it('is not blamed for the time that a command waits behind others', async () => {
    // The queue takes 1.5 s or more, and the client's own limit on waiting is far shorter.
    const url = await startSlowLink(redis.server.port, 20_000);
    const client = await redis.server.connect({ url, commandOptions: { timeout: 50 } });
    const backend = createRedisBackend(client, { timeoutMs: 500 });
    const record = recordOf(300_000);
    const saves = users(100).map((user) => backend.save(user, 'a', record, QUOTA));
    expect(await Promise.all(saves)).toEqual(Array(100).fill(0));
  });

  it('holds one unfinished body for a scope, however many it saves at once', async () => {
    const backend = createRedisBackend(redis.client, { timeoutMs: 30_000 });
    const quota = { ...QUOTA, maxEntries: 1 };
    let isDone = false;
    const saving = Promise.all(
      [...'abcdef'].map((ref) => backend.save('alice', ref, recordOf(4_000_000), quota)),
    ).finally(() => {
      isDone = true;
    });
    let mostBodies = 0;
    while (!isDone) mostBodies = Math.max(mostBodies, (await redis.client.keys('*:body:*')).length);
    expect(await saving).toEqual([0, 1, 1, 1, 1, 1]);
    expect(mostBodies).toBe(2);
  });
});
