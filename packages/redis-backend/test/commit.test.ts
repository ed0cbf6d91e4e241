import { describeWithRedis } from '@x/testing/redis';
import { Redis } from 'ioredis';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { createRedisBackend } from '../src';
import { eventually, QUOTA, recordOf, useRedis } from './server';

describeWithRedis('a commit', () => {
  const redis = useRedis();
  beforeEach(() => redis.client.flushAll());
  const backendOn = (client) => createRedisBackend(client, { timeoutMs: 30_000 });
  const commandCount = async (name) =>
    Number(new RegExp(`_${name}:calls=(\\d+)`).exec(await redis.client.info('commandstats'))[1]);

  it('touches only the keys that it declares, however many records it evicts', async () => {
    const lines = [];
    await (await redis.server.connect()).monitor((line) => lines.push(line));
    const backend = backendOn(redis.client);
    const quota = { ...QUOTA, maxBytes: 200 };
    for (let i = 0; i < 50; i++) await backend.save('alice', `${i}`, recordOf(5), quota, ['0']);
    await redis.client.del(await redis.client.keys('*:head:20'));
    expect(await backend.save('alice', 'large', recordOf(195), quota, ['0'])).toBe(38);
    await redis.client.echo('the end');
    await expect.poll(() => lines.at(-1), eventually).toContain('the end');

    let declared = [];
    const touched = new Set();
    for (const line of lines) {
      const keys = line.match(/"context-budget:[^"]*"/g) ?? [];
      if (!line.includes(' lua] ')) declared = keys;
      else for (const key of keys) touched.add(key);
      expect(declared).toEqual(expect.arrayContaining(keys));
    }
    expect(touched.size).toBe(2 * 51 + 1);
  });

  it('is sent once where a full scope loses one record', async () => {
    const backend = backendOn(redis.client);
    await redis.client.configResetStat();
    for (let i = 0; i < 20; i++) {
      await backend.save('alice', `${i}`, recordOf(5), { ...QUOTA, maxEntries: 8 });
    }
    // The other script asks for the oldest refs, while the body is on its way.
    expect(await commandCount('eval')).toBe(2 * 20);
  });

  it('is repeated a few times at most in a burst of saves', async () => {
    const backend = backendOn(redis.client);
    await redis.client.configResetStat();
    const saves = Array.from({ length: 300 }, (_, i) =>
      backend.save('alice', `${i}`, recordOf(5), { ...QUOTA, maxEntries: 1 }),
    );
    expect((await Promise.all(saves)).reduce((sum, count) => sum + count)).toBe(299);
    expect(await commandCount('eval')).toBeLessThanOrEqual(4 * 300);
    expect(await redis.client.dbSize()).toBe(3);
  });

  it('takes expired records off the list of a scope that has no limits', async () => {
    const backend = backendOn(redis.client);
    const quota = { ...QUOTA, maxEntries: Infinity, maxBytes: Infinity };
    for (const ref of 'abcdef') await backend.save('alice', ref, recordOf(5), quota);
    await redis.client.del(await redis.client.keys('*:?'));
    // A ref that is made from its content comes back.
    expect(await backend.save('alice', 'f', recordOf(5), quota)).toBe(0);
    expect(await backend.readBody('alice', 'f', 0, 5)).toBeDefined();
    const [order] = await redis.client.keys('*:order');
    expect(await redis.client.lRange(order, 0, -1)).toEqual(['30 35 f']);
  });

  it('keeps one whole record, for its whole life, when replicas save the same ref', async () => {
    const record = recordOf(2_500_000);
    const backends = [backendOn(redis.client), backendOn(await redis.server.connect())];
    await Promise.all(backends.map((backend) => backend.save('alice', 'a', record, QUOTA)));
    await backends[0].save('alice', 'a', record, QUOTA);
    const [[body], [order]] = [
      await redis.client.keys('*:body:a'),
      await redis.client.keys('*:order'),
    ];
    expect(await redis.client.lRange(order, 0, -1)).toEqual(['0 2500000 a']);
    expect(await redis.client.pTTL(body)).toBeGreaterThan(60_000);
    expect((await backends[1].readBody('alice', 'a', 0, 2_500_000)).equals(record.body)).toBe(true);
  });

  it('can name more keys than a function takes arguments', async () => {
    const client = new Redis(redis.server.url);
    onTestFinished(() => client.disconnect());
    const backend = backendOn(client);
    await backend.save('alice', 'first', recordOf(1), QUOTA);
    const [order] = await client.keys('*:order');
    await client.rpush(
      order,
      Array.from({ length: 50_000 }, (_, i) => `${i + 1} ${i + 2} gone${i}`),
    );
    expect(await backend.save('alice', 'last', recordOf(1), { ...QUOTA, maxEntries: 1 })).toBe(1);
    expect(await client.llen(order)).toBe(1);
  });
});
