import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, newFolder } from '@x/testing/folder';
import { describe, expect, it } from 'vitest';
import { markSecret } from '../src';
import { PUPPET, startProxy } from './support/proxy';
import { LOG, readRaw, receiptOf, says, textOf } from './support/replies';

const proxyOn = (folder: string, flags = [], launcher = []) =>
  startProxy(['--store', folder, ...flags, '--', ...PUPPET], {}, launcher);
const homeIn = (folder: string) => ({ HOME: folder, USERPROFILE: folder, LOCALAPPDATA: folder });
const run = (...args: string[]) => startProxy(args).ended;
const finish = ({ child, ended }) => child.stdin.end() && ended;
const keep = async (proxy, text = LOG, tool = 'give') =>
  receiptOf(await proxy.give(says(text), tool)).ref;

describe('the proxy', () => {
  it('keeps results in the cache, where a later proxy and the tools server find them', async () => {
    const home = newFolder();
    const first = startProxy(undefined, homeIn(home));
    const ref = await keep(first);
    first.child.kill('SIGKILL');
    for (const args of [undefined, ['tools']]) {
      expect(await readRaw(startProxy(args, homeIn(home)), ref)).toBe(LOG);
    }
    expect(filesUnder(home)[0]).toMatch(/cache.*context-budget-v1/i);
  });

  it('writes nothing for a small result, a secret one or an unknown ref', async () => {
    const folder = newFolder();
    const proxy = proxyOn(folder, ['--secret', 'login']);
    await proxy.give(says('small'));
    await proxy.give(says(LOG), 'login');
    await proxy.call('expand_result', { ref: `res_${'A'.repeat(22)}` });
    expect(readdirSync(folder)).toEqual([]);

    await keep(proxy);
    const contents = () => filesUnder(folder).map((path) => readFileSync(path, 'latin1'));
    const before = contents();
    await proxy.give(says(LOG), 'login');
    await proxy.give(markSecret(says(LOG)));
    expect(contents()).toEqual(before);
  });

  it('writes nothing with --memory', async () => {
    const home = newFolder();
    const proxy = startProxy(['--memory', '--', ...PUPPET], homeIn(home));
    expect(await readRaw(proxy, await keep(proxy))).toBe(LOG);
    expect(readdirSync(home)).toEqual([]);
  });

  it('expands a tilde in --store', async () => {
    const home = newFolder();
    await keep(startProxy(['--store', '~/kept', '--', ...PUPPET], homeIn(home)));
    expect(readdirSync(home)).toEqual(['kept']);
  });

  it.each([
    [['--memory', '--store', 'x', 'node'], '--store'],
    [['--memory', '--no-tools', 'node'], '--no-tools'],
    [['--store', '', 'node'], '--store'],
    [['tools', '--memory'], '--memory'],
    [['cat'], 'one ref'],
    [['clear', 'res_x'], 'res_x'],
  ])('%j is a usage error that mentions %s', async (args, hint) => {
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(hint) });
  });
});

describe('a disk that fails', () => {
  // Modes do not stop root. These are real file systems, which only the proxy can see.
  const mounting = (folder: string, options: string) => [
    ...['unshare', '--map-root-user', '--mount', 'sh', '-c'],
    `mount -t tmpfs -o mode=700,${options} tmpfs "$0" && exec "$@"`,
    folder,
  ];
  const [unshare, ...probe] = mounting(newFolder(), 'ro');
  const canMount = spawnSync(unshare, [...probe, 'true']).status === 0;

  const expectNotKept = async (proxy, cause: string) => {
    for (const _ of [1, 2]) {
      const view = await proxy.give(says(LOG.repeat(10)));
      expect(receiptOf(view).ref).toBeNull();
      expect(textOf(view)).toContain('line 0');
    }
    await expect.poll(() => proxy.output.stderr).toContain(cause);
    expect(proxy.output.stderr.trim().split('\n')).toHaveLength(1);
  };

  it.runIf(canMount)(
    'when full gives a view, tells the operator once, and loses no room',
    async () => {
      const folder = newFolder();
      const proxy = proxyOn(folder, [], mounting(folder, 'size=200k'));
      await expectNotKept(proxy, 'ENOSPC');
      expect(await readRaw(proxy, await keep(proxy))).toBe(LOG);
    },
  );

  it.runIf(canMount)('when read-only does the same', async () => {
    const folder = newFolder();
    await expectNotKept(proxyOn(folder, [], mounting(folder, 'ro')), 'EROFS');
  });

  it('when the folder is refused does the same, and the commands say why', async () => {
    const file = join(newFolder(), 'file');
    writeFileSync(file, '');
    await expectNotKept(proxyOn(file), 'is not a folder');
    const stderr = `mcp-budget: ${file} is not a folder.\n`;
    expect(await run('ls', '--store', file)).toEqual({ code: 1, stdout: '', stderr });
  });
});

