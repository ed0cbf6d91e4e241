import assert from 'node:assert/strict';
import { createClient } from '@redis/client';
import { createEvidenceStream } from '@x/evidence-stream';
import { LargeAnswerStore } from '@x/large-answer-store';
import { createRedisBackend } from '@x/redis-backend';
import {
  type AsyncResultStore,
  createAsyncResultStore,
  createResultStore,
  type ResultStore,
} from '@x/result-store';
import { startRedisServer } from '@x/testing/redis-server';
import { asText, MB, SCALABLE } from '../data';
import { openReader, parseReply } from '../reader';
import { atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';
import { IDENTITY } from '../walks';

type Scalable = (typeof SCALABLE)[number];
const HIT_PAGES = 2000;

type Store = ResultStore | AsyncResultStore;

/** Stores the records, and returns a function that reads their first or their last full page. */
type Pager = (records: unknown[], which: 'first' | 'last', store: Store) => Promise<() => unknown>;

const expandResult: Pager = async (records, which, store) => {
  const ref = (await store.storeResult('bench', records)).ref ?? '';
  const shown = (await store.expandResult(ref))?.shown ?? 0;
  const offset = which === 'first' ? 0 : records.length - shown;
  assert.deepEqual((await store.expandResult(ref, { offset }))?.items[0], records[offset]);
  return () => store.expandResult(ref, { offset });
};

const expandTool: Pager = async (records, which, store) => {
  const read = await openReader(asText(records), store);
  const { shown } = parseReply(await read('expand', {})).receipt;
  const offset = which === 'first' ? 0 : records.length - shown;
  assert(parseReply(await read('expand', { offset })).lines.length > shown / 2);
  return () => read('expand', { offset });
};

/** Pages inside a part of the result: `wrap` makes the result, and `path` leads to the records. */
const expandPart =
  (wrap: (records: unknown[]) => string | string[], path?: string): Pager =>
  async (records, which, store) => {
    const read = await openReader(wrap(records), store);
    const { shown, total } = parseReply(await read('expand', { path })).receipt;
    assert(total >= records.length - 1);
    const offset = which === 'first' ? 0 : total - shown;
    return () => read('expand', { path, offset });
  };

const asLines = (records: unknown[]): string =>
  records.map((record) => JSON.stringify(record)).join('\n');

function asCsv(records: unknown[]): string {
  const rows = [
    Object.keys(records[0] as object),
    ...records.map((row) => Object.values(row as object)),
  ];
  return rows.join('\n');
}

const HITS = [
  { name: 'log', isTuned: false, data: SCALABLE[1] as Scalable, pattern: 'worker-3' },
  { name: 'flights', isTuned: false, data: SCALABLE[0] as Scalable, pattern: 'delay' },
];

/** Each call reads the page after the last one, so the scans that they need are counted in. */
const hitsRow = rowOver(
  HITS,
  '`search_result`: a later page of hits in 50 MB over one in 1 MB',
  atMost(2),
  async (set) => {
    const meanMs = async (bytes: number): Promise<number> => {
      const read = await openReader(asText(set.data.records(bytes)));
      const { pattern } = set;
      const { shown, total } = parseReply(await read('search', { pattern })).receipt;
      const start = performance.now();
      for (let page = 1; page <= HIT_PAGES; page++) {
        await read('search', { pattern, offset: (page * shown) % (total - shown) || shown });
      }
      return (performance.now() - start) / HIT_PAGES;
    };
    const small = await meanMs(MB);
    return timeRatio(set, await meanMs(50 * MB), small);
  },
);

const readAnswer: Pager = async (records, which) => {
  const text = asText(records);
  const store = new LargeAnswerStore(2000, { maxBytes: 64 * MB });
  const key = store.storeAnswer(text).key ?? '';
  const { shown = 0, total = 0 } = store.readAnswer(key) ?? {};
  const offset = which === 'first' ? 0 : total - shown;
  assert(text.includes(store.readAnswer(key, { offset })?.text ?? '\0'));
  return () => store.readAnswer(key, { offset });
};

const streamPage: Pager = async (records, which) => {
  const stream = createEvidenceStream([{ section: 'rows', records }], IDENTITY);
  const cursors: Array<string | undefined> = [undefined];
  for (let page = stream.page(); page.cursor; page = stream.page(page)) cursors.push(page.cursor);
  const cursor = cursors.at(which === 'first' ? 0 : -2);
  assert(stream.page({ cursor }).cursor);
  return () => Buffer.byteLength(stream.page({ cursor }).text);
};

function inMemory<T>(use: (store: Store) => Promise<T>): Promise<T> {
  return use(createResultStore());
}

async function onRedis<T>(use: (store: Store) => Promise<T>): Promise<T> {
  const redis = await startRedisServer();
  const client = await createClient({ url: redis.url }).connect();
  try {
    return await use(createAsyncResultStore({ backend: createRedisBackend(client) }));
  } finally {
    client.destroy();
    await redis.kill();
  }
}

const [FLIGHTS, LOG, MOVIES] = SCALABLE as [Scalable, Scalable, Scalable];

const PAGERS: Array<[name: string, Pager, Scalable, withStore?: typeof inMemory]> = [
  ['`expandResult`', expandResult, LOG],
  ['`readAnswer`', readAnswer, MOVIES],
  ['`stream.page`', streamPage, MOVIES],
  ['`expand_result`', expandTool, MOVIES],
  ['`expand_result` on Redis', expandTool, MOVIES, onRedis],
  ['in a string', expandPart((rows) => JSON.stringify({ log: asLines(rows) }), '.log'), FLIGHTS],
  ['in a block', expandPart((rows) => ['The rows follow.', asLines(rows)], '.[1]'), FLIGHTS],
  ['in a slice', expandPart((rows) => JSON.stringify({ rows }), '.rows[1:]'), FLIGHTS],
  ['in a CSV file', expandPart(asCsv), FLIGHTS],
];

const lastPageRow = rowOver(
  PAGERS,
  'The last page of 50 MB over the first of 1 MB, in nine ways of paging',
  { ...atMost(2), onEverySetFromBytes: 0 },
  ([name, pager, { records }, withStore = inMemory]) =>
    withStore(async (store) => {
      const first = await pager(records(MB), 'first', store);
      const last = await pager(records(50 * MB), 'last', store);
      const ms = await race({ first, last });
      return timeRatio({ name, isTuned: false }, ms.last, ms.first);
    }),
);

export const pageRows: Row[] = [lastPageRow, hitsRow];
