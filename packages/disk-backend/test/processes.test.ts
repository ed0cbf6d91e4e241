import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { newFolder } from '@x/testing/folder';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createDiskBackend } from '../src';
import { namesIn, QUOTA, save, skipMinutes } from './records';

const WORKER = fileURLToPath(new URL('./worker.mjs', import.meta.url));
const quota = { ...QUOTA, maxEntries: 12, maxBytes: 1_500_000 };

it('gives no wrong byte to eight processes that save, read, evict and are killed', async () => {
  const folder = newFolder();
  const totals = { evicted: 0, reads: 0 };
  let errors = '';

  /** Resolves once a worker has been killed, `delayMs` after its third save. */
  const live = async (name: string, delayMs: number) => {
    const child = spawn(process.execPath, [WORKER, folder, name, JSON.stringify(quota)]);
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stderr.on('data', (text) => {
      errors += text;
    });
    let saves = 0;
    createInterface({ input: child.stdout }).on('line', (line) => {
      for (const [key, count] of Object.entries(JSON.parse(line))) totals[key] += count;
      if (++saves === 3) void sleep(delayMs).then(() => child.kill('SIGKILL'));
    });
    await once(child, 'close');
  };
  const lives = fc.sample(fc.array(fc.noBias(fc.nat(600)), { minLength: 3, maxLength: 3 }), 8);
  await Promise.all(
    lives.map(async (delays, slot) => {
      for (const [life, delayMs] of delays.entries()) await live(`${slot}.${life}`, delayMs);
    }),
  );
  expect(errors).toBe('');
  expect(Math.min(totals.evicted, totals.reads)).toBeGreaterThan(20);

  skipMinutes(11);
  onTestFinished(() => void vi.useRealTimers());
  const backend = createDiskBackend(folder);
  await save(backend, 'last', quota, 'all');
  const kept = await backend.list('all');
  expect(kept.length).toBeLessThanOrEqual(quota.maxEntries);
  expect(kept.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(quota.maxBytes);
  // A record and a ticket for each, and the list of changes.
  expect(namesIn(folder)).toHaveLength(2 * kept.length + 1);
});
