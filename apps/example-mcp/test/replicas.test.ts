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
  return { ...(await overHttp(url, revision)), kill };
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
    expect(await second.readRaw(summary.receipt.ref)).toBe(WALRUS_REPORT);
    expect(evidenceOf(await second.follow(evidence))).toEqual(PROJECT_EVIDENCE);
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
    await redis.kill();

    await expectDegraded(app);
    const refused = await app.call('expand_result', { ref });
    expect(refused).toMatchObject({ isError: true, text: expect.stringMatching(/unavailable/) });
    const summary = await app.call('ask_subagent', { question: 'walrus' });
    expect(summary.receipt.ref).toBe(keyIn(summary));
    expect(await app.readRaw(summary.receipt.ref)).toBe(WALRUS_REPORT);
    expect(evidenceOf(await app.follow(app.call('gather_evidence')))).toEqual(PROJECT_EVIDENCE);
    await redis.restart();
    await expectRecovered(app);
  });
});
