import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { LargeAnswerStore } from '@x/large-answer-store';
import { createResultStore } from '@x/result-store';
import { DATA_SETS, MB } from '../data';
import { atMost, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

export const storeRows: Row[] = [
  rowOver(DATA_SETS, '`storeResult`: time over one `JSON.stringify`', atMost(1.5), async (set) => {
    const records = set.records();
    const store = createResultStore({ maxEntries: 1 });
    const { ref } = store.storeResult('bench', records);
    assert(store.openEntry(ref ?? '')?.bytes.toString() === JSON.stringify(records));
    const ms = await race({
      ours: () => store.storeResult('bench', records),
      floor: () => JSON.stringify(records),
    });
    return timeRatio(set, ms.ours, ms.floor);
  }),

  rowOver(
    DATA_SETS,
    '`storeAnswer`, less one SHA-256: time over one `JSON.stringify`',
    atMost(1.5),
    async (set) => {
      const answer = { records: set.records() };
      const bytes = Buffer.from(JSON.stringify(answer));
      const store = new LargeAnswerStore(500, { maxBytes: 64 * MB });
      assert(store.openEntry(store.storeAnswer(answer).key ?? '')?.bytes.equals(bytes));
      const ms = await race({
        ours: () => store.storeAnswer(answer),
        floor: () => JSON.stringify(answer),
        hash: () => createHash('sha256').update(bytes).digest(),
      });
      return timeRatio(set, ms.ours - ms.hash, ms.floor);
    },
  ),

  rowOver(
    DATA_SETS,
    'Memory of a stored, indexed result over its serialized bytes',
    atMost(1.2),
    async (set) => {
      const records = set.records();
      const bytes = Buffer.byteLength(JSON.stringify(records));
      const copies = Math.min(10_000, Math.ceil((40 * MB) / bytes));
      const store = createResultStore({ maxEntries: copies });
      for (let i = 0; i < copies; i++) {
        assert(store.expandResult(store.storeResult('bench', records).ref ?? '', { limit: 1 }));
      }
      const full = await usedBytes();
      store.clear();
      const each = (full - (await usedBytes())) / copies;
      assert(records.length > 0);
      const detail = `${Math.round(each)} bytes / ${bytes} bytes`;
      return { set: set.name, isTuned: set.isTuned, ratio: each / bytes, detail };
    },
  ),
];

async function usedBytes(): Promise<number> {
  // Buffers are freed a turn after the collection that finds them dead.
  for (let i = 0; i < 3; i++) {
    globalThis.gc?.();
    await setImmediate();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
