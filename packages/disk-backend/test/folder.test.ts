import * as fs from 'node:fs';
import { join } from 'node:path';
import { filesUnder, newFolder } from '@x/testing/folder';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createDiskBackend } from '../src';
import { MINUTE_MS, namesIn, ownFolder, QUOTA, refsIn, save, skipMinutes } from './records';

vi.mock('node:fs', { spy: true });
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const modeOf = (path: string) => fs.statSync(path).mode & 0o777;

it('rejects a missing path at construction', () => {
  for (const path of [undefined, '']) {
    expect(() => createDiskBackend(path)).toThrow(
      expect.objectContaining({ code: 'INVALID_CONFIG' }),
    );
  }
});

it('evicts no more than it must after another process has spared a record', async () => {
  const folder = newFolder();
  const [first, second] = [createDiskBackend(folder), createDiskBackend(folder)];
  await save(second, 'source');
  await save(second, 'old');
  expect(await save(first, 'output', { maxEntries: 2 }, 'alice', ['source'])).toBe(1);
  expect(await save(second, 'new', { maxEntries: 3 })).toBe(0);
  expect(await refsIn(first)).toEqual(['source', 'output', 'new']);
});

it('makes nothing until the first save', async () => {
  const parent = newFolder();
  const backend = createDiskBackend(join(parent, 'store'));
  expect(await backend.readHead('alice', 'a')).toBeUndefined();
  expect(await backend.list('alice')).toEqual([]);
  expect(await backend.clear()).toEqual({ count: 0, bytes: 0 });
  expect(fs.readdirSync(parent)).toEqual([]);
});

it('keeps any scope and ref inside the folder, and apart from all others', async () => {
  const parent = newFolder();
  const folder = join(parent, 'a', 'b');
  const backend = createDiskBackend(folder);
  const names = ['', '..', '../../x', '..\\x', 'a', 'A', 'a\0', 'NUL', '\ud800', '\ud801'];
  names.push(join(parent, 'x'), 'x'.repeat(5000));
  for (const name of names) await save(backend, name, {}, name);
  for (const name of names) expect(await refsIn(backend, name)).toEqual([name]);
  expect(await backend.readHead('a', 'A')).toBeUndefined();
  expect(filesUnder(parent)).toEqual(filesUnder(ownFolder(folder)));
});

describe.skipIf(process.platform === 'win32')('privacy', () => {
  it('lets only the user in, and leaves the mode of the named folder alone', async () => {
    const folder = newFolder();
    fs.chmodSync(folder, 0o755);
    const backend = createDiskBackend(folder);
    await save(backend, 'a');
    expect([folder, ownFolder(folder)].map(modeOf)).toEqual([0o755, 0o700]);
    expect(filesUnder(folder).map(modeOf)).toEqual([0o600, 0o600, 0o600]);
    fs.chmodSync(ownFolder(folder), 0o755);
    await save(backend, 'b');
    expect(modeOf(ownFolder(folder))).toBe(0o700);
  });

  it.each([
    ['is a symbolic link', (folder, other) => fs.symlinkSync(other, ownFolder(folder))],
    [
      'is a symbolic link',
      (folder, other) => {
        fs.rmdirSync(folder);
        fs.symlinkSync(other, folder);
      },
    ],
    ['is not a folder', (folder) => fs.writeFileSync(ownFolder(folder), '')],
    ['can be changed by every user', (folder) => fs.chmodSync(folder, 0o777)],
    ['belongs to another user', () => vi.spyOn(process, 'geteuid').mockReturnValue(54_321)],
  ])('refuses a folder that %s (%#)', async (message, prepare) => {
    const [folder, other] = [newFolder(), newFolder()];
    prepare(folder, other);
    const backend = createDiskBackend(folder);
    await expect(save(backend, 'a')).rejects.toThrow(message);
    await expect(backend.readHead('alice', 'a')).rejects.toThrow(message);
    await expect(backend.clear()).rejects.toThrow(message);
    expect(fs.readdirSync(other)).toEqual([]);
  });
});

