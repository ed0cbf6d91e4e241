import { expect, it } from 'vitest';
import { startProxy } from './support/proxy';
import { bytesOf, LOG, readRaw, receiptOf, says } from './support/replies';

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

it('answers a result over 128 MiB with a note in both channels, still a success', () =>
  withEarlierRef(async ({ call }) => {
    const reply = await call('dump', {}, [...textOfMib(128), ',"structuredContent":{"a":1}}']);
    expect(reply.isError).toBeUndefined();
    expect(receiptOf(reply)).toMatchObject({ ref: null, note: expect.stringContaining('limit') });
    expect(reply.structuredContent).toEqual({ receipt: receiptOf(reply) });
  }));

it('answers a request over 128 MiB with an error', () =>
  withEarlierRef(async ({ child, send, next }) => {
    child.stdin.write('{"method":"tools/call","params":{"arguments":{"a":"');
    child.stdin.write(Buffer.alloc(128 * MIB, 'x'));
    send('"}},"id":1}');
    expect(JSON.parse(await next())).toMatchObject({
      id: 1,
      error: { message: expect.stringContaining('limit') },
    });
  }));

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
