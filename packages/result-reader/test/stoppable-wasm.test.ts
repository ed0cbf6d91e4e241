import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, it, vi } from 'vitest';
import { createReadingTools } from '../src';
import { jqSupplier } from '../src/query/jq/jq';
import { makeStoppable } from '../src/runtime/stoppable-wasm';
import { entryOf, MapStore } from './fixtures';

const wasm = readFileSync(createRequire(import.meta.url).resolve('jq-wasm/jq.wasm'));
const start = (bytes: Buffer) => jqSupplier(() => new Uint8Array(bytes))();

vi.mock('../src/abilities', async (original) => ({
  ...(await original()),
  canStopWasm: () => false,
}));

afterEach(() => vi.restoreAllMocks());

it('gives the answers that jq gives', async () => {
  const program = '[range(20000) | {k: (. % 7), v: tostring}] | group_by(.k) | map(map(.v) | max)';
  const [plain, stoppable] = [await start(wasm), await start(makeStoppable(wasm))];
  const answer = stoppable.run(program, { flags: ['-n'] });
  expect(answer.exitCode).toBe(0);
  expect(answer).toEqual(plain.run(program, { flags: ['-n'] }));
});

it.each(['def f: f; f', 'last(range(1e18))', 'until(false; .)', 'repeat(.) | empty'])(
  'keeps returning to JavaScript while %s runs',
  async (program) => {
    const jq = await start(makeStoppable(wasm));
    let visits = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => {
      if (++visits === 200) throw new Error('stopped');
      return 0;
    });
    expect(() => jq.run(program, { flags: ['-n'] })).toThrow('stopped');
  },
);

it('ends a cancelled query where a thread cannot be interrupted', async () => {
  const store = new MapStore();
  const { ref } = store.saveEntry(entryOf('["a"]'));
  const [, , query] = createReadingTools({ stores: [store] });
  const ended = new Promise((resolve) => {
    vi.spyOn(Worker.prototype, 'terminate').mockImplementation(async function (this: Worker) {
      this.ref();
      this.once('exit', resolve);
      return 0;
    });
  });
  expect((await query?.handler({ ref, jq: 'map(ascii_upcase)' }))?.text).toContain('"A"');
  const signal = AbortSignal.timeout(500);
  await expect(query?.handler({ ref, jq: 'def f: f; f' }, { signal })).rejects.toThrow();
  expect(await ended).toBe(1);
});
