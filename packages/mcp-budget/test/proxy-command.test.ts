import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../package.json';
import { isRunning, PUPPET, request, startProxy } from './support/proxy';
import { bytesOf, LOG, readRaw, receiptOf, says } from './support/replies';
import { pathOf } from './support/sessions';

const runScript = (script: string, args = [], env = {}) =>
  startProxy(['--', process.execPath, '-e', script, '--', ...args], env);

describe('flags', () => {
  it('--help and --version print and exit', async () => {
    expect(await startProxy(['--version']).ended).toEqual({
      code: 0,
      stdout: `${version}\n`,
      stderr: '',
    });
    expect(await startProxy(['--help']).ended).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Usage/),
    });
  });

  it.each([
    [[], "server's command"],
    [['tools', 'node'], 'mcp-budget tools --help'],
    [['--max-bytes', 'many', '--', 'node'], '--max-bytes'],
    [['--prefix', 'a b', '--', 'node'], '--prefix'],
    [['--nope', '--', 'node'], '--nope'],
  ])('%j is a usage error that mentions %s', async (args, hint) => {
    expect(await startProxy(args).ended).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(hint),
    });
  });

  it('set the budget, secret and skipped tools, the prefix, and a log without content', async () => {
    const flags = '--max-bytes 2000 --secret a --secret log* --skip raw --prefix my_ --verbose';
    const proxy = startProxy([...flags.split(' '), '--', ...PUPPET]);
    const { ref } = receiptOf(await proxy.give(says(LOG)));
    expect(await readRaw(proxy, ref, 2000, 'my_')).toBe(LOG);
    const secret = await proxy.give(says(LOG), 'login');
    expect(receiptOf(secret).ref).toBeNull();
    expect(bytesOf(secret)).toBeLessThanOrEqual(2000);
    expect(await proxy.give(says(LOG), 'raw')).toEqual(says(LOG));

    proxy.child.stdin.end();
    const { stderr } = await proxy.ended;
    expect(stderr).toContain('"type":"stored"');
    expect(stderr).not.toMatch(/line \d|res_/);
  });
});

describe('the server', () => {
  it('can be given without --, and keeps flags that are ours too', async () => {
    const server = [
      process.execPath,
      '-p',
      'process.argv.slice(1).join()',
      '--',
      '--help',
      '--verbose',
    ];
    const { code, stderr } = await startProxy(['--prefix', 'my_', ...server]).ended;
    expect([code, stderr]).toEqual([0, 'mcp-budget: server wrote to stdout: --help,--verbose\n']);
  });

  it('gets the environment and its arguments, and gives its stderr and exit code', async () => {
    const script =
      'console.error(process.env.GREETING, process.argv.slice(1)); process.exitCode = 7';
    const { ended } = runScript(script, ['--help', 'a b'], { GREETING: 'hello', FORCE_COLOR: '0' });
    expect(await ended).toEqual({ code: 7, stdout: '', stderr: "hello [ '--help', 'a b' ]\n" });
  });

  it.each([
    ['no-such-command-here', 127, 'command not found'],
    [pathOf('../../package.json'), 126, 'permission denied'],
  ])('that cannot start has its cause named (%#)', async (command, code, cause) => {
    const stderr = `mcp-budget: cannot start ${command}: ${cause}\n`;
    expect(await startProxy(['--', command]).ended).toEqual({ code, stdout: '', stderr });
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('gets %s', async (signal) => {
    const proxy = runScript(
      `process.on('${signal}', () => process.exit(42)).stdin.resume(); console.log('{"method":"ready"}')`,
    );
    await proxy.next();
    proxy.child.kill(signal);
    expect((await proxy.ended).code).toBe(42);
  });

  it('that dies of a signal gives the code that a shell would', async () => {
    expect((await runScript("process.kill(process.pid, 'SIGKILL')").ended).code).toBe(137);
  });

  it('has its last result delivered, although neither side ends its line', async () => {
    const { child, ended } = startProxy();
    child.stdin.end(
      request(1, 'tools/call', { name: 'a', say: [JSON.stringify({ id: 1, result: says(LOG) })] }),
    );
    expect(receiptOf(JSON.parse((await ended).stdout).result).total).toBe(5000);
  });

  it('that exits has all of its output delivered to a client that is slow to read', async () => {
    const { child, ended } = runScript(`
      const write = (data) => console.log(JSON.stringify({ method: 'log', params: { data } }));
      write('x'.repeat(2e6));
      for (let i = 1; i <= 4; i++) setTimeout(write, 200 * i, 'y'.repeat(40_000));`);
    child.stdout.pause();
    // Longer than the proxy waits for the output of a server that has exited.
    await sleep(6500);
    child.stdout.resume();
    expect((await ended).stdout.trim().split('\n')).toHaveLength(5);
  }, 20_000);

  it('that exits is not waited for to list its tools', async () => {
    const { send, ended } = runScript(`
      process.stdin.once('data', () => {
        console.log(JSON.stringify({ id: 1, result: { content: [{ type: 'text', text: 'x'.repeat(1e5) }] } }));
        process.stdin.once('data', () => process.exit());
      });`);
    send(request(1, 'tools/call', { name: 'a' }));
    const { stdout, stderr } = await ended;
    expect(receiptOf(JSON.parse(stdout).result).bytes).toBe(1e5);
    expect(stderr).toBe('');
  });
});

describe('no process is left', () => {
  const STUBBORN = "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000);";
  const WITH_GRANDCHILD = `${STUBBORN}
    process.stdin.on('data', () => process.exit(3));
    const script = ${JSON.stringify(`${STUBBORN} console.log('ready')`)};
    const child = require('child_process').spawn(process.execPath, ['-e', script]);
    child.stdout.once('data', () => console.log(JSON.stringify({ method: 'pids', params: [process.pid, child.pid] })));`;

  it.each([
    ['the client closes stdin', (child) => child.stdin.end()],
    ['the proxy is killed', (child) => child.kill('SIGKILL')],
    ['the server exits', (child) => child.stdin.write('\n')],
  ])('of a server and its child that ignore EOF and SIGTERM when %s', async (_, end) => {
    const { child, next } = runScript(WITH_GRANDCHILD);
    const { params: pids } = JSON.parse(await next());
    onTestFinished(() => {
      for (const pid of pids.filter(isRunning)) process.kill(pid, 'SIGKILL');
    });
    expect(pids.filter(isRunning)).toHaveLength(2);
    end(child);
    const left = () => [child.pid, ...pids].filter(isRunning);
    await expect.poll(left, { timeout: 30_000, interval: 200 }).toEqual([]);
  });
});
