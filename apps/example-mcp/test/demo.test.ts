import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAIN, makeFolder, PROJECT, range, rowsFor } from './app';

const DEMO = MAIN.replace(/main\.js$/, 'demo.js');

function tour(folder) {
  const args = ['-c', 'ulimit -n 256 && exec "$@"', 'sh', process.execPath, DEMO, folder];
  return spawnSync('sh', args, { encoding: 'utf8', timeout: 55_000 });
}
const figuresIn = (text, pattern) =>
  [...text.matchAll(pattern)].map(([, figure]) => Number(figure.replaceAll(',', '')));

describe('the demo', () => {
  it.each([
    ['an empty folder', {}],
    ['a project', PROJECT],
    ['odd names', { 'README/"README" é\n.md': 'a', 'readme.txt': 'bb' }],
    [
      'more folders than it has file handles',
      Object.fromEntries(range(600).map((i) => [`${i}/.gitignore`, '*.log'])),
    ],
  ])('answers both questions and reads everything back from %s', (_, files) => {
    const { status, stdout, stderr } = tour(makeFolder(files));
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.match(/^ {2}Right,/gm)).toHaveLength(2);
    expect(stdout.match(/ matched$/gm)).toHaveLength(3);
    expect(stdout).toContain('"mcpServers"');
  });

  it('begins with a query and a search, and counts the view, the call and the reply', () => {
    const { stdout } = tour(makeFolder(PROJECT));
    expect(stdout).toMatch(
      /> query_result.*"path":"README\.md".*> search_result.*Nothing is lost/s,
    );

    const [result] = figuresIn(stdout, /is ([\d,]+) bytes of JSON/g);
    const [view] = figuresIn(stdout, /a ref, in ([\d,]+) bytes/g);
    const exchanges = [...stdout.matchAll(/^ {2}> \w+ (.*)\n((?: {2}< .*\n)+)/gm)].map(
      ([, call, reply]) => Buffer.byteLength(call + reply.replace(/^ {2}< /gm, '').trimEnd()),
    );
    const spent = figuresIn(stdout, /it took ([\d,]+) bytes, [\d.]+% of the result/g);
    expect(result).toBe(JSON.stringify(rowsFor(PROJECT)).length);
    expect(spent).toEqual(exchanges.map((bytes) => view + bytes));
    expect(Math.max(...spent)).toBeLessThan(result / 5);
  });

  it('shows every row of a short list of wide records', () => {
    const files = Object.fromEntries(range(30).map((i) => [`note ${i}.txt`, 'a'.repeat(i * 10)]));
    const { stdout } = tour(makeFolder(files));
    expect(stdout.match(/^ {2}\| \["note \d+\.txt",/gm)).toHaveLength(24);
  });

  it('admits that a short list is cheaper to send whole', () => {
    const { stdout } = tour(makeFolder({ 'a.txt': 'a' }));
    expect(stdout.match(/more than the result/g)).toHaveLength(2);
    expect(stdout).not.toContain('% of the result');
  });

  it('refuses what is not a folder, without a stack', () => {
    const missing = join(makeFolder(), 'missing');
    const { status, stderr } = tour(missing);
    expect({ status, stderr }).toEqual({ status: 1, stderr: `${missing} is not a folder.\n` });
  });
});
