import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connect, proxied } from '../connection';
import { asText, MB, SCALABLE } from '../data';
import { CACHE } from '../downloads';
import { parseReply } from '../reader';
import { atLeast, atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

const SERVER = fileURLToPath(new URL('./server.js', import.meta.url));
const FILE = join(CACHE, 'result.txt');

/** Enough for the engine to have compiled the hot paths of all three processes. */
const WARM_UP_CALLS = 3000;

/** Where the scheduler puts a process matters, so each pair is started several times. */
const STARTS = [1, 2, 3].map((start) => ({ name: `start ${start}`, isTuned: true }));

const LARGE_RESULTS = SCALABLE.flatMap((set) =>
  [2, 5].map((size) => ({ ...set, name: `${set.name} ${size} MB`, bytes: size * MB })),
);

function smallCallRow(title: string, target: number, args: string[]): Row {
  return rowOver(
    STARTS,
    `Small call through ${title}: time over direct`,
    atMost(target),
    async (set) => {
      const [direct, bounded] = [await connect([SERVER]), await connect(args)];
      for (let i = 0; i < WARM_UP_CALLS; i++)
        assert.equal(await bounded.call('get'), await direct.call('get'));
      const ms = await race(
        { direct: () => direct.call('get'), bounded: () => bounded.call('get') },
        61,
      );
      await Promise.all([direct.close(), bounded.close()]);
      return timeRatio(set, ms.bounded, ms.direct);
    },
  );
}

export const mcpRows: Row[] = [
  smallCallRow('`withBudget`', 1.05, [SERVER, '--budget']),
  smallCallRow('the proxy', 1.3, proxied(SERVER)),

  rowOver(
    LARGE_RESULTS,
    'Result of 2 to 5 MB to an SDK 1 client: speed with the proxy over without',
    atLeast(2),
    async (set) => {
      const text = asText(set.records(set.bytes));
      writeFileSync(FILE, text);
      const direct = await connect([SERVER, '--file', FILE]);
      const proxy = await connect(proxied(SERVER, '--file', FILE));
      assert((await direct.call('get')) === text);
      assert.equal(parseReply(await proxy.call('get')).receipt.bytes, Buffer.byteLength(text));
      const ms = await race({ direct: () => direct.call('get'), proxy: () => proxy.call('get') });
      await Promise.all([direct.close(), proxy.close()]);
      return timeRatio(set, ms.direct, ms.proxy);
    },
  ),

  rowOver(SCALABLE, "The proxy's peak memory over a message of 50 MB", atMost(5), async (set) => {
    const text = asText(set.records(45 * MB));
    writeFileSync(FILE, text);
    const proxy = await connect(proxied(SERVER, '--file', FILE));
    assert.equal(parseReply(await proxy.call('get')).receipt.bytes, Buffer.byteLength(text));
    const peak =
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${proxy.pid}/status`, 'utf8'))?.[1]) * 1024;
    await proxy.close();
    const message = Buffer.byteLength(JSON.stringify(text));
    const detail = `${Math.round(peak / MB)} MB / ${Math.round(message / MB)} MB`;
    return { set: set.name, isTuned: set.isTuned, ratio: peak / message, detail };
  }),
];
