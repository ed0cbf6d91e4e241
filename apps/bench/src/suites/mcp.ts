import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Connection, connect, FILESYSTEM_SERVER, proxied } from '../connection';
import { asText, MB, SCALABLE } from '../data';
import { CACHE } from '../downloads';
import { parseReply } from '../reader';
import { atLeast, atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

export const FILE = join(CACHE, 'result.txt');
const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

const RELAY = beside('./bare-relay.js');

/** A server that answers with the text of FILE. */
interface Server {
  args: string[];
  sizesInMb: number[];
  read(connection: Connection): Promise<string>;
}

export const BARE: Server = {
  args: [beside('./server.js'), '--file', FILE],
  sizesInMb: [2, 5],
  read: (connection) => connection.call('get'),
};

const FILESYSTEM: Server = {
  args: [FILESYSTEM_SERVER, CACHE],
  // It sends its text twice, and the client closes the connection at 10 MiB.
  sizesInMb: [2, 4],
  read: (connection) => connection.call('read_text_file', { path: FILE }),
};

/** Enough for the engine to have compiled the hot paths of every process. */
export const WARM_UP_CALLS = 3000;

/** Where the scheduler puts a process matters, so each pair is started several times. */
export const STARTS = [1, 2, 3].map((start) => ({ name: `start ${start}`, isTuned: true }));

function smallCallRow(
  title: string,
  goal: Row['goal'],
  { args, read }: Server,
  through: string[],
): Row {
  return rowOver(STARTS, `Small call, ${title}: time over direct`, goal, async (set) => {
    writeFileSync(FILE, 'A small result.');
    const [direct, other] = [await connect(args), await connect(through)];
    for (let i = 0; i < WARM_UP_CALLS; i++) assert.equal(await read(other), await read(direct));
    const ms = await race({ direct: () => read(direct), other: () => read(other) }, 61);
    await Promise.all([direct.close(), other.close()]);
    return timeRatio(set, ms.other, ms.direct);
  });
}

function largeResultRow(
  through: 'proxy' | 'discarding relay',
  title: string,
  { args, read, sizesInMb }: Server,
): Row {
  const isProxy = through === 'proxy';
  const sets = SCALABLE.flatMap((set) =>
    sizesInMb.map((size) => ({ ...set, name: `${set.name} ${size} MB`, size })),
  );
  const goal: Row['goal'] = isProxy ? atLeast(2) : { better: 'higher' };
  return rowOver(
    sets,
    `Large result, ${through} to ${title}: speed over direct`,
    goal,
    async (set) => {
      const text = asText(set.records(set.size * MB));
      writeFileSync(FILE, text);
      const direct = await connect(args);
      const other = await connect(isProxy ? proxied(...args) : [RELAY, '--drop', ...args]);
      assert((await read(direct)) === text);
      if (isProxy)
        assert.equal(parseReply(await read(other)).receipt.bytes, Buffer.byteLength(text));
      const ms = await race({ direct: () => read(direct), other: () => read(other) });
      await Promise.all([direct.close(), other.close()]);
      return timeRatio(set, ms.direct, ms.other);
    },
  );
}

export const mcpRows: Row[] = [
  smallCallRow('`withBudget` on a bare server', atMost(1.05), BARE, [...BARE.args, '--budget']),
  smallCallRow(
    'proxy to the filesystem server',
    atMost(1.3),
    FILESYSTEM,
    proxied(...FILESYSTEM.args),
  ),
  smallCallRow('proxy to a bare server', atMost(1.3), BARE, proxied(...BARE.args)),
  smallCallRow('plain pipe to a bare server', { better: 'lower' }, BARE, [RELAY, ...BARE.args]),

  largeResultRow('proxy', 'the filesystem server', FILESYSTEM),
  largeResultRow('discarding relay', 'the filesystem server', FILESYSTEM),
  largeResultRow('proxy', 'a bare server', BARE),
  largeResultRow('discarding relay', 'a bare server', BARE),

  rowOver(SCALABLE, "The proxy's peak memory over a message of 50 MB", atMost(5), async (set) => {
    const text = asText(set.records(45 * MB));
    writeFileSync(FILE, text);
    const proxy = await connect(proxied(...BARE.args));
    assert.equal(parseReply(await BARE.read(proxy)).receipt.bytes, Buffer.byteLength(text));
    const status = readFileSync(`/proc/${proxy.pid}/status`, 'utf8');
    const peak = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024;
    await proxy.close();
    const message = Buffer.byteLength(JSON.stringify(text));
    const detail = `${Math.round(peak / MB)} MB / ${Math.round(message / MB)} MB`;
    return { set: set.name, isTuned: set.isTuned, ratio: peak / message, detail };
  }),
];
