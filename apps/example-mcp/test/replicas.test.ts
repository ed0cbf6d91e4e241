import { describeWithRedis, startRedis } from '@x/testing/redis';
import { expect, it, onTestFinished } from 'vitest';
import {
  evidenceOf,
  keyIn,
  makeFolder,
  overHttp,
  PROJECT,
  PROJECT_EVIDENCE,
  REVISIONS,
  rowsFor,
  rowsOf,
  startHttp,
  WALRUS_REPORT,
} from './app';

async function openRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return redis;
}

/** Each replica has its own copy of the folder, as it would on its own machine. */
async function openReplica(redis, revision = 'modern', CURSOR_KEY = 'shared key') {
  const { url, kill } = await startHttp(makeFolder(PROJECT), ['--redis', redis.url], {
    CURSOR_KEY,
  });
  return { ...(await overHttp(url, revision)), url, kill };
}

async function expectDegraded(app) {
  const { receipt, isError } = await app.call('list_files');
  expect(isError).toBe(false);
  expect(receipt).toMatchObject({ ref: null, total: 301, note: expect.stringMatching(/not kept/) });
  expect(receipt).not.toHaveProperty('next');
}

async function expectRecovered(app) {
  const refOf = async () => (await app.call('list_files')).receipt.ref;
  await expect.poll(refOf, { timeout: 20_000 }).not.toBeNull();
  expect(await app.listFiles()).toEqual(rowsFor(PROJECT));
}

describeWithRedis('replicas on Redis', () => {
  it.each(REVISIONS)('lose no ref, report or cursor when one is killed (%s)', async (revision) => {
    const redis = await openRedis();
    const [first, second] = [
      await openReplica(redis, revision),
      await openReplica(redis, revision),
    ];
    const files = await first.call('list_files');
    const summary = await first.call('ask_subagent', { question: 'walrus' });
    const evidence = await first.call('gather_evidence');
    await first.kill();

    expect(rowsOf(await second.follow(files))).toEqual(rowsFor(PROJECT));
    expect(await second.readRaw(keyIn(summary))).toBe(WALRUS_REPORT);
    expect(evidenceOf(await second.follow(evidence))).toEqual(PROJECT_EVIDENCE);
  });

  it('keep one copy of a report, which all three tools serve to its owner alone', async () => {
    const redis = await openRedis();
    const [first, second] = [await openReplica(redis), await openReplica(redis)];
    const as = (user, { url }) => overHttp(url, 'modern', { authorization: `Bearer ${user}` });
    const summary = await (await as('alice', first)).call('ask_subagent', { question: 'walrus' });
    const ref = keyIn(summary);
    expect(summary.receipt.ref).toBe(ref);
    expect(await (await redis.connect()).keys('*:body:*')).toEqual([expect.stringContaining(ref)]);

    const [alice, bob] = [await as('alice', second), await as('bob', second)];
    for (const [tool, args] of [
      ['expand_result', { ref, offset: 900 }],
      ['search_result', { ref, pattern: 'Conclusion' }],
      ['query_result', { ref, jq: '.[-1:]' }],
    ]) {
      expect(await alice.call(tool, args)).toMatchObject({
        isError: false,
        body: expect.stringContaining('Conclusion'),
      });
      expect((await bob.call(tool, args)).text).toMatch(/unknown, expired or evicted/);
    }
  });

  it('let no number of results evict a report', async () => {
    const app = await openReplica(await openRedis());
    const key = keyIn(await app.call('ask_subagent', { question: 'walrus' }));
    const { ref } = (await app.call('list_files')).receipt;
    for (let i = 0; i < 32; i++) await app.call('list_files');
    expect((await app.call('expand_result', { ref })).isError).toBe(true);
    expect(await app.readRaw(key)).toBe(WALRUS_REPORT);
  });

  it('refuse a cursor that was signed with another key', async () => {
    const redis = await openRedis();
    const { next } = (await (await openReplica(redis)).call('gather_evidence')).receipt;
    const other = await openReplica(redis, 'modern', 'another key');
    expect((await other.call(next.tool, next.arguments)).isError).toBe(true);
  });

  it('write nothing for a token', async () => {
    const redis = await openRedis();
    const [app, probe] = [await openReplica(redis), await redis.connect()];
    expect((await app.call('issue_token')).text).toContain('demo_');
    expect(await probe.dbSize()).toBe(0);
    await app.call('list_files');
    expect(await probe.dbSize()).toBe(3);
  });

  it('start while Redis is down, and use it once it is up', async () => {
    const redis = await openRedis();
    await redis.kill();
    const app = await openReplica(redis);
    await expectDegraded(app);
    await redis.restart();
    await expectRecovered(app);
  });

  it('go on while Redis is down, and do not call a ref unknown', async () => {
    const redis = await openRedis();
    const app = await openReplica(redis);
    const { ref } = (await app.call('list_files')).receipt;
    const key = keyIn(await app.call('ask_subagent', { question: 'walrus' }));
    await redis.kill();

    await expectDegraded(app);
    for (const kept of [ref, key]) {
      const refused = await app.call('expand_result', { ref: kept });
      expect(refused).toMatchObject({ isError: true, text: expect.stringMatching(/unavailable/) });
    }
    const summary = await app.call('ask_subagent', { question: 'walrus' });
    expect(summary.receipt).toMatchObject({ ref: null, note: expect.stringMatching(/not kept/) });
    expect(summary.receipt).not.toHaveProperty('next');
    expect(summary.body).toMatch(/^\[not kept: .*unavailable.*Conclusion: 300 lines/s);
    expect(evidenceOf(await app.follow(app.call('gather_evidence')))).toEqual(PROJECT_EVIDENCE);
    await redis.restart();
    await expectRecovered(app);
  });
});
