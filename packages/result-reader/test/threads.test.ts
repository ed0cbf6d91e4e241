import { execFileSync } from 'node:child_process';
import { getEventListeners } from 'node:events';
import os from 'node:os';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createReadingTools, firstView, prepareFirstView } from '../src';
import { indexEntry } from '../src/internal';
import { takeTurn } from '../src/runtime/turns';
import { entryOf, escaped, json, MapStore, open, times } from './fixtures';

const ENDLESS = 'until(false; .)';
const MIB = 1024 * 1024;

/** Lets calls get as far as their threads, without moving the clock. */
const settle = () => new Promise(setImmediate);
const stopTheClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
afterEach(() => void vi.useRealTimers());
const cores = vi.spyOn(os, 'availableParallelism');
beforeEach(() => void cores.mockReturnValue(8));

/** One user's tools on one result, which count the bytes that they fetch. */
function userWith(scopeName: string, text: string) {
  const entry = entryOf(text);
  const { kind, byteLength, layout } = entry;
  const read = (start, end) => {
    user.bytesRead += Math.min(end, byteLength) - start;
    return entry.read(start, end);
  };
  const openEntry = () => ({ kind, byteLength, layout, read });
  const store = Object.assign(new MapStore(), { scopeName, openEntry });
  const [expand, search, query] = createReadingTools({ stores: [store] }).map(
    (tool) => (args, signal?) => tool.handler({ ref: 'ref', ...args }, { signal }),
  );
  const user = { bytesRead: 0, store, expand, search, query };
  return user;
}

