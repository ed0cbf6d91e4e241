import { createAsyncResultStore } from '@x/result-store';
import { describeWithRedis } from '@x/testing/redis';
import { expect, it } from 'vitest';
import { createRedisBackend } from '../src';
import { eventually, useRedis } from './server';

describeWithRedis('reading from Redis', () => {
  const redis = useRedis();
  const gone = { code: 'REF_NOT_FOUND' };

  it('fetches about one page of a 4 MB result, wherever the page is', async () => {
    const real = createRedisBackend(redis.client, { timeoutMs: 30_000 });
    let fetched = 0;
    const counted =
      (read) =>
      async (...args) => {
        const bytes = await read(...args);
        fetched += bytes.length;
        return bytes;
      };
    const backend = { ...real, readHead: counted(real.readHead), readBody: counted(real.readBody) };
    const store = createAsyncResultStore({ backend });
    const rows = Array.from({ length: 50_000 }, (_, id) => ({ id, pad: 'x'.repeat(40) }));
    rows[100].pad = 'x'.repeat(1_000_000);
    const { ref } = await store.storeResult('rows', rows);

    for (const options of [
      { offset: 0 },
      { offset: 99 },
      { offset: 25_000 },
      { offset: 49_990 },
      { offset: 30_000, limit: 1000, maxBytes: 4000 },
      { offset: 100, maxBytes: 4000 },
      { offset: 100, maxBytes: 4000, byteOffset: 500_000 },
    ]) {
      fetched = 0;
      expect(await store.expandResult(ref, options)).toMatchObject({ offset: options.offset });
      // The page, two strides of 8 KiB, and the index.
      expect(fetched).toBeLessThan(30_000);
    }
  });

  it('fetches a range once for all who read it at the same time, and again later', async () => {
    const store = redis.createStore();
    const entry = await store.openEntry((await store.storeResult('rows', [1, 2])).ref);
    await redis.client.configResetStat();
    const together = await Promise.all([entry.read(0, 5), entry.read(0, 5), entry.read(1, 2)]);
    expect([...together, await entry.read(0, 5)].map(String)).toEqual([
      '[1,2]',
      '[1,2]',
      '1',
      '[1,2]',
    ]);
    expect(await redis.client.info('commandstats')).toContain('cmdstat_getrange:calls=3,');
  });

  it('serves nothing from an open entry once it is evicted', async () => {
    const store = redis.createStore({ maxEntries: 1 });
    const entry = await store.openEntry((await store.storeResult('rows', [1])).ref);
    await store.storeResult('rows', [2]);
    await expect(entry.read(0, 3)).rejects.toMatchObject(gone);
  });

  it('serves nothing once the body has expired ahead of the head', async () => {
    const store = redis.createStore();
    const { ref } = await store.storeResult('rows', [1]);
    const entry = await store.openEntry(ref);
    const [body] = await redis.client.keys(`*:body:${ref}`);
    await redis.client.pExpire(body, 1);
    await expect.poll(() => store.expandResult(ref), eventually).toBeNull();
    await expect(entry.read(0, 3)).rejects.toMatchObject(gone);
  });

  it.each([2, 3])('gives exact bytes to a RESP%i client', async (RESP) => {
    const client = await redis.server.connect({ RESP });
    const store = redis.createStore({ client, maxEntries: 1 });
    const rows = Array.from({ length: 3000 }, (_, i) => `語🦊\ud83e${i}`);
    const evicted = await store.storeResult('rows', []);
    const { ref } = await store.storeResult('rows', rows);
    expect((await store.expandResult(ref, { offset: 2900 })).items).toEqual(rows.slice(2900));
    expect(await store.expandResult(evicted.ref)).toBeNull();
    expect(await client.clientInfo()).toMatchObject({ resp: RESP });
  });
});
