// What one user's large or endless work costs the others.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { Entry, encodeText } from '@x/budget-core';
import { createReadingTools, prepareFirstView, type ReadingTool } from '@x/result-reader';
import { createResultStore } from '@x/result-store';
import { asText, logLines, MB } from '../data';
import { atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

const LIMIT_MS = 100;
const LARGE_BYTES = 55 * MB;
const ENDLESS = 'until(false; .)';

const rowsWithVaryingKeys = (): string =>
  JSON.stringify(
    Array.from({ length: LARGE_BYTES / 35 }, (_, id) => ({
      id,
      [`k${id % 150}`]: 1,
      [`j${id % 37}`]: 'seen',
    })),
  );
const log = (): string => asText(logLines(LARGE_BYTES));

const LARGE = [
  { name: 'rows with varying keys', text: rowsWithVaryingKeys, path: '.[5:]', pattern: 'seen' },
  {
    name: 'a log in a string',
    text: () => JSON.stringify({ log: log() }),
    path: '.log',
    pattern: 'WARN',
  },
  { name: '30 million hits', text: () => 'a\n'.repeat(30 * MB), path: '.[5:]', pattern: 'a' },
].map((set) => ({ ...set, isTuned: false }));

const stallRow = rowOver(
  LARGE,
  `Longest hold of the event loop while 55 MB is viewed, paged and searched, over ${LIMIT_MS} ms`,
  atMost(1),
  async (set) => {
    const store = createResultStore();
    const entry = new Entry('bench', encodeText(set.text()));
    const { ref } = store.saveEntry(entry);
    const [expand, search] = createReadingTools({ stores: [store] }) as [ReadingTool, ReadingTool];
    globalThis.gc?.();
    let longest = 0;
    let last = performance.now();
    const tick = (): void => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(tick, 1);
    await prepareFirstView(entry, { ref }, { maxBytes: 1500, store });
    const page = await expand.handler({ ref, path: set.path, offset: -100 });
    const hits = await search.handler({ ref, pattern: set.pattern });
    tick();
    clearInterval(timer);
    assert(!page.isError && !hits.isError);
    return timeRatio(set, longest, LIMIT_MS);
  },
);

function queryOf(scope: string): (jq: string, signal?: AbortSignal) => Promise<unknown> {
  const store = createResultStore().scope(scope);
  const { ref } = store.saveEntry(
    new Entry('bench', encodeText(JSON.stringify(logLines(100_000)))),
  );
  const query = createReadingTools({ stores: [store] })[2] as ReadingTool;
  return async (jq, signal) => assert(!(await query.handler({ ref, jq }, { signal })).isError);
}

const neighbourRow = rowOver(
  [{ name: 'two endless queries', isTuned: false }],
  'A query beside another user’s endless queries: time over the same alone',
  atMost(2),
  async (set) => {
    const [greedy, other] = [queryOf('greedy'), queryOf('other')];
    const ask = (): Promise<unknown> => other('map(length) | add');
    const { alone } = await race({ alone: ask });
    const controller = new AbortController();
    const endless = Promise.allSettled([1, 2].map(() => greedy(ENDLESS, controller.signal)));
    const { beside } = await race({ beside: ask });
    controller.abort();
    await endless;
    return timeRatio(set, beside, alone);
  },
);

const cancelRow = rowOver(
  [{ name: 'an endless query', isTuned: false }],
  `Time from a cancel until its thread has ended, over ${LIMIT_MS} ms`,
  atMost(1),
  async (set) => {
    const greedy = queryOf('greedy');
    const exits: Array<Promise<unknown>> = [];
    const watch = (worker: Worker): void => void exits.push(once(worker, 'exit'));
    // A cancel ends the threads that earlier rows left idle. Then new ones start, and can be watched.
    for (let round = 0; ; round++) {
      const controller = new AbortController();
      exits.length = 0;
      process.on('worker', watch);
      const endless = greedy(ENDLESS, controller.signal).catch(() => {});
      await setTimeout(500);
      process.off('worker', watch);
      const start = performance.now();
      controller.abort();
      await Promise.all([endless, ...exits]);
      if (exits.length > 0) return timeRatio(set, performance.now() - start, LIMIT_MS);
      assert(round < 5);
    }
  },
);

export const loadRows: Row[] = [stallRow, neighbourRow, cancelRow];