describe('threads', () => {
  it('go to waiting scopes in turn, and never over half to one', () => {
    const started: string[] = [];
    const leave = new Map();
    for (const job of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1', 'c2', 'd1', 'e1']) {
      leave.set(
        job,
        takeTurn(job[0], () => started.push(job)),
      );
    }
    expect(started).toEqual(['a1', 'a2', 'b1', 'c1']);
    for (const job of started) leave.get(job)();
    expect(started.indexOf('e1')).toBeLessThan(started.indexOf('a4'));
    expect(started.toSorted()).toEqual([...leave.keys()]);
  });

  it('leave half of the cores to the others, while there are others', () => {
    cores.mockReturnValue(2);
    const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    const startedOfTwo = () => {
      const start = vi.fn();
      const leaves = times(2, () => takeTurn('greedy', () => start()));
      const count = start.mock.calls.length;
      for (const leave of leaves) leave();
      return count;
    };
    expect(startedOfTwo()).toBe(2);
    takeTurn('other', () => {})();
    expect(startedOfTwo()).toBe(1);
    now.mockRestore();
  });

  it('serve others while one user’s endless queries wait, and stop those on a cancel', async () => {
    const [greedy, other] = [userWith('greedy', '[1,2]'), userWith('other', '[1,2]')];
    const controller = new AbortController();
    const { signal } = controller;
    const jobs: Promise<unknown>[] = times(5, () => greedy.query({ jq: ENDLESS }, signal));
    await settle();
    const large = entryOf(json(times(MIB, (i) => i)));
    const options = { maxBytes: 1500, signal, store: greedy.store };
    jobs.push(prepareFirstView(large, { ref: 'ref' }, options));
    expect((await other.query({ jq: 'add' })).text).toMatch(/\n3$/);

    controller.abort();
    const outcomes = await Promise.allSettled(jobs);
    expect(outcomes).toEqual(jobs.map(() => ({ status: 'rejected', reason: signal.reason })));
    expect((await greedy.query({ jq: 'add' })).text).toMatch(/\n3$/);
  });

  it('copy nothing for a query that waits', async () => {
    const user = userWith('one', json(times(MIB / 2, (i) => i)));
    const controller = new AbortController();
    const ask = (args) => user.query({ jq: ENDLESS, ...args }, controller.signal).catch(() => {});
    const running = times(2, () => ask({ path: '.[0]' }));
    await settle();
    user.bytesRead = 0;
    const waiting = times(60, (i) => ask({ path: `.[${i}:]` }));
    await settle();
    // The beginning of each slice, and the index's gaps at its ends.
    expect(user.bytesRead / 60).toBeLessThan(64 * 1024);
    controller.abort();
    await Promise.all([...running, ...waiting]);
  });

  it('put one listener on a signal that many calls share, and leave none', async () => {
    const user = userWith('one', '[1,2]');
    const controller = new AbortController();
    const { signal } = controller;
    const endless = times(12, () => user.query({ jq: ENDLESS }, signal).catch((error) => error));
    await userWith('other', '[1,2]').query({ jq: 'add' }, signal);
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    controller.abort();
    expect(await Promise.all(endless)).toEqual(times(12, () => signal.reason));
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  it('start nothing for waiting queries that are cancelled one after another', async () => {
    const user = userWith('one', json(times(MIB / 2, (i) => i)));
    const controllers = times(20, () => new AbortController());
    const jobs = controllers.map(({ signal }) =>
      user.query({ jq: ENDLESS }, signal).catch(() => {}),
    );
    await vi.waitFor(() => expect(user.bytesRead).toBeGreaterThan(6 * MIB));
    user.bytesRead = 0;
    for (const [i, controller] of controllers.entries()) {
      controller.abort();
      await jobs[i];
    }
    expect(user.bytesRead).toBe(0);
  });

  it('end catastrophic regexes at the deadline, and serve other calls meanwhile', async () => {
    stopTheClock();
    const small = open(`${'x'.repeat(40)}?`);
    const exponential = small.search('^(x+)+$', { regex: true });
    expect((await small.query('.[0] | length')).body).toBe('41');

    const quadratic = open('ab'.repeat(100_000)).search('[ab]*a[ab]{900}[cd]', { regex: true });
    await settle();
    expect((await small.search('?')).receipt.total).toBe(1);
    expect((await small.expand()).receipt.shown).toBe(1);

    const queued = small.query('map(length)');
    await settle();
    vi.advanceTimersByTime(10_000);
    for (const { text } of [await exponential, await quadratic]) {
      expect(text).toContain('did not finish in 10 s');
    }
    expect((await queued).body).toBe('[41]');
  });

  it('end a literal search at a deadline that grows with the input', async () => {
    const { search } = userWith('one', 'a'.repeat(32 * MIB));
    stopTheClock();
    const searching = search({ pattern: 'a' });
    for (let piece = 0; piece < 12; piece++) await settle();
    vi.advanceTimersByTime(20_000);
    expect((await searching).text).toContain('did not finish in 20 s');
  });

  it('turn away what has waited too long, and a scope’s long queue but no other', async () => {
    stopTheClock();
    const { query } = userWith('greedy', '1');
    const endless = times(66, () => query({ jq: ENDLESS }));
    await settle();
    expect((await query({ jq: '. + 1' })).text).toContain('Too many queries');
    expect((await userWith('other', '1').query({ jq: '. + 1' })).text).toMatch(/\n2$/);
    for (let round = 0; round < 3; round++) {
      vi.advanceTimersByTime(10_000);
      // Once for the turns to be handed on, and once for the next jobs to start.
      await settle();
      await settle();
    }
    const replies = await Promise.all(endless);
    expect(replies.map(({ text }) => text.includes('did not finish'))).toEqual(
      times(66, (i) => i < 4),
    );
    expect(replies.at(-1).text).toContain('Too many queries');
  });

  it('leave the heap of a Worker that the application starts during the first search', () => {
    const script = `
      import { once } from 'node:events';
      import { Worker } from 'node:worker_threads';
      import { createReadingTools, Entry } from './dist/index.js';
      const report = "require('worker_threads').parentPort.postMessage(require('v8').getHeapStatistics().heap_size_limit)";
      const heapOfWorker = async () =>
        (await once(new Worker(report, { eval: true, execArgv: [] }), 'message'))[0];
      const before = await heapOfWorker();
      const during = once(process, 'worker').then(heapOfWorker);
      const stores = [{ openEntry: () => new Entry('tool', Buffer.from('[1]')) }];
      await createReadingTools({ stores })[1].handler({ ref: 'a', pattern: '1+', regex: true });
      console.log(JSON.stringify([before, await during, await heapOfWorker()]));`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: fileURLToPath(new URL('..', import.meta.url)),
      env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=6000' },
    });
    const [before, ...later] = JSON.parse(String(output));
    expect(before).toBeGreaterThan(6000 * MIB);
    expect(later).toEqual([before, before]);
  });
});

