import { randomBytes, randomUUID } from 'node:crypto';
import { Entry, encodeText } from '@x/budget-core';
import { createAsyncResultStore, joinPages } from '@x/result-store';
import { describeStoreBehaviour } from '@x/testing/store-behaviour';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createRedisBackend } from '../src';
import { BACKEND_RULES, CLIENT_RULES, LOGIN } from './acl';
import { QUOTA, recordOf } from './server';

/**
 * Tests each of `clients` on the deployment that `start` makes, as the user that the docs describe.
 * Those named in `thorough` also get the whole store suite, which takes some seconds.
 */
export function describeClients({ start, clients, thorough }) {
  const redis = {};
  beforeAll(async () => {
    Object.assign(redis, await start());
    for (const node of [...redis.primaries, ...redis.replicas]) {
      const rules = [...BACKEND_RULES, ...CLIENT_RULES, '~app:context-budget:*'];
      await node.send('ACL', 'SETUSER', LOGIN.username, ...rules);
    }
  });
  afterAll(() => redis.stop());

  describe.each(Object.keys(clients))('through %s', (name) => {
    const opened = {};
    beforeAll(async () => {
      Object.assign(opened, await clients[name]({ port: redis.port, login: LOGIN }));
    });
    afterAll(() => opened.close());
    const createBackend = (timeoutMs = 30_000) =>
      createRedisBackend(opened.client, { keyPrefix: `context-budget:${randomUUID()}`, timeoutMs });
    // Enough to reach every node of a cluster.
    const scopes = Array.from({ length: 24 }, (_, i) => `user ${i}`);

    it('gives back any bytes at once, and never asks a replica, which may lag', async () => {
      const backend = createBackend();
      for (const replica of redis.replicas) await replica.send('CONFIG', 'RESETSTAT');
      await Promise.all(
        scopes.map(async (scope, i) => {
          const record = { head: randomBytes(40), body: randomBytes(i < 2 ? 2_500_000 : 900) };
          expect(await backend.save(scope, 'a', record, QUOTA)).toBe(0);
          expect(await backend.readHead(scope, 'a')).toEqual(record.head);
          const body = await backend.readBody(scope, 'a', 7, record.body.length);
          expect(body.equals(record.body.subarray(7))).toBe(true);
          expect(await backend.readHead(scope, 'b')).toBeUndefined();
          expect(await backend.readBody(scope, 'b', 0, 1)).toBeUndefined();
        }),
      );
      for (const replica of redis.replicas) {
        expect(await replica.send('INFO', 'commandstats')).not.toMatch(/cmdstat_get/);
      }
    });

    it('evicts the oldest record that is not spared', async () => {
      const backend = createBackend();
      const save = (ref) =>
        backend.save('alice', ref, recordOf(5), { ...QUOTA, maxEntries: 2 }, ['a']);
      expect([await save('a'), await save('b'), await save('c')]).toEqual([0, 0, 1]);
      const bodies = await Promise.all(
        [...'abc'].map((ref) => backend.readBody('alice', ref, 0, 5)),
      );
      expect(bodies.map(Boolean)).toEqual([true, false, true]);
    });

    it('serves a burst of commands although others never stop coming', async () => {
      const backend = createBackend(1000);
      const burst = Promise.all(scopes.map((scope) => backend.readHead(scope, 'a')));
      const stream = [];
      let isOver = false;
      const sendMore = () => {
        stream.push(backend.readHead('alice', 'a'));
        if (!isOver) setImmediate(sendMore);
      };
      setImmediate(sendMore);
      try {
        expect(await burst).toHaveLength(scopes.length);
      } finally {
        isOver = true;
        await new Promise(setImmediate);
        await Promise.allSettled(stream);
      }
    });

    it('gives up on a frozen Redis, and resumes', async () => {
      const backend = createBackend(100);
      for (const primary of redis.primaries) primary.freeze();
      try {
        await expect(backend.readHead('alice', 'a')).rejects.toThrow('within 100 ms');
        await expect(backend.save('alice', 'a', recordOf(5), QUOTA)).rejects.toThrow('100 ms');
      } finally {
        for (const primary of redis.primaries) primary.thaw();
      }
      expect(await createBackend().save('alice', 'b', recordOf(5), QUOTA)).toBe(0);
    });

    if (!thorough.includes(name)) return;
    describeStoreBehaviour({
      createStore: (limits) => createAsyncResultStore({ backend: createBackend(), ...limits }),
      createEntry: (text) => new Entry('text', encodeText(text)),
      joinPages,
    });
  });
  return redis;
}
