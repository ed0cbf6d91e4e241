import { join } from 'node:path';
import { createDiskBackend } from '@x/disk-backend';
import { filesUnder, newFolder } from '@x/testing/folder';
import { afterEach, expect, it, vi } from 'vitest';
import { keepRemovingExpired } from '../src/store/disk-store';
import { PUPPET, startProxy } from './support/proxy';

const MINUTE_MS = 60_000;

afterEach(() => void vi.useRealTimers());

const recordsIn = (folder: string) => filesUnder(folder).filter((path) => path.endsWith('.record'));

async function saveFor(folder: string, ...lifetimesMs: number[]) {
  const backend = createDiskBackend(folder);
  const record = { head: Buffer.of(1), body: Buffer.of(2) };
  for (const ttlMs of lifetimesMs) {
    await backend.save('other', `${ttlMs}`, record, { maxEntries: 9, maxBytes: 9, ttlMs });
  }
}

/** Leaves one result that has expired, and one that has not. */
async function saveAnHourAgo(folder: string) {
  vi.setSystemTime(Date.now() - 60 * MINUTE_MS);
  await saveFor(folder, MINUTE_MS, 120 * MINUTE_MS);
  vi.useRealTimers();
  expect(recordsIn(folder)).toHaveLength(2);
}

it.each([
  ['ls', ['ls'], []],
  ['stats', ['stats'], []],
  ['cat', ['cat'], ['res_none']],
  ['tools', ['tools'], []],
  ['a proxy', [], ['--', ...PUPPET]],
])('expired results leave the disk when %s runs', async (_, command, rest) => {
  const folder = newFolder();
  await saveAnHourAgo(folder);
  const { child, ended } = startProxy([...command, '--store', folder, ...rest]);
  child.stdin.end();
  await ended;
  expect(recordsIn(folder)).toHaveLength(1);
});

it.runIf(process.platform === 'linux')('also for a command that reads no result', async () => {
  const cache = newFolder();
  await saveAnHourAgo(join(cache, 'mcp-budget'));
  await startProxy(['unwrap', join(cache, 'none.json')], { XDG_CACHE_HOME: cache }).ended;
  expect(recordsIn(cache)).toHaveLength(1);
});

it('results that expire while a command stays up leave the disk with no later save', async () => {
  const folder = newFolder();
  await saveFor(folder, 15 * MINUTE_MS);
  vi.useFakeTimers();
  await keepRemovingExpired(['--store', folder]);
  expect(recordsIn(folder)).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(20 * MINUTE_MS);
  expect(recordsIn(folder)).toEqual([]);
});
