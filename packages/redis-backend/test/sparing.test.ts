import { randomUUID } from 'node:crypto';
import { describeWithRedis } from '@x/testing/redis';
import fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { createRedisBackend } from '../src';
import { QUOTA, recordOf, useRedis } from './server';

describeWithRedis('spared records', () => {
  const redis = useRedis();
  beforeEach(() => redis.client.flushAll());
  const createBackend = () =>
    createRedisBackend(redis.client, { keyPrefix: randomUUID(), timeoutMs: 30_000 });

  it('outlive any number of saves, with no longer life, and then go first', async () => {
    const backend = createBackend();
    const quota = { ...QUOTA, maxEntries: 3 };
    await backend.save('alice', 'source', recordOf(5), quota);
    const keys = await redis.client.keys('*:source');
    const deadlines = () => Promise.all(keys.map((key) => redis.client.pExpireTime(key)));
    const before = await deadlines();
    for (let i = 0; i < 33; i++)
      await backend.save('alice', `${i}`, recordOf(5), quota, ['source']);
    expect(await deadlines()).toEqual(before);
    expect(await backend.save('alice', 'other', recordOf(5), quota)).toBe(1);
    expect(await backend.readHead('alice', 'source')).toBeUndefined();
  });

  it('stop counting once they have expired', async () => {
    const backend = createBackend();
    const quota = { ...QUOTA, maxEntries: 2 };
    for (const ref of 'ab') await backend.save('alice', ref, recordOf(5), quota);
    await redis.client.del(await redis.client.keys('*:a'));
    expect(await backend.save('alice', 'c', recordOf(5), quota, ['a'])).toBe(0);
  });

  it('are passed over, while the rest go oldest first and the list stays in format 1', async () => {
    const saves = fc.array(fc.tuple(fc.nat(40), fc.array(fc.nat(20), { maxLength: 4 })), {
      minLength: 5,
      maxLength: 20,
    });
    const quotas = fc.record({
      maxEntries: fc.integer({ min: 1, max: 6 }),
      maxBytes: fc.integer({ min: 40, max: 150 }),
    });
    const property = fc.asyncProperty(saves, quotas, async (steps, quota) => {
      await redis.client.flushAll();
      const backend = createBackend();
      let held = [];
      const isOver = () =>
        held.length > quota.maxEntries ||
        held.reduce((sum, { bytes }) => sum + bytes, 0) > quota.maxBytes;

      for (const [i, [bytes, others]] of steps.entries()) {
        const [ref, spared] = [`${i}`, others.map(String)];
        const evictable = held.filter((record) => !spared.includes(record.ref));
        const count = held.push({ ref, bytes });
        for (const oldest of evictable) {
          if (isOver()) held = held.filter((record) => record !== oldest);
        }
        const limits = { ...QUOTA, ...quota };
        const evicted = await backend.save('alice', ref, recordOf(bytes), limits, spared);
        expect(evicted).toBe(count - held.length);

        const [order] = await redis.client.keys('*:order');
        const elements = await redis.client.lRange(order, 0, -1);
        let total = Number.parseInt(elements[0], 10);
        for (const [at, record] of held.entries()) {
          expect(elements[at]).toBe(`${total} ${total + record.bytes} ${record.ref}`);
          total += record.bytes;
        }
        expect([elements.length, await redis.client.dbSize()]).toEqual([
          held.length,
          2 * held.length + 1,
        ]);
      }
    });
    await fc.assert(property, { numRuns: 60 });
  });
});
