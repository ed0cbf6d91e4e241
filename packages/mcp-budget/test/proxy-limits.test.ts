import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { PUPPET, request, startProxy } from './support/proxy';
import { bodyOf, bytesOf, LOG, range, readRaw, receiptOf, says } from './support/replies';
import { createClient, overStdio, proxied, realServer } from './support/sessions';

const MIB = 1024 * 1024;
const textOfMib = (count: number) => [
  '{"content":[{"type":"text","text":"',
  ['x', count * MIB],
  '!"}]',
];

/** Runs `act` on a proxy, and checks that an earlier ref outlives it. */
async function withEarlierRef(act) {
  const proxy = startProxy();
  const { ref } = receiptOf(await proxy.give(says(LOG)));
  await act(proxy);
  expect(await proxy.give(says('ok'))).toEqual(says('ok'));
  expect(await readRaw(proxy, ref)).toBe(LOG);
}

it('answers a result over 64 MiB with a view and a note', () =>
  withEarlierRef(async ({ call }) => {
    const reply = await call('dump', {}, [...textOfMib(64), '}']);
    expect(reply.isError).toBeUndefined();
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
    expect(receiptOf(reply)).toMatchObject({
      ref: null,
      note: expect.stringContaining('too large'),
    });
  }));

it('answers a result over 192 MiB with a note in both channels, still a success', () =>
  withEarlierRef(async ({ call }) => {
    const reply = await call('dump', {}, [...textOfMib(192), ',"structuredContent":{"a":1}}']);
    expect(reply.isError).toBeUndefined();
    expect(receiptOf(reply)).toMatchObject({ ref: null, note: expect.stringContaining('limit') });
    expect(reply.structuredContent).toEqual({ receipt: receiptOf(reply) });
  }));

it('answers a request over 192 MiB with an error', () =>
  withEarlierRef(async ({ child, send, next }) => {
    child.stdin.write('{"method":"tools/call","params":{"arguments":{"a":"');
    child.stdin.write(Buffer.alloc(192 * MIB, 'x'));
    send('"}},"id":1}');
    expect(JSON.parse(await next())).toMatchObject({
      id: 1,
      error: { message: expect.stringContaining('limit') },
    });
  }));

it('keeps a result within 64 MiB, however long its escapes make the message', async () => {
  const { call } = startProxy(['--memory', '--', ...PUPPET]);
  const escaped = ['\\u0001', 17 * MIB];
  const start = '{"content":[{"type":"text","text":"';
  const say = [start, escaped, '"}],"structuredContent":{"content":"', escaped, '"}}'];
  const receipt = receiptOf(await call('dump', {}, say));
  expect(receipt).toMatchObject({ ref: expect.any(String), bytes: 17 * MIB });
  expect(receipt.structured_ref).toBeUndefined();
});

it('keeps a 57 MB file, which the filesystem server sends twice', async () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-budget-large-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const row = '{"a":"b","c":"d","e":"f","g":"h"}';
  const count = Math.ceil(57e6 / (row.length + 1));
  const path = join(folder, 'rows.json');
  writeFileSync(path, `[${`${row},`.repeat(count - 1)}{"a":"last"}]`);
  const args = proxied([realServer('server-filesystem'), folder]);
  const { client, call } = await overStdio(createClient(), args);
  onTestFinished(() => client.close());

  const { ref, total, unit } = receiptOf(await call('read_text_file', { path }));
  expect([total, unit]).toEqual([count, 'items']);
  expect(bodyOf(await call('expand_result', { ref, offset: -1 }))).toContain('last');
}, 120_000);

it('stops reading from a client that takes no replies, and goes on when it does', async () => {
  const { child, give, send, output } = startProxy(['--memory', '--', ...PUPPET]);
  const { ref } = receiptOf(await give(says(LOG)));
  const call = (id, name, args) => request(id, 'tools/call', { name, arguments: { ref, ...args } });
  child.stdout.pause();
  send(call('endless', 'query_result', { jq: 'last(repeat(1))' }));
  let sent = 0;
  let isTaken = true;
  while (isTaken && sent < 30_000) {
    if (send(call(sent++, 'expand_result', { raw: true }))) continue;
    const drained = once(child.stdin, 'drain').then(() => true);
    isTaken = await Promise.race([drained, sleep(1500, false)]);
  }
  // What it has answered, and what the pipe and its buffers hold.
  expect(sent).toBeLessThan(6000);

  send(request(undefined, 'notifications/cancelled', { requestId: 'endless' }));
  output.stdout = '';
  child.stdout.resume();
  child.stdin.end();
  await once(child, 'close');
  const ids = output.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).id);
  expect(ids.filter((id) => id !== 'endless').sort((a, b) => a - b)).toEqual(range(sent));
});

const NESTED = '['.repeat(100_000) + ']'.repeat(100_000);

it.each([
  ['text', JSON.stringify(says(NESTED)), NESTED],
  ['structured content', `{"content":[],"structuredContent":{"a":${NESTED}}}`, `{"a":${NESTED}}`],
  ['a block', `{"content":[{"a":${NESTED}}]}`, `{"a":${NESTED}}`],
])('reads nesting 100,000 deep in %s back raw', (_, result, stored) =>
  withEarlierRef(async (proxy) => {
    const reply = await proxy.call('deep', {}, [result]);
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
    expect(await readRaw(proxy, receiptOf(reply).ref)).toBe(stored);
  }),
);
