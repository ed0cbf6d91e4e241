// The proxy with its disk store, beside the same proxy with `--memory`.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { createDiskBackend } from '@x/disk-backend';
import { createAsyncResultStore } from '@x/result-store';
import { connect, proxiedWith, STORES } from '../connection';
import { asText, flights, MB, SCALABLE } from '../data';
import { parseReply } from '../reader';
import { atMost, type Row, timeRatio } from '../row';
import { race } from '../timing';
import { BARE } from './mcp';

const FOLDER = join(STORES, 'compared');
/** The scope in which the proxy keeps results, so that these count against its quota. */
const PROXY_SCOPE = 'anonymous';

async function fillFolder(count: number): Promise<void> {
  const backend = createDiskBackend(FOLDER);
  const store = createAsyncResultStore({ backend, maxEntries: Infinity }).scope(PROXY_SCOPE);
  const rows = flights().slice(0, 120);
  for (let i = 0; i < count; i++) assert((await store.storeResult('flights', rows)).ref);
}

export const diskRows: Row[] = [
  {
    title: 'Large result, disk store with 5,000 results: time over `--memory`',
    goal: atMost(1.25),
    async *measure() {
      await fillFolder(5000);
      for (const { name, isTuned, records } of SCALABLE) {
        BARE.give(asText(records(2 * MB)));
        const disk = await connect(proxiedWith(['--store', FOLDER], BARE.args));
        const memory = await connect(proxiedWith(['--memory'], BARE.args));
        for (const proxy of [disk, memory]) assert(parseReply(await BARE.read(proxy)).receipt.ref);
        const ms = await race({ disk: () => BARE.read(disk), memory: () => BARE.read(memory) });
        await Promise.all([disk.close(), memory.close()]);
        yield timeRatio({ name: `${name} 2 MB`, isTuned }, ms.disk, ms.memory);
      }
    },
  },
];
