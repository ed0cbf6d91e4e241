import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { newFolder } from '@x/testing/folder';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../src/proxy/server-process';
import { isRunning, request, response, startProxy } from './support/proxy';
import { range } from './support/replies';

const PATIENCE = { timeout: 30_000, interval: 100 };
/** Makes the proxy's stdin and stdout real pipes, as Python and shells do. Node gives sockets. */
const THROUGH_PIPES = ['sh', '-c', 'cat | "$@" | head -n 1', 'sh'];

/** A proxy in front of a script that never leaves by itself. `then` runs after it has said its id. */
async function proxyFor(then: string, launcher = []) {
  const script = `const fs = require('fs');
    const say = (method, params) => console.log(JSON.stringify({ jsonrpc: '2.0', method, params }));
    fs.writeSync(1, JSON.stringify({ method: 'pids', params: [process.pid, process.ppid] }) + '\\n');
    setInterval(() => {}, 1000);
    ${then}`;
  const proxy = startProxy(['--', process.execPath, '-e', script], {}, launcher);
  proxy.child.stdin.on('error', () => {});
  const pids = JSON.parse(await proxy.next()).params;
  const running = () => pids.filter(isRunning);
  onTestFinished(() => {
    for (const pid of running()) process.kill(pid, 'SIGKILL');
  });
  return { ...proxy, expectEnded: () => expect.poll(running, PATIENCE).toEqual([]) };
}

const largeRequest = (id: number) => request(id, 'tools/call', { text: 'x'.repeat(600_000) });

describe('the proxy and its server end', () => {
  it.each([
    ['still runs', "console.error('full')"],
    ['has exited', "process.stdout.write('', () => (console.error('full'), process.exit()))"],
  ])('on SIGTERM while the client is not reading, and the server %s', async (_, then) => {
    const { child, send, output, expectEnded } = await proxyFor(
      `process.stdin.once('data', () => { say('log', ['x'.repeat(5e6)]); ${then} });`,
    );
    child.stdout.pause();
    send('go');
    await expect
      .poll(() => output.stderr + child.stdout.readableLength, PATIENCE)
      .toMatch(/full\n[1-9]/);
    child.kill('SIGTERM');
    await expectEnded();
  });

  it('when a client leaves with large requests that a frozen server has not read', async () => {
    const { child, send, expectEnded } = await proxyFor('');
    for (const id of [1, 2]) send(largeRequest(id));
    child.stdout.destroy();
    child.stdin.end();
    await expectEnded();
  });

  it('also with more of them than the proxy holds, on pipes', async () => {
    const { send, expectEnded } = await proxyFor('', THROUGH_PIPES);
    for (const id of range(30)) send(largeRequest(id));
    await expectEnded();
  });

  it('when the server closes its stdout and lives, while a response is owed', async () => {
    const { send, ended, expectEnded } = await proxyFor(
      "process.stdin.once('data', () => fs.closeSync(1));",
    );
    send(request(1, 'ping'));
    await ended;
    await expectEnded();
  });

  it('when the server closes its stdin and lives, after an error for the lost request', async () => {
    const { next, ask, expectEnded } = await proxyFor("fs.closeSync(0); say('closed');");
    await next();
    expect((await ask('ping', {})).error.message).toContain('no more requests');
    await expectEnded();
  });
});

describe('a log line on stdout', () => {
  it.each([
    '{"level":30,"id":4,"msg":"working"}',
    '{"level":30,"id":4,"result":{"rows":3}}',
    '{"level":30,"id":4,"method":"tools/call"}',
    '{"id":4,"error":"slow"}',
    '[{"id":4}]',
  ])('%s goes to stderr, and is not taken for the response', async (line) => {
    const { send, next, output } = startProxy();
    const result = { content: [{ type: 'text', text: 'x'.repeat(749_000) }] };
    send(request(4, 'tools/call', { name: 'a', say: [`${line}\n`, response(4, result)] }));
    expect(await next()).toMatch(/^\{"jsonrpc":"2.0","id":4,"result":.{1,8000}\n$/);
    await expect.poll(() => output.stderr, PATIENCE).toContain(line);
  });

  it('that quotes a message fails no request, and is logged only by its size', async () => {
    const { send, child, ended } = startProxy();
    const line = `{"id":4,"sent":${response(4, { password: 'hunter2' }).trim()}}\n`;
    send(request(4, 'ping', { say: [line, response(4, {})] }));
    child.stdin.end();
    const { stdout, stderr } = await ended;
    expect(stdout).toBe(response(4, {}));
    expect(stderr).toBe(
      `mcp-budget: server wrote ${line.length} bytes to stdout that are not a message.\n`,
    );
  });
});

describe('stderr', () => {
  it('that the host never reads stops neither side, and its surplus is dropped', async () => {
    const { child, ask, ended } = await proxyFor(`
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        console.log('x'.repeat(20_000));
        fs.writeSync(2, 'called\\n');
        console.log(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(line).id, result: {} }));
      }).on('close', () => process.exit());`);
    child.stderr.pause();
    for (const _ of range(500)) expect((await ask('ping', {})).result).toEqual({});
    child.stderr.resume();
    child.stdin.end();
    expect((await ended).stderr.length).toBeLessThan(3e6);
  });

  it('of the server reaches a host that reads it whole, however large a burst', async () => {
    const { ended } = await proxyFor(
      "process.stderr.write('x'.repeat(8e6), () => process.exit());",
    );
    expect((await ended).stderr).toHaveLength(8e6);
  });
});

// Node and the library both go by `process.platform`, so a script can stand in for `taskkill`.
it.skipIf(process.platform === 'win32')(
  'on Windows, taskkill is asked to end the tree, and never once the server has exited',
  async () => {
    const folder = newFolder();
    const calls = join(folder, 'calls');
    const script = `#!/bin/sh\necho "$@" >> '${calls}'\nkill "$2"\n`;
    writeFileSync(join(folder, 'taskkill'), script, { mode: 0o755 });
    vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
    vi.stubEnv('comspec', '/bin/sh');
    const { platform } = process;
    Object.defineProperty(process, 'platform', { value: 'win32' });
    onTestFinished(() => {
      Object.defineProperty(process, 'platform', { value: platform });
      vi.unstubAllEnvs();
    });

    const start = () =>
      startServer(process.execPath, ['-p', 'process.stdin.resume(); process.pid + ""']);
    const exited = await start();
    exited.stdin.end();
    await exited.ended;
    exited.signal('SIGTERM');

    const running = await start();
    const [pid] = await once(running.stdout, 'data');
    running.signal('SIGTERM');
    await running.ended;
    expect(readFileSync(calls, 'utf8')).toBe(`/pid ${Number(pid)} /T /F\n`);
  },
);
