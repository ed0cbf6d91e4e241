import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { PUPPET, request, startProxy } from './support/proxy';
import { bodyOf, receiptOf, says } from './support/replies';
import { pathOf } from './support/sessions';

const MIB = 1024 * 1024;
/** Node gives a process in such a container a heap of this size. */
const env = {
  NODE_OPTIONS: `--max-old-space-size=256 --require ${JSON.stringify(pathOf('./small-container.cjs'))}`,
};

/** What the puppet says for a text of `head` and then `line` over and over. */
const textOf = (head: string, line: string, bytes: number) => [
  `{"content":[{"type":"text","text":"${JSON.stringify(head).slice(1, -1)}`,
  [JSON.stringify(line).slice(1, -1), Math.floor(bytes / line.length)],
  '"}]}',
];
const blocksOf = (count: number) => {
  const block = JSON.stringify({ type: 'text', text: '{"id":12345,"name":"a row"}' });
  return ['{"content":[', [`${block},`, count - 1], `${block}]}`];
};
const yaml = (bytes: number) => textOf('', '- id: 12\n  name: n12\n  ok: true\n', bytes);
const csv = (bytes: number) => textOf('id,name,amount\n', '12345,a customer,10.25\n', bytes);

/** Runs `act` on a proxy, which then has to be alive and to have stayed within its memory. */
async function inSmallProxy(act) {
  const proxy = startProxy(['--', ...PUPPET], env);
  await act(proxy);
  expect(await proxy.give(says('ok'))).toEqual(says('ok'));
  proxy.child.stdin.end();
  const { stderr } = await proxy.ended;
  const peaks = stderr.match(/(?<=peak KiB: )\d+/g).map(Number);
  // The puppet's comes first.
  expect(peaks).toHaveLength(2);
  expect(peaks[1] * 1024).toBeLessThan(512 * MIB);
}

describe('with 512 MiB, the proxy', () => {
  it('parses 2 MB of YAML, and reads 20 MB as lines', () =>
    inSmallProxy(async ({ call }) => {
      expect(receiptOf(await call('dump', {}, yaml(2e6)))).toMatchObject({ format: 'yaml' });
      const { ref, unit, total, note } = receiptOf(await call('dump', {}, yaml(20e6)));
      expect([unit, note]).toEqual(['lines', expect.stringContaining('too large to parse')]);
      expect(bodyOf(await call('query_result', { ref, jq: 'length' }))).toBe(`${total}`);
    }));

  it('keeps two tables of 30 MB that come at once, as lines', () =>
    inSmallProxy(async ({ send, next }) => {
      for (const id of [1, 2]) {
        const say = [`{"jsonrpc":"2.0","id":${id},"result":`, ...csv(30e6), '}\n'];
        send(request(id, 'tools/call', { name: 'dump', arguments: {}, say }));
      }
      for (const line of [await next(), await next()]) {
        expect(receiptOf(JSON.parse(line).result)).toMatchObject({
          ref: expect.any(String),
          unit: 'lines',
          note: expect.stringContaining('too large to parse'),
        });
      }
    }));

  it('keeps 734,000 blocks', () =>
    inSmallProxy(async ({ call }) => {
      const { ref } = receiptOf(await call('dump', {}, blocksOf(734_000)));
      expect(bodyOf(await call('query_result', { ref, jq: 'length' }))).toBe('734000');
    }));

  it('says that it cannot hold 1,400,000 blocks', () =>
    inSmallProxy(async ({ call }) => {
      expect(receiptOf(await call('dump', {}, blocksOf(1_400_000)))).toMatchObject({
        ref: null,
        note: expect.stringContaining('too many parts'),
      });
    }));

  it('stops a query that builds or prints too much', () =>
    inSmallProxy(async ({ call }) => {
      const { ref } = receiptOf(await call('dump', {}, csv(50_000)));
      const answerTo = async (jq) => JSON.stringify(await call('query_result', { ref, jq }));
      expect(await answerTo('[range(10; 60) | tostring * 1e6] | length')).toContain(
        'out of memory',
      );
      expect(await answerTo('range(20) | "x" * 1e6')).toContain('over 16 MiB');
    }));
});

it('with 512 MiB, a store keeps 64 MiB and no result over 32, unless it is told to', () => {
  const script = `
    import { Entry } from '@x/budget-core';
    import { createResultStore } from '@x/result-store';
    const keptOf = (options, sizes) => {
      const store = createResultStore(options);
      try {
        for (const size of sizes) store.saveEntry(new Entry('text', Buffer.alloc(size * 1e6)));
        return store.size;
      } catch (error) {
        return error.code;
      }
    };
    console.log(JSON.stringify([
      keptOf({}, [30, 30, 30]),
      keptOf({ maxTotalBytes: 1e8 }, [30, 30, 30]),
      keptOf({ maxBytes: 1e8 }, [30, 30, 30]),
      keptOf({}, [40]),
      keptOf({ maxResultBytes: 1e8 }, [70]),
    ]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: pathOf('.'),
    env: { ...process.env, ...env },
    stdio: 'pipe',
  });
  expect(JSON.parse(String(output))).toEqual([2, 3, 3, 'RESULT_TOO_LARGE', 1]);
});
