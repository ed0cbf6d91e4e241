import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createResultStore } from '@x/result-store';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { withBudget } from '../src';
import { request, startProxy } from './support/proxy';
import { LOG, range, receiptOf, says, textOf } from './support/replies';
import {
  CLI,
  createClient,
  givingServer,
  inMemory,
  overStdio,
  realServer,
  tool,
} from './support/sessions';

const UNKNOWN = `res_${'a'.repeat(22)}`;
const list = () => ({ tools: [tool('give'), tool('take', { description: 'Takes.' })] });
const options = { acceptRefs: ['ta?e'], exemptTools: ['take'] };

describe.each([
  ['server', () => inMemory(withBudget(givingServer(list), options))],
  ['client', () => inMemory(givingServer(list), withBudget(createClient(), options))],
])('acceptRefs on a %s', (_, connect) => {
  it('gives the stored text to the named tools, at any depth, and says so', async () => {
    const { tools, call, give } = await connect();
    expect(tools[1].description).toMatch(/^Takes\.\n.*exactly a ref/);
    expect(tools[0].description).toBeUndefined();
    const { ref } = receiptOf(await give(says(LOG)));
    expect(textOf(await call('take', { result: says(ref) }))).toBe(LOG);
    expect(textOf(await call('take', { result: says(`see ${ref}`) }))).toBe(`see ${ref}`);
    expect(textOf(await give(says(ref)))).toBe(ref);
  });

  it.each([
    ['map(del(.password)) | .[:2]', '[{"id":0},{"id":1}]\n'],
    ['.[] | select(.id < 0)', ''],
  ])('gives only the output of %s for the ref in its reply', async (jq, output) => {
    const { call, give } = await connect();
    const users = range(2000).map((id) => ({ id, password: 'hunter2' }));
    const { ref } = receiptOf(await give(says(JSON.stringify(users))));
    const receipt = receiptOf(await call('query_result', { ref, jq }));
    expect(receipt.source_ref).toBe(ref);
    expect(textOf(await call('take', { result: says(receipt.ref) }))).toBe(output);
  });

  it('does not call the tool with an unknown ref', async () => {
    const result = await (await connect()).call('take', { result: says(UNKNOWN) });
    expect(result.isError).toBe(true);
    expect(textOf(result)).toMatch(/unknown or has expired\. The tool was not called/);
  });

  it('refuses refs that stand for too much together', async () => {
    const { call, give } = await connect();
    const { ref } = receiptOf(await give(says(LOG)));
    const result = await call('take', { result: says('x'), all: range(2000).map(() => ref) });
    expect(textOf(result)).toMatch(/bytes together/);
  });
});

describe('--accept-refs', () => {
  /** A server that answers the tool `log` with the log, and any other with the line that it got. */
  const ECHO = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, params } = JSON.parse(line);
    const text = params.name === 'log' ? 'x\\n'.repeat(9000) : line;
    if (id) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { content: [{ type: 'text', text }] } }));
  })`;
  const start = async () => {
    const proxy = startProxy(['--accept-refs=echo', '--skip=echo', process.execPath, '-e', ECHO]);
    return { ...proxy, ref: receiptOf(await proxy.call('log', {})).ref };
  };
  const echo = (id, data) => request(id, 'tools/call', { name: 'echo', arguments: { data } });

  it('keeps the digits of the other arguments, also when the client has already closed', async () => {
    const { send, next, child, ref } = await start();
    send(echo(1, ref).replace('"data"', '"n":9007199254740993,"price":1.10,"data"'));
    child.stdin.end();
    expect(textOf(JSON.parse(await next()).result)).toContain(
      `{"n":9007199254740993,"price":1.10,"data":"${'x\\n'.repeat(9000)}"}`,
    );
  });

  it('answers a batch as one', async () => {
    const { send, next, ref } = await start();
    send(`[${echo(1, ref)},${echo(2, UNKNOWN)}]`);
    const answers = JSON.parse(await next()).sort((a, b) => a.id - b.id);
    expect(answers.map(({ result }) => result.isError)).toEqual([undefined, true]);
  });

  it('does not call a tool whose call was cancelled while the ref was read', async () => {
    const { send, output, ref } = await start();
    const cancel = request(undefined, 'notifications/cancelled', { requestId: 1 });
    send([echo(1, ref), cancel, echo(2, ref)].join('\n'));
    await vi.waitFor(() => expect(output.stdout).toContain('"id":2,'));
    expect(output.stdout).not.toContain('"id":1,');
  });

  it('turns 5 MB of JSON into a CSV file in three calls, without the rows being shown', async () => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'refs-')));
    const rows = range(60_000).map((id) => ({
      id,
      name: `Zoë "${id}", of somewhere far away`,
      paid: id % 3,
      note: 'no remarks',
    }));
    const json = JSON.stringify(rows);
    expect(json.length).toBeGreaterThan(5e6);
    writeFileSync(join(folder, 'in.json'), json);
    const server = [process.execPath, realServer('server-filesystem'), folder];
    const { client, call } = await overStdio(createClient(), [
      CLI,
      '--accept-refs',
      'write_file',
      ...server,
    ]);
    onTestFinished(() => client.close().then(() => rmSync(folder, { recursive: true })));

    const view = await call('read_text_file', { path: join(folder, 'in.json') });
    const jq = '["id", "name"], (.[] | [.id, .name]) | @csv';
    const csv = await call('query_result', { ref: receiptOf(view).ref, jq });
    const path = join(folder, 'out.csv');
    const written = await call('write_file', { path, content: receiptOf(csv).ref });

    const lines = rows.map(({ id, name }) => `${id},"${name.replaceAll('"', '""')}"`);
    expect(readFileSync(path, 'utf8').trimEnd()).toBe(['"id","name"', ...lines].join('\n'));
    expect([view, csv, written].map(textOf).join('').length).toBeLessThan(2500);
  });
});

it("finds a ref in the server's own store while the first store is down", async () => {
  const own = createResultStore();
  const rows = range(5000).map((id) => ({ id }));
  const { ref } = own.storeResult('rows', rows);
  const onError = vi.fn();
  const store = { scope: () => ({ openEntry: () => Promise.reject(new Error('Down.')) }) };
  const settings = { ...options, store, ownStores: () => [own], onError };
  const { call } = await inMemory(withBudget(givingServer(list), settings));
  expect(JSON.parse(textOf(await call('take', { result: says(ref) })))).toEqual(rows);
  expect(onError).toHaveBeenCalledOnce();
});
