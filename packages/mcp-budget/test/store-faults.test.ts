import { createRedisBackend } from '@x/redis-backend';
import { createAsyncResultStore } from '@x/result-store';
import { describeWithRedis, startRedis } from '@x/testing/redis';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { markSecret } from '../src';
import { bytesOf, LOG, readRaw, receiptOf, says, textOf } from './support/replies';
import { budgeted, type Session } from './support/sessions';

const WRITTEN = says(LOG.repeat(4));

describeWithRedis('with results in Redis', () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  let client: Awaited<ReturnType<typeof redis.connect>>;
  let session: Session;
  let events: string[];
  let causes: string[];

  beforeEach(async () => {
    redis = await startRedis();
    client = await redis.connect();
    events = [];
    const store = createAsyncResultStore({
      backend: createRedisBackend(client, { timeoutMs: 1000 }),
    });
    const onEvent = ({ type }) => events.push(type);
    causes = [];
    const onError = (error) => causes.push(error.cause.message);
    session = await budgeted({ store, secretTools: ['login'], onEvent, onError });
  });
  afterEach(() => redis.stop());

  async function expectSuccessWithNote() {
    const reply = await session.give(WRITTEN);
    expect(reply.isError).toBeUndefined();
    expect(receiptOf(reply)).toMatchObject({
      ref: null,
      note: expect.stringMatching(/unavailable.*not kept/),
    });
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
    expect(bytesOf(reply)).toBeGreaterThan(7000);
  }

  async function expectServiceToResume() {
    const store = async () => receiptOf(await session.give(says(LOG))).ref;
    await expect.poll(store, { timeout: 30_000 }).not.toBeNull();
    expect(await readRaw(session, await store())).toBe(LOG);
  }

  it('a secret causes no command', async () => {
    await client.configResetStat();
    const replies = [
      await session.give(markSecret({ ...WRITTEN, structuredContent: { other: LOG } })),
      await session.call('login', { result: WRITTEN }),
    ];
    expect(replies.map((reply) => receiptOf(reply).ref)).toEqual([null, null]);
    const commands = (await client.info('commandstats')).match(/^cmdstat_[^:]+/gm);
    expect(commands).toEqual(['cmdstat_config|resetstat']);
  });

  it.each([
    ['down', 'kill', 'restart'],
    ['frozen', 'freeze', 'thaw'],
  ])('%s, a tool succeeds, a read says unavailable, and service resumes', async (_, fail, mend) => {
    const { ref } = receiptOf(await session.give(WRITTEN));
    await redis[fail]();
    await expectSuccessWithNote();

    const read = await session.call('expand_result', { ref });
    expect(read.isError).toBe(true);
    expect(textOf(read)).toContain('unavailable');
    expect(textOf(read)).not.toContain('expired');
    expect(events).toEqual(['stored', 'bounded', 'not_kept', 'bounded', 'unavailable', 'read']);
    expect(causes).toHaveLength(2);

    await redis[mend]();
    await expectServiceToResume();
  });

  it('a user who may not run SET is told so, by each way of storing', async () => {
    const { ref } = receiptOf(await session.give(WRITTEN));
    await client.aclSetUser('default', '-set');
    await expectSuccessWithNote();
    expect(receiptOf(await session.call('query_result', { ref, jq: '.' })).ref).toBeNull();
    const onError = (error) => causes.push(error.cause.message);
    const store = createAsyncResultStore({ backend: createRedisBackend(client), onError });
    expect((await store.storeResult('list', [1])).unavailable).toBe(true);
    expect(causes).toEqual(Array(3).fill(expect.stringMatching(/can't run|permission/)));
  });

  it('a head that names an unknown format gives a coded error', async () => {
    const { ref } = receiptOf(await session.give(WRITTEN));
    const [key] = await client.keys('*:head:*');
    await client.eval(
      "redis.call('SET', KEYS[1], (string.gsub(redis.call('GET', KEYS[1]), '\"text\"', '\"tsv2\"')))",
      { keys: [key] },
    );
    const errors = [];
    const store = createAsyncResultStore({ backend: createRedisBackend(client) });
    const { call } = await budgeted({ store, onError: (error) => errors.push(error) });
    expect((await call('search_result', { ref, pattern: 'line' })).isError).toBe(true);
    expect(errors).toMatchObject([{ code: 'STORE_UNAVAILABLE', message: /unknown format/ }]);
  });

  it('a text still leads to its structured content', async () => {
    const { ref, structured_ref } = receiptOf(
      await session.give({ ...WRITTEN, structuredContent: { a: LOG } }),
    );
    const { note } = receiptOf(await session.call('search_result', { ref, pattern: 'absent' }));
    expect(note).toContain(structured_ref);
  });

  it('full, a tool succeeds, earlier refs still read, and service resumes', async () => {
    const { ref } = receiptOf(await session.give(says(LOG)));
    await client.configSet('maxmemory', '1');
    await expectSuccessWithNote();
    expect(await readRaw(session, ref)).toBe(LOG);

    await client.configSet('maxmemory', '0');
    await expectServiceToResume();
  });
});
