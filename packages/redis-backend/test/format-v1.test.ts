// Running services hold data in this format. Never change these literals: add a new version's.
import { createAsyncResultStore } from '@x/result-store';
import { describeWithRedis } from '@x/testing/redis';
import { beforeEach, expect, it } from 'vitest';
import { createRedisBackend } from '../src';
import { useRedis } from './server';

const REF = 'res_AAAAAAAAAAAAAAAAAAAAAA';
/** The keys of the scope `alice` begin with this. */
const BASE = 'context-budget:v1:{dfb6f541ef82e9100159f12a84e635d4dce04b31004d05980fc3cae9f5a19737}';
const BODY = `[1,"${'x'.repeat(9000)}",{"é":2},null]`;
const HEAD = Buffer.concat([
  Buffer.from('0154000000', 'hex'),
  Buffer.from(
    '{"kind":"rows","byteLength":9020,"format":"json","unit":"items","count":4,"start":1}',
  ),
  Buffer.from('01000000030000002d23000003000000372300003b230000', 'hex'),
]);

describeWithRedis('stored format 1', () => {
  const redis = useRedis();
  const alice = (limits = {}) =>
    createAsyncResultStore({ backend: createRedisBackend(redis.client), ...limits }).scope('alice');

  beforeEach(async () => {
    await redis.client.flushAll();
    await redis.client.set(`${BASE}:head:${REF}`, HEAD);
    await redis.client.set(`${BASE}:body:${REF}`, BODY);
    await redis.client.rPush(`${BASE}:order`, `0 9020 ${REF}`);
  });

  it('opens whole, and from every offset', async () => {
    const items = JSON.parse(BODY);
    for (const offset of items.keys()) {
      expect(await alice().expandResult(REF, { offset })).toStrictEqual({
        ref: REF,
        kind: 'rows',
        offset,
        shown: 4 - offset,
        total: 4,
        items: items.slice(offset),
      });
    }
    const entry = await alice().openEntry(REF);
    expect(String(await entry.read(0, entry.byteLength))).toBe(BODY);
  });

  it('is what the store writes', async () => {
    const { ref } = await alice().storeResult('rows', JSON.parse(BODY));
    const digestOf = (key: string) =>
      redis.client.eval("return redis.sha1hex(redis.call('GET', KEYS[1]))", { keys: [key] });
    expect(await digestOf(`${BASE}:head:${ref}`)).toBe(await digestOf(`${BASE}:head:${REF}`));
    expect(await redis.client.get(`${BASE}:body:${ref}`)).toBe(BODY);
    expect(await redis.client.lIndex(`${BASE}:order`, 1)).toBe(`9020 18040 ${ref}`);
  });

  it('counts against the quota', async () => {
    await alice({ maxBytes: 9021 }).storeResult('rows', []);
    expect(await alice().expandResult(REF)).toBeNull();
  });

  it.each([
    ['of a later version', Buffer.concat([Buffer.of(2), HEAD.subarray(1)])],
    ['that is cut short', HEAD.subarray(0, 20)],
  ])('reports a head %s as unavailable, not as expired', async (_, head) => {
    await redis.client.set(`${BASE}:head:${REF}`, head);
    await expect(alice().expandResult(REF)).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' });
  });
});
