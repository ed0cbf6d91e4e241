import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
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
    [0.1, 2, 20],
    '`storeResult` of a row with a Buffer: time over its base64 alone',
    atMost(2),
    async (megabytes) => {
      const rows = [{ id: 1, blob: randomBytes(megabytes * MB) }];
      const encode = (): unknown => rows[0]?.blob.toString('base64');
      const store = createResultStore({ maxEntries: 1 });
      const page = store.expandResult(store.storeResult('bench', rows).ref ?? '');
      assert.deepEqual(page?.items, [{ id: 1, blob: { base64: encode() } }]);
      const ms = await race({ ours: () => store.storeResult('bench', rows), floor: encode });
      return timeRatio({ name: `${megabytes} MB`, isTuned: false }, ms.ours, ms.floor);
    },
  ),

  rowOver(
    ['entries', 'bytes'],
    'A save into a full store: time among 100,000 users over time among 1,000',
    atMost(2),
    async (cap) => {
      const saverAmong = (users: number): (() => unknown) => {
        const rows = [{ id: 1, note: 'x'.repeat(cap === 'bytes' ? 2000 : 20) }];
        const limits = cap === 'bytes' ? { maxTotalBytes: users * 500 } : { maxEntries: 1 };
        const store = createResultStore(limits);
        let saves = 0;
        const save = (): unknown =>
          store.scope(`user ${saves++ % users}`).storeResult('bench', rows).evicted;
        while (saves < users) save();
        assert.equal(save(), 1);
        return save;
      };
      const ms = await race({ many: saverAmong(100_000), few: saverAmong(1000) });
      return timeRatio({ name: `full of ${cap}`, isTuned: false }, ms.many, ms.few);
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
