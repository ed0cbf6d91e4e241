import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { withBudget } from '@x/mcp-budget';
import { type Connection, connect, FILESYSTEM_SERVER, newClient, proxied } from '../connection';
import { asText, MB, SCALABLE } from '../data';
import { CACHE } from '../downloads';
import { parseReply } from '../reader';
import { atLeast, atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

const FILE = join(CACHE, 'result.txt');
const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const block = (text: string): unknown => ({ type: 'text', text });

/** A server that answers with the text that it was last given. */
interface Server {
  args: string[];
  sizesInMb: number[];
  give(text: string): void;
  read(connection: Connection): Promise<string>;
}

export const BARE: Server = {
  args: [beside('./server.js'), '--file', FILE],
  sizesInMb: [2, 5],
  give: (text) => writeFileSync(FILE, JSON.stringify({ content: [block(text)] })),
  read: (connection) => connection.call('get'),
};

const FILESYSTEM: Server = {
  args: [FILESYSTEM_SERVER, CACHE],
  // It sends its text twice, and the client closes the connection at 10 MiB.
  sizesInMb: [4],
  give: (text) => writeFileSync(FILE, text),
  read: (connection) => connection.call('read_text_file', { path: FILE }),
};

type Start = (args: string[]) => Promise<Connection>;

const direct: Start = (args) => connect(args);
const pipe: Start = (args) => connect([beside('./bare-relay.js'), ...args]);
const proxy: Start = (args) => connect(proxied(...args));
const wrappedServer: Start = (args) => connect([...args, '--budget']);
const wrappedClient: Start = (args) => connect(args, withBudget(newClient()));

/** Enough for the engine to have compiled the hot paths of every process. */
const WARM_UP_CALLS = 3000;

/** Where the scheduler puts a process matters, so each pair is started several times. */
const STARTS = [1, 2, 3].map((start) => ({ name: `start ${start}`, isTuned: true }));

function smallCallRow(title: string, target: number, ours: Start, plain: Start): Row {
  const { args, give, read } = BARE;
  return rowOver(STARTS, `Small call, ${title}`, atMost(target), async (set) => {
    give('A small result.');
    const [a, b] = await Promise.all([ours(args), plain(args)]);
    for (let i = 0; i < WARM_UP_CALLS; i++) assert.equal(await read(a), await read(b));
    const ms = await race({ ours: () => read(a), plain: () => read(b) }, 31);
    await Promise.all([a.close(), b.close()]);
    return timeRatio(set, ms.ours, ms.plain);
  });
}

function largeResultRow(title: string, goal: Row['goal'], ours: Start, server: Server): Row {
  const { args, give, read, sizesInMb } = server;
  const sets = SCALABLE.flatMap((set) =>
    sizesInMb.map((size) => ({ ...set, name: `${set.name} ${size} MB`, size })),
  );
  return rowOver(sets, `Large result, ${title}: speed over direct`, goal, async (set) => {
    const text = asText(set.records(set.size * MB));
    give(text);
    const [a, b] = await Promise.all([ours(args), direct(args)]);
    assert.equal(parseReply(await read(a)).receipt.bytes, Buffer.byteLength(text));
    assert((await read(b)) === text);
    const ms = await race({ ours: () => read(a), direct: () => read(b) });
    await Promise.all([a.close(), b.close()]);
    return timeRatio(set, ms.direct, ms.ours);
  });
}

const STALL_LIMIT_MS = 100;
const HUGE_BYTES = 55 * MB;

const recordsOf = (name: string): unknown[] =>
  SCALABLE.find((set) => set.name === name)?.records(HUGE_BYTES) ?? [];

/** The forms in which servers send their data. */
const HUGE_RESULTS = Object.entries({
  'emoji as text': () => ({ content: [block(asText(recordsOf('emoji')))] }),
  'flights as text and as structured content': () => {
    const structuredContent = { rows: recordsOf('flights') };
    return { content: [block(JSON.stringify(structuredContent))], structuredContent };
  },
  'movies, a block for each': () => ({
    content: recordsOf('movies').map((movie) => block(JSON.stringify(movie))),
  }),
}).map(([name, make]) => ({ name, make, isTuned: true }));

/** `smallCall` must not wait for the server's own work on the large result. */
function stallRow(title: string, ours: Start, smallCall: string): Row {
  const full = `Longest wait of a small call while 55 MB is bounded ${title}, over ${STALL_LIMIT_MS} ms`;
  return rowOver(HUGE_RESULTS, full, atMost(1), async (set) => {
    writeFileSync(FILE, JSON.stringify(set.make()));
    globalThis.gc?.();
    const connection = await ours(BARE.args);
    const ask = (): Promise<unknown> => connection.client.callTool({ name: smallCall });
    await ask();
    let isDone = false;
    let longest = 0;
    const reading = BARE.read(connection).finally(() => {
      isDone = true;
    });
    while (!isDone) {
      const start = performance.now();
      await ask();
      longest = Math.max(longest, performance.now() - start);
      await setTimeout(1);
    }
    assert(parseReply(await reading).receipt.ref);
    await connection.close();
    return timeRatio(set, longest, STALL_LIMIT_MS);
  });
}

const memoryRow = rowOver(
  SCALABLE.filter(({ name }) => name === 'flights' || name === 'log'),
  "The proxy's peak memory over a message of 50 MB",
  atMost(5),
  async (set) => {
    const text = asText(set.records(45 * MB));
    BARE.give(text);
    const connection = await proxy(BARE.args);
    assert.equal(parseReply(await BARE.read(connection)).receipt.bytes, Buffer.byteLength(text));
    const status = readFileSync(`/proc/${connection.pid}/status`, 'utf8');
    const peak = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024;
    await connection.close();
    const message = Buffer.byteLength(JSON.stringify(text));
    const detail = `${Math.round(peak / MB)} MB / ${Math.round(message / MB)} MB`;
    return { set: set.name, isTuned: set.isTuned, ratio: peak / message, detail };
  },
);

export const mcpRows: Row[] = [
  smallCallRow('`withBudget` on a bare server: time over direct', 1.05, wrappedServer, direct),
  smallCallRow('`withBudget` on a client: time over direct', 1.05, wrappedClient, direct),
  smallCallRow('proxy to a bare server: time over a plain pipe', 1.15, proxy, pipe),

  largeResultRow('proxy to the filesystem server', atLeast(1), proxy, FILESYSTEM),
  largeResultRow('proxy to a bare server', atLeast(1), proxy, BARE),
  // The client still has to receive and parse all of it.
  largeResultRow('`withBudget` on a client', { better: 'higher' }, wrappedClient, {
    ...BARE,
    sizesInMb: [2],
  }),

  stallRow('by `withBudget`', wrappedServer, 'small'),
  stallRow('by the proxy', proxy, 'expand_result'),
  memoryRow,
];