describe('work on a thread', () => {
  const rows = times(120_000, (id) => ({
    id,
    status: id % 7 ? 'ok' : 'failed',
    name: `row ${id}`,
  }));
  const log = rows
    .map(({ id, status }) => `2027-01-02 INFO request ${id} ended as ${status}`)
    .join('\n');

  it.each([
    ['rows', json({ next: 'abc', rows })],
    ['a table', `id,status\n${rows.map(({ id, status }) => `${id},${status}\n`).join('')}`],
    ['a log in a string', json({ job: 7, log })],
  ])('makes the same view of %s, by the caller’s own measure', async (_, text) => {
    const options = { maxBytes: 900, measure: escaped, fields: { extra: [1] } };
    expect(await prepareFirstView(entryOf(text), { ref: 'a' }, options)).toBe(
      firstView(entryOf(text), { ref: 'a' }, options),
    );
  });

  it('makes the same index', async () => {
    const { bytes, layout } = entryOf(json(rows));
    expect((await indexEntry('tool', bytes, {})).knownLayout).toEqual(layout);
  });

  it('counts millions of hits in one string', async () => {
    const { search } = open(json({ text: 'a'.repeat(12_000_000) }));
    expect((await search('a')).receipt.total).toBe(12_000_000);
  });
});

describe('a later page', () => {
  const lines = times(150_000, (i) => `line ${i} of the log, ${i % 10 ? 'fine' : 'WARN'}`);
  const rows = times(150_000, (id) => ({ id, status: id % 10 ? 'fine' : 'WARN' }));

  it.each([
    ['a string', json({ log: lines.join('\n') }), { path: '.log' }],
    ['a slice', json({ rows }), { path: '.rows[5:-5]' }],
    ['a slice of JSON Lines', rows.map((row) => json(row)).join('\n'), { path: '.[5:]' }],
    ['a table', `id,status\n${rows.map((row) => Object.values(row)).join('\n')}`, {}],
    ['JSON as lines', json(rows, 1), { lines: true }],
  ])('of %s fetches only what is on it', async (_, text, args) => {
    const user = userWith('one', text);
    await user.expand(args);
    user.bytesRead = 0;
    const { text: page } = await user.expand({ ...args, offset: 100_000, limit: 100 });
    expect(JSON.parse(page.split('\n')[0])).toMatchObject({ offset: 100_000, shown: 100 });
    expect(user.bytesRead).toBeLessThan(30_000);
  });

  it.each([
    ['text', lines.join('\n')],
    ['JSON', json(rows)],
  ])('of hits in %s seldom scans again, and says what a scan would', async (_, text) => {
    const [user, uncached] = [userWith('one', text), userWith('one', text)];
    Object.assign(uncached.store, { cache: undefined });
    for (let offset = 0; offset < 3000; offset += 30) {
      const page = await user.search({ pattern: 'WARN', offset });
      if (offset % 690 === 60)
        expect(page).toEqual(await uncached.search({ pattern: 'WARN', offset }));
    }
    expect(user.bytesRead).toBeLessThan(text.length * 3.1);
    const last = { pattern: 'WARN', offset: -5 };
    expect(await user.search(last)).toEqual(await uncached.search(last));
  });
});
