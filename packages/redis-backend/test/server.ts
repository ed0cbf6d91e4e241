import { randomUUID } from 'node:crypto';
import { createAsyncResultStore } from '@x/result-store';
import { startRedis } from '@x/testing/redis';
import { afterAll, beforeAll } from 'vitest';
import { createRedisBackend } from '../src';

/** Gives the enclosing suite a server of its own and a client, from its first test on. */
export function useRedis(clientOptions = {}) {
  const redis = {
    server: undefined,
    client: undefined,
    /** A store that shares no key with an earlier one, unless it is given the same prefix. */
    createStore({
      keyPrefix = randomUUID(),
      timeoutMs = 30_000,
      client = redis.client,
      ...limits
    } = {}) {
      const backend = createRedisBackend(client, { keyPrefix, timeoutMs });
      return createAsyncResultStore({ backend, ...limits });
    },
  };
  beforeAll(async () => {
    redis.server = await startRedis();
    redis.client = await redis.server.connect(clientOptions);
  });
  afterAll(() => redis.server.stop());
  return redis;
}

export const eventually = { interval: 10, timeout: 20_000 };

export const QUOTA = { maxEntries: 100, maxBytes: 2 ** 30, ttlMs: 600_000 };

export function recordOf(bodyBytes) {
  return { head: Buffer.from('head'), body: Buffer.alloc(bodyBytes, 'body') };
}
