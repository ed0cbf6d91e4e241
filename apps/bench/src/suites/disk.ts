// The proxy with its disk store, beside the same proxy with `--memory`.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDiskBackend } from '@x/disk-backend';
import { createAsyncResultStore } from '@x/result-store';
import { type Connection, connect, proxiedWith, STORES } from '../connection';
import { asText, flights, MB, SCALABLE } from '../data';
import { parseReply } from '../reader';
import { atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';
import { BARE, FILE, STARTS, WARM_UP_CALLS } from './mcp';

const FOLDER = join(STORES, 'compared');
/** The scope in which the proxy keeps results, so that these count against its quota. */
const PROXY_SCOPE = 'anonymous';

async function fillFolder(count: number): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  const backend = createDiskBackend(FOLDER);
  const store = createAsyncResultStore({ backend, maxEntries: Infinity }).scope(PROXY_SCOPE);
  const rows = flights().slice(0, 120);
  for (let i = 0; i < count; i++) assert((await store.storeResult('flights', rows)).ref);
}

/** The ms of a call to each proxy, once `prepare` has seen it. */
async function compare(
  text: string,
  prepare: (proxy: Connection) => Promise<void>,
  rounds?: number,
): Promise<[disk: number, memory: number]> {
  writeFileSync(FILE, text);
  const disk = await connect(proxiedWith(['--store', FOLDER], BARE.args));
  const memory = await connect(proxiedWith(['--memory'], BARE.args));
  await Promise.all([disk, memory].map(prepare));
  const ms = await race({ disk: () => BARE.read(disk), memory: () => BARE.read(memory) }, rounds);
  await Promise.all([disk.close(), memory.close()]);
  return [ms.disk, ms.memory];
}

function rowsWith(count: number, folder: string): Row[] {
  const sets = SCALABLE.flatMap((set) =>
    BARE.sizesInMb.map((size) => ({ ...set, name: `${set.name} ${size} MB`, size })),
  );
  const titleOf = (call: string): string => `${call}, disk store ${folder}: time over \`--memory\``;
  return [
    rowOver(sets, titleOf('Large result'), atMost(1.25), async (set) => {
      await fillFolder(count);
      const expectRef = async (proxy: Connection): Promise<void> =>
        assert(parseReply(await BARE.read(proxy)).receipt.ref);
      return timeRatio(set, ...(await compare(asText(set.records(set.size * MB)), expectRef)));
    }),
    // A small call does not reach the store. The target leaves room for noise alone.
    rowOver(STARTS, titleOf('Small call'), atMost(1.05), async (set) => {
      await fillFolder(count);
      const warmUp = async (proxy: Connection): Promise<void> => {
        for (let i = 0; i < WARM_UP_CALLS; i++) await BARE.read(proxy);
      };
      return timeRatio(set, ...(await compare('A small result.', warmUp, 61)));
    }),
  ];
}

export const diskRows: Row[] = [
  ...rowsWith(0, 'that starts empty'),
  ...rowsWith(5000, 'with 5,000 results'),
];