describe('the commands', () => {
  const json = async (command: string, folder: string) =>
    JSON.parse((await run(command, '--json', '--store', folder)).stdout);

  it('list, print, add up and clear what a proxy has kept', async () => {
    const folder = newFolder();
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    const proxy = proxyOn(folder);
    const refs = [await keep(proxy, LOG, 'logs'), await keep(proxy, `${LOG}\x1b[2J`, 'build')];
    const page = await proxy.call('expand_result', { ref: refs[0] });
    await finish(proxy);

    const listed = await json('ls', folder);
    expect(listed).toMatchObject([
      { ref: refs[1], tool: 'build' },
      { ref: refs[0], tool: 'logs', bytes: LOG.length },
    ]);
    expect(Date.parse(listed[0].expiresAt) - Date.parse(listed[0].storedAt)).toBe(7 * 86_400_000);
    expect((await run('ls', '--store', folder)).stdout).toMatch(
      /^REF {25}STORED {16}SIZE {2}TOOL\n\S{26} {2}[\d :-]{16} {2}47\.7 KiB {2}build\n/,
    );
    expect((await run('cat', refs[1], '--store', folder)).stdout).toBe(`${LOG}\x1b[2J`);

    const { total, tools } = await json('stats', folder);
    const bytesReadBack = Buffer.byteLength(textOf(page));
    expect(total).toMatchObject({ results: 2, reads: 1, bytesReadBack });
    expect(tools.find(({ tool }) => tool === 'logs')).toMatchObject({ results: 1, bytesReadBack });
    expect(total.bytesKeptOut).toBeGreaterThan(LOG.length);

    expect(await json('clear', folder)).toEqual({ count: 2, bytes: 2 * LOG.length + 4 });
    expect(filesUnder(folder)).toEqual([join(folder, 'notes.txt')]);
    expect(await run('cat', refs[0], '--store', folder)).toMatchObject({ code: 1, stdout: '' });
  });

  it('send no control character of a tool name, and end quietly on a closed pipe', async () => {
    const folder = newFolder();
    const tool = 'a\x1b[2J\x9b\r\u202eb';
    const ref = await keep(proxyOn(folder), LOG, tool);
    for (const args of [['ls'], ['stats'], ['ls', '--json'], ['stats', '--json']]) {
      const { stdout } = await run(...args, '--store', folder);
      expect(stdout).toContain('a\\u001b[2J\\u009b');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
    for (const args of [['ls'], ['stats'], ['cat', ref], ['clear']]) {
      const { child, ended } = startProxy([...args, '--store', folder]);
      child.stdout.destroy();
      expect(await ended).toMatchObject({ code: 0, stderr: '' });
    }
  });

  it('keep the journal bounded, and pass over a damaged line', async () => {
    const folder = newFolder();
    const proxy = proxyOn(folder);
    await keep(proxy);
    const journal = filesUnder(folder).find((path) => path.endsWith('stats.jsonl'));
    for (const _ of [1, 2, 3]) {
      writeFileSync(journal, 'x'.repeat(512 * 1024));
      await keep(proxy);
    }
    await keep(proxy);
    expect(filesUnder(folder).filter((path) => path.endsWith('.jsonl'))).toHaveLength(2);
    expect((await json('stats', folder)).total.results).toBe(2);
  });
});
