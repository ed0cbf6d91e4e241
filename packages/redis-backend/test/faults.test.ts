import { createClient } from '@redis/client';
import { describeWithRedis } from '@x/testing/redis';
import { Redis } from 'ioredis';
import { createClient as createClient4, createCluster as createCluster4 } from 'redis-4';
import { expect, it } from 'vitest';
import { createRedisBackend } from '../src';
import { eventually, useRedis } from './server';

const rows = Array.from({ length: 50 }, (_, i) => i);
const unkept = { ref: null, shown: 20, total: 50, items: rows.slice(0, 20), unavailable: true };
const unavailable = { name: 'BudgetError', code: 'STORE_UNAVAILABLE' };

for (const RESP of [2, 3]) {
  describeWithRedis(`a RESP${RESP} store gives views without refs, and resumes by itself`, () => {
    const redis = useRedis({ RESP });
    const expectToResume = (store) =>
      expect
        .poll(
          async () => store.expandResult((await store.storeResult('rows', [7])).ref),
          eventually,
        )
        .toMatchObject({ items: [7] });

    it('when Redis is down', async () => {
      const store = redis.createStore();
      const { ref } = await store.storeResult('rows', rows);
      await redis.server.kill();
      await expect.poll(() => redis.client.isReady, eventually).toBe(false);
      expect(await store.storeResult('rows', rows)).toStrictEqual(unkept);
      await expect(store.expandResult(ref)).rejects.toMatchObject(unavailable);
      await redis.server.restart();
      await expectToResume(store);
      expect(await store.expandResult(ref)).toBeNull();
    });

    it('when Redis is frozen', async () => {
      const patient = redis.createStore({ keyPrefix: 'frozen' });
      const store = redis.createStore({ keyPrefix: 'frozen', timeoutMs: 100 });
      const { ref } = await patient.storeResult('rows', rows);
      const entry = await patient.openEntry(ref);
      redis.server.freeze();
      try {
        expect(await store.storeResult('rows', rows)).toStrictEqual(unkept);
        await expect(store.expandResult(ref)).rejects.toMatchObject(unavailable);
        // Enough to fill the socket, so that the last command is still queued at its deadline.
        const large = [...'abcdefgh'].map((name) =>
          store.scope(name).storeResult('rows', ['x'.repeat(1_000_000)]),
        );
        for (const view of await Promise.all(large)) expect(view.unavailable).toBe(true);
        await expect(store.openEntry(ref)).rejects.toMatchObject(unavailable);
      } finally {
        redis.server.thaw();
      }
      // Late replies must not be taken for the answers to later commands.
      expect(String(await entry.read(0, 5))).toBe('[0,1,');
      await expectToResume(store);
    });

    it('when Redis is full', async () => {
      const store = redis.createStore({ maxEntries: 1 });
      const { ref } = await store.storeResult('rows', rows);
      const keyCount = await redis.client.dbSize();
      await redis.client.configSet('maxmemory', '1');
      expect(await store.storeResult('rows', rows)).toStrictEqual(unkept);
      expect(await store.expandResult(ref)).toMatchObject({ items: rows });
      await redis.client.configSet('maxmemory', '0');
      expect(await redis.client.dbSize()).toBe(keyCount);
      await expectToResume(store);
    });
  });
}

it.each([
  ['no client', () => createRedisBackend(undefined)],
  ['a URL in place of a client', () => createRedisBackend('redis://127.0.0.1')],
  ['a promise of a client', () => createRedisBackend(Promise.resolve(createClient()))],
  ['a client of node-redis 4', () => createRedisBackend(createClient4())],
  ['a cluster of node-redis 4', () => createRedisBackend(createCluster4({ rootNodes: [] }))],
  ['a client in legacy mode', () => createRedisBackend(createClient().legacy())],
  ['a transaction', () => createRedisBackend(createClient().multi())],
  ['a pipeline', () => createRedisBackend(new Redis({ lazyConnect: true }).pipeline())],
  ['a NaN deadline', () => createRedisBackend(createClient(), { timeoutMs: Number.NaN })],
  ['a negative deadline', () => createRedisBackend(createClient(), { timeoutMs: -1 })],
])('rejects %s at construction', (_, create) => {
  expect(create).toThrow(expect.objectContaining({ code: 'INVALID_CONFIG' }));
});
