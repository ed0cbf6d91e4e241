import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { freePort } from '@x/testing/redis';
import { describe, expect, it } from 'vitest';
import {
  evidenceOf,
  keyIn,
  MAIN,
  makeFolder,
  overHttp,
  PROJECT,
  PROJECT_EVIDENCE,
  REVISIONS,
  rowsFor,
  startHttp,
  WALRUS_REPORT,
} from './app';

const run = (args) =>
  spawnSync(process.execPath, [MAIN, ...args], { input: '', encoding: 'utf8', timeout: 20_000 });

describe('the command', () => {
  it.each([
    [[], /--root is required/],
    [['--root', 'no-such-folder'], /no such file/],
    [['--root', 'package.json'], /not a directory/],
    [['--root', '.', '--port', '1'], /Unknown option/],
    [['--root', '.', '--http', 'abc'], /--http needs a port/],
    [['--root', '.', '--http', ''], /--http needs a port/],
    [['--root', '.', '--http', '70000'], /port/],
    [['--root', '.', '--redis', ''], /--redis needs a URL/],
    [['--root', '.', '--redis', 'nonsense'], /Invalid URL/],
  ])('refuses %j, with its usage and no stack', (args, message) => {
    const { status, stdout, stderr } = run(args);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(/\nUsage: .*\n$/);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it('says so when its port is taken', async () => {
    const root = makeFolder();
    const { port } = new URL((await startHttp(root)).url);
    const { status, stderr } = run(['--root', root, '--http', port]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('already in use')]);
  });

  it('ends with its input, even while it is trying to reach Redis', async () => {
    const url = `redis://127.0.0.1:${await freePort()}`;
    const { status, stderr } = run(['--root', makeFolder(), '--redis', url]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('ECONNREFUSED')]);
  });
});

describe('--http', () => {
  it.each(REVISIONS)('keeps refs, keys and cursors between %s requests', async (revision) => {
    const app = await overHttp((await startHttp(makeFolder(PROJECT))).url, revision);
    expect(await app.listFiles()).toEqual(rowsFor(PROJECT));
    expect(evidenceOf(await app.follow(app.call('gather_evidence')))).toEqual(PROJECT_EVIDENCE);
    const summary = await app.call('ask_subagent', { question: 'walrus' });
    expect(await app.readRaw(keyIn(summary))).toBe(WALRUS_REPORT);
  });

  it('serves only /mcp, and only under a local host name and origin', async () => {
    const { url } = await startHttp(makeFolder());
    const statusOf = async (target, extra) => {
      const accept = 'application/json, text/event-stream';
      const headers = { accept, 'content-type': 'application/json', ...extra };
      const sent = request(target, { method: 'POST', headers });
      const [response] = await once(
        sent.end('{"jsonrpc":"2.0","id":1,"method":"ping"}'),
        'response',
      );
      return response.resume().statusCode;
    };
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(url, { host: 'other.example' })).toBe(403);
    expect(await statusOf(url, { origin: 'http://other.example' })).toBe(403);
    expect(await statusOf(`${url}/more`)).toBe(404);
  });
});
