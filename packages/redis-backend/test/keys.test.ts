import { describeWithRedis } from '@x/testing/redis';
import { beforeEach, expect, it } from 'vitest';
import { eventually, useRedis } from './server';

describeWithRedis('keys in Redis', () => {
  const redis = useRedis();
  beforeEach(() => redis.client.flushAll());

  it('all expire within the TTL, which reading does not extend', async () => {
    const store = redis.createStore({ ttlMs: 600_000, maxEntries: 2 });
    for (const i of [1, 2]) await store.storeResult('rows', [i]);
    const { ref } = await store.storeResult('rows', [3]);
    const keys = await redis.client.keys('*');
    const deadlines = () => Promise.all(keys.map((key) => redis.client.pExpireTime(key)));
    const before = await deadlines();
    await store.expandResult(ref);
    expect(await deadlines()).toEqual(before);
    expect(keys).toHaveLength(5);
    for (const key of keys) {
      expect(await redis.client.pTTL(key)).toSatisfy((ms) => ms > 0 && ms <= 600_000);
    }
  });

  it('are all gone after expiry', async () => {
    const store = redis.createStore({ ttlMs: 30 });
    const { ref } = await store.storeResult('rows', [1]);
    await expect.poll(() => redis.client.keys('*'), eventually).toEqual([]);
    expect(ref).toMatch(/^res_/);
    expect(await store.expandResult(ref)).toBeNull();
  });

  it('keep counting a long-lived result after a short-lived one has expired', async () => {
    const [long, short] = [600_000, 1].map((ttlMs) =>
      redis.createStore({ keyPrefix: 'shared', maxEntries: 2, ttlMs }),
    );
    const first = await long.storeResult('rows', [1]);
    const brief = await short.storeResult('rows', [2]);
    await expect.poll(() => short.expandResult(brief.ref), eventually).toBeNull();
    for (const i of [3, 4]) await long.storeResult('rows', [i]);
    expect(await long.expandResult(first.ref)).toBeNull();
  });

  it('of one scope are out of reach of any other name', async () => {
    const store = redis.createStore({ maxEntries: 1 });
    const names = ['alice', 'Alice', 'alice:order', 'alice}:head:', '{alice}', '*', 'alice\0'];
    names.push('alice\r\n', '\ud800', '\ud801', '\ufffd', 'x'.repeat(300_000));
    const scopes = [store, ...names.map((name) => store.scope(name))];
    const views = await Promise.all(scopes.map((scope, i) => scope.storeResult('rows', [i])));
    for (const [i, scope] of scopes.entries()) {
      const pages = await Promise.all(views.map(({ ref }) => scope.expandResult(ref)));
      expect(pages.flatMap((page) => page?.items ?? [])).toEqual([i]);
    }
    expect((await redis.client.keys('*')).join()).not.toMatch(/alice/i);
  });

  it('are shared by replicas with the same prefix only', async () => {
    const client = await redis.server.connect();
    const { ref } = await redis.createStore({ keyPrefix: 'one' }).storeResult('rows', [1]);
    const readAs = (keyPrefix: string) =>
      redis.createStore({ keyPrefix, client }).expandResult(ref);
    expect(await readAs('one')).toMatchObject({ items: [1] });
    expect(await readAs('other')).toBeNull();
  });

  it.each([
    [{ maxEntries: 5 }, 5],
    [{ maxBytes: 750 }, 7],
  ])('stay within %j under concurrent writers', async (limits, kept) => {
    const clients = await Promise.all([1, 2, 3, 4].map(() => redis.server.connect()));
    const stores = clients.map((client) =>
      redis.createStore({ keyPrefix: 'p', client, ...limits }),
    );
    const views = await Promise.all(
      Array.from({ length: 200 }, (_, i) => stores[i % 4].storeResult('rows', ['x'.repeat(96)])),
    );
    const pages = await Promise.all(views.map(({ ref }) => stores[0].expandResult(ref)));
    expect(pages.filter(Boolean)).toHaveLength(kept);
    expect(await redis.client.dbSize()).toBe(2 * kept + 1);
  });

  it('see no command at all for a secret', async () => {
    await redis.client.configResetStat();
    await redis.createStore().storeResult('token', ['hunter2'], { secret: true });
    const commands = (await redis.client.info('commandstats')).match(/^cmdstat_[^:]+/gm);
    expect(commands).toEqual(['cmdstat_config|resetstat']);
  });
});