describe('removal', () => {
  it('spares files that are not ours', async () => {
    const folder = newFolder();
    const backend = createDiskBackend(folder);
    await save(backend, 'a');
    const foreign = [join(folder, `${'0'.repeat(32)}.record`), join(ownFolder(folder), 'my.part')];
    for (const path of foreign) fs.writeFileSync(path, 'mine');
    skipMinutes(11);
    expect(await save(backend, 'b', { maxEntries: 1 })).toBe(1);
    expect(await backend.clear()).toEqual({ count: 1, bytes: 10 });
    expect(filesUnder(folder)).toEqual(foreign);
  });

  it('reaches what has expired in a scope that saves no more', async () => {
    const folder = newFolder();
    const backend = createDiskBackend(folder);
    await save(backend, 'a', { ttlMs: MINUTE_MS }, 'bob');
    skipMinutes(11);
    expect(await backend.readBody('bob', 'a', 0, 1)).toBeUndefined();
    expect(await save(backend, 'b')).toBe(0);
    expect(namesIn(folder)).toHaveLength(3);
  });

  it('of what has expired needs no save, and makes no folder', async () => {
    const folder = newFolder();
    const backend = createDiskBackend(folder);
    await backend.removeExpired();
    expect(fs.readdirSync(folder)).toEqual([]);
    await save(backend, 'a', { ttlMs: MINUTE_MS }, 'bob');
    await save(backend, 'b');
    skipMinutes(2);
    await backend.removeExpired();
    expect(namesIn(folder)).toHaveLength(3);
    expect(await refsIn(backend)).toEqual(['b']);
  });

  it('leaves a save in progress alone, until it is plainly abandoned', async () => {
    const folder = newFolder();
    await save(createDiskBackend(folder), 'a');
    const [id, other] = ['1', '2'].map((digit) => digit.repeat(32));
    const ticket = `${'0'.repeat(16)}-${Number.MAX_SAFE_INTEGER}-1-${id}-${id}.ticket`;
    const litter = [ticket, `${id}.part`, `${other}.part`, `${other}.record`];
    for (const name of litter) fs.writeFileSync(join(ownFolder(folder), name), '');
    await save(createDiskBackend(folder), 'b');
    expect(namesIn(folder)).toEqual(expect.arrayContaining(litter));
    skipMinutes(11);
    await save(createDiskBackend(folder), 'c');
    expect(namesIn(folder)).toHaveLength(7);
  });
});

describe('backends on one folder', () => {
  it.each([
    ['is whole', () => {}],
    ['is lost', (path) => fs.rmSync(path)],
    ['is cut short', (path) => fs.truncateSync(path, fs.statSync(path).size - 20)],
  ])('share one quota when the list of changes %s', async (_, damage) => {
    const folder = newFolder();
    const backends = [0, 1, 2].map(() => createDiskBackend(folder));
    for (let i = 0; i < 12; i++) {
      expect(await save(backends[i % 3], `${i}`, { maxEntries: 2 })).toBe(i < 2 ? 0 : 1);
      if (i % 4 === 0) damage(join(ownFolder(folder), 'changes'));
    }
    expect(await refsIn(backends[0])).toEqual(['10', '11']);
  });

  it('go on after the folder is cleared or deleted', async () => {
    const folder = newFolder();
    const backend = createDiskBackend(folder);
    await save(backend, 'a');
    await createDiskBackend(folder).clear();
    await save(backend, 'b');
    fs.rmSync(folder, { recursive: true });
    expect(await save(backend, 'c', { maxEntries: 1 })).toBe(0);
    expect(await refsIn(backend)).toEqual(['c']);
  });

  it('save in turns without listing the folder or looking at each file', async () => {
    const folder = newFolder();
    const backends = [0, 1].map(() => createDiskBackend(folder));
    for (let i = 0; i < 100; i++) await save(backends[i % 2], `${i}`);
    vi.clearAllMocks();
    for (const [i, backend] of backends.entries()) await save(backend, `more ${i}`);
    expect(fs.readdirSync).not.toHaveBeenCalled();
    await save(createDiskBackend(folder), 'first');
    expect(fs.readdirSync).toHaveBeenCalledOnce();
    expect(fs.lstatSync.mock.calls.length).toBeLessThan(10);
  });
});

it.runIf(fs.existsSync('/proc/self/io'))('reads only the range that is asked for', async () => {
  const bytesRead = () => Number(/rchar: (\d+)/.exec(fs.readFileSync('/proc/self/io', 'utf8'))[1]);
  const backend = createDiskBackend(newFolder());
  await backend.save('alice', 'a', { head: Buffer.of(1), body: Buffer.alloc(8e6) }, QUOTA);
  const before = bytesRead();
  expect(await backend.readBody('alice', 'a', 4e6, 4e6 + 8000)).toHaveLength(8000);
  expect(bytesRead() - before).toBeLessThan(50_000);
});
