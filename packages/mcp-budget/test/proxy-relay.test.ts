import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it } from 'vitest';
import { request, response, startProxy } from './support/proxy';
import { bytesOf, LOG, readRaw, receiptOf, says } from './support/replies';

const ID = '9007199254740993';
const NUMBERS = `{"id":${ID},"price":1.10,"big":1e400}`;
const callSaying = (id, say) => request(id, 'tools/call', { name: 'give', say });

describe('verbatim', () => {
  it.each([
    `{ "id" : ${ID}, "method":"mirror","params":{"a":1.10,"b":"\\u00e9"} }`,
    '{"id":1,"method":"mirror"}\r',
    '\ufeff{"id":1,"method":"mirror"}',
    'not JSON',
    '',
  ])("the server gets the client's line %j", async (line) => {
    const { send, next } = startProxy();
    send(line);
    expect(JSON.parse(await next()).result.line).toBe(line);
  });

  it.each([
    ['a small tool result', 'tools/call', `{ "id":1, "result":{"content":[],"n":${NUMBERS}} }\n`],
    ['a line with CRLF', 'tools/call', '{"id":1,"result":{"content":[]}}\r\n'],
    ['a large resource', 'resources/read', response(1, { contents: [{ text: LOG }] })],
    ['a large result of another method that has content', 'x/export', response(1, says(LOG))],
    ["a server's request with a pending id", 'tools/call', `${request(1, 'x/ask', says(LOG))}\n`],
    ['an error for the tool list', 'tools/list', '{"id":1,"error":{"code":-1,"message":"no"}}\n'],
  ])('the client gets %s', async (_, method, line) => {
    const { send, next } = startProxy();
    send(request(1, method, { say: [line] }));
    expect(await next()).toBe(line);
  });
});

describe('a rewritten message', () => {
  it('keeps a 64-bit id, and the digits in _meta and in what is stored', async () => {
    const proxy = startProxy();
    const rows = `{"rows":[${Array(500).fill(NUMBERS)}]}`;
    const result = `{"content":[],"structuredContent":${rows},"_meta":${NUMBERS}}`;
    proxy.send(callSaying('ID', [`{"id":${ID},"result":${result}}\n`]).replace('"ID"', ID));
    const line = await proxy.next();
    expect(line).toContain(`"id":${ID},"result"`);
    expect(line).toContain(`"_meta":${NUMBERS}`);
    expect(await readRaw(proxy, receiptOf(JSON.parse(line).result).ref)).toBe(rows);
  });

  it('keeps the digits in a tool list', async () => {
    const { send, next } = startProxy();
    const schema = `{"type":"object","default":${NUMBERS}}`;
    const tools = `[{"name":"a","inputSchema":${schema},"outputSchema":${schema}}]`;
    send(request(1, 'tools/list', { say: [`{"id":1,"result":{"tools":${tools}}}\n`] }));
    const line = await next();
    expect(line.split(NUMBERS)).toHaveLength(3);
    expect(JSON.parse(line).result.tools).toHaveLength(4);
  });

  it('is matched to the id 1.0 when the server answers 1', async () => {
    const { send, next } = startProxy();
    send(callSaying('ID', [response(1, says(LOG))]).replace('"ID"', '1.0'));
    expect(receiptOf(JSON.parse(await next()).result).kind).toBe('give');
  });

  it('can come with a BOM and CRLF', async () => {
    const { send, next } = startProxy();
    send(`${callSaying(1, ['\ufeff', response(1, says(LOG)).replace(/\n$/, '\r\n')])}\r`);
    expect(receiptOf(JSON.parse(await next()).result).total).toBe(5000);
  });

  it('keeps the code of an error, and small data, and stores large data', async () => {
    const proxy = startProxy();
    const fail = async (error) =>
      (await proxy.ask('tools/call', { name: 'a' }, [JSON.stringify(error)], 'error')).error;
    expect(await fail({ code: -7, message: LOG, data: { a: 1 } })).toMatchObject({
      code: -7,
      data: { a: 1 },
    });
    const error = await fail({ code: -7, message: 'Failed', data: { log: LOG } });
    expect(sizeOf(error)).toBeLessThanOrEqual(8000);
    const { structured_ref } = receiptOf(says(error.message));
    expect(JSON.parse(await readRaw(proxy, structured_ref))).toEqual({ log: LOG });
  });
});

describe('a batch', () => {
  it('has its large results bounded, and its other members left as spelled', async () => {
    const { send, next } = startProxy();
    const other = `{ "id":2, "result":${NUMBERS} }`;
    send(
      `[${callSaying(1, [`[${response(1, says(LOG)).trim()},${other}]\n`])},${request(2, 'ping')}]`,
    );
    const line = await next();
    expect(bytesOf(JSON.parse(line)[0].result)).toBeLessThanOrEqual(8000);
    expect(line).toContain(other);
  });

  async function withRead() {
    const proxy = startProxy();
    const { ref } = receiptOf(await proxy.give(says(LOG)));
    const read = request(1, 'tools/call', { name: 'expand_result', arguments: { ref, limit: 2 } });
    return { ...proxy, read: read.replace('"limit":2', '"limit":2.0') };
  }

  it('has its reading calls answered and the rest forwarded, in one reply', async () => {
    const { send, next, read } = await withRead();
    const rest = `${request(2, 'mirror')},${callSaying(3, [response(3, says(LOG))])}`;
    send(`[${read},${rest}]`);
    const replies = JSON.parse(await next());
    expect(replies.map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(receiptOf(replies[0].result).shown).toBe(2);
    expect(replies[1].result.line).toBe(`[${rest}]`);
    expect(receiptOf(replies[2].result).total).toBe(5000);
  });

  it('of reading calls and notifications is answered as a batch', async () => {
    const { send, next, read } = await withRead();
    send(`[${read},${request(undefined, 'notifications/x')}]`);
    expect(JSON.parse(await next()).map(({ id }) => id)).toEqual([1]);
  });

  it('is answered without a member that was cancelled', async () => {
    const { send, next, read } = await withRead();
    send(`[${read},${callSaying(2, [])}]`);
    send(request(undefined, 'notifications/cancelled', { requestId: 2 }));
    expect(JSON.parse(await next()).map(({ id }) => id)).toEqual([1]);
  });
});

describe('the connection survives', () => {
  it('stray and blank lines, which stay off stdout', async () => {
    const { send, child, ended } = startProxy();
    send(request(1, 'ping', { say: ['Listening…\n', '\n', '\r\n', '42\n', response(1, {})] }));
    child.stdin.end();
    expect(await ended).toEqual({
      code: 0,
      stdout: response(1, {}),
      stderr: expect.stringContaining('Listening…'),
    });
  });

  it('a damaged result, which becomes an error and is not logged', async () => {
    const { ask, give, child, ended } = startProxy();
    const reply = await ask('tools/call', { name: 'a' }, ['{"structuredContent":{"hunter2":NaN}}']);
    expect(reply.error.message).toContain('not valid JSON');
    expect(await give(says('ok'))).toEqual(says('ok'));
    child.stdin.end();
    expect((await ended).stderr).not.toContain('hunter2');
  });

  it('a tool name that is not a string', async () => {
    const { give, ask } = startProxy();
    const name = { toString: 1 };
    expect(await give(says('ok'), name)).toEqual(says('ok'));
    const list = JSON.stringify({ tools: [{ name, outputSchema: {} }] });
    expect((await ask('tools/list', {}, [list])).result.tools).toHaveLength(4);
  });
});
