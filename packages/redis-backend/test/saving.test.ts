import { describeWithRedis } from '@x/testing/redis';
import { Redis } from 'ioredis';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { createRedisBackend } from '../src';
import { BACKEND_RULES, LOGIN } from './acl';
import { eventually, QUOTA, recordOf, useRedis } from './server';

const LARGE = recordOf(3_500_000);

describeWithRedis('a save that goes wrong', () => {
  const redis = useRedis();
  beforeEach(() => redis.client.flushAll());

  /** A backend on the real client, with `around(send, index)` in charge of each command. */
  function intercepted(around) {
    let count = 0;
    const client = Object.create(redis.client);
    client.sendCommand = (...args) => around(() => redis.client.sendCommand(...args), count++);
    return createRedisBackend(client, { timeoutMs: 30_000 });
  }

  it('evicts nothing and leaves nothing when a frozen Redis wakes up', async () => {
    const quota = { ...QUOTA, maxEntries: 1 };
    const patient = createRedisBackend(redis.client, { timeoutMs: 30_000 });
    const backend = createRedisBackend(redis.client, { timeoutMs: 100 });
    await patient.save('alice', 'kept', recordOf(5), quota);
    redis.server.freeze();
    const outcomes = await Promise.allSettled(
      [recordOf(5), LARGE, LARGE].map((record, i) => backend.save('alice', `${i}`, record, quota)),
    );
    redis.server.thaw();
    expect(outcomes.map(({ status }) => status)).toEqual(Array(3).fill('rejected'));
    expect(await patient.readHead('alice', 'kept')).toBeDefined();
    await expect.poll(() => redis.client.dbSize(), eventually).toBe(3);
    expect(await patient.save('alice', 'next', LARGE, quota)).toBe(1);
  });

  it.each([2, 4, 5])('fails if Redis loses the body before command %i', async (lossAt) => {
    const backend = intercepted(async (send, index) => {
      if (index === lossAt) await redis.client.flushAll();
      return send();
    });
    await expect(backend.save('alice', 'a', LARGE, QUOTA)).rejects.toThrow('lost a part');
    expect(await redis.client.dbSize()).toBe(0);
  });

  it('leaves a body that nobody can open, and that soon expires, if its replica dies', async () => {
    const backend = intercepted((send, index) =>
      index < 3 ? send() : Promise.reject(new Error('Dead.')),
    );
    await expect(backend.save('alice', 'a', LARGE, QUOTA)).rejects.toThrow('Dead.');
    const [key, ...others] = await redis.client.keys('*');
    expect([key, others]).toEqual([expect.stringMatching(/:body:a$/), []]);
    expect(await redis.client.pTTL(key)).toSatisfy((ms) => ms > 0 && ms <= 60_000);
  });

  it('is stored once, whole, if the client sends every command twice', async () => {
    const backend = intercepted((send) => send().then(send));
    await backend.save('alice', 'a', LARGE, { ...QUOTA, maxEntries: 1 });
    const [[body], [order]] = [await redis.client.keys('*:a'), await redis.client.keys('*:order')];
    expect(await redis.client.lRange(order, 0, -1)).toEqual([`0 ${LARGE.body.length} a`]);
    expect(await redis.client.pTTL(body)).toBeGreaterThan(60_000);
    const bytes = await backend.readBody('alice', 'a', 0, LARGE.body.length);
    expect(bytes.equals(LARGE.body)).toBe(true);
  });

  it('gives the cause without the result, which ioredis puts in its errors', async () => {
    await redis.client.aclSetUser(LOGIN.username, ['reset', ...BACKEND_RULES, '+info', '-set']);
    const client = new Redis(redis.server.url, LOGIN);
    onTestFinished(() => client.disconnect());
    const error = await createRedisBackend(client)
      .save('alice', 'a', recordOf(5), QUOTA)
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/^NOPERM/);
    expect(Object.keys(error)).toEqual([]);
  });

  it.each(['', ...BACKEND_RULES.filter((rule) => rule.startsWith('+'))])(
    'needs the documented ACL and all of it: without "%s"',
    async (missing) => {
      const rules = BACKEND_RULES.filter((rule) => rule !== missing);
      await redis.client.aclSetUser(LOGIN.username, ['reset', ...rules]);
      const backend = createRedisBackend(await redis.server.connect(LOGIN), { timeoutMs: 30_000 });
      const useEverything = async () => {
        for (const ref of 'abc') {
          await backend.save('alice', ref, LARGE, { ...QUOTA, maxEntries: 2 }, ['a']);
        }
        await backend.readHead('alice', 'a');
        return String(await backend.readBody('alice', 'a', 0, 4));
      };
      if (missing) await expect(useEverything()).rejects.toThrow(/NOPERM|ACL|can't run/);
      else expect(await useEverything()).toBe('body');
    },
  );
});
