import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it } from 'vitest';
import { withBudget } from '../src';
import {
  bodyOf,
  bytesOf,
  LOG,
  range,
  readRaw,
  receiptOf,
  says,
  text,
  textOf,
} from './support/replies';
import { servers } from './support/servers.mjs';
import { budgeted, inMemory } from './support/sessions';

describe('a text result', () => {
  it('passes at exactly the budget, and is stored at one byte more', async () => {
    const { give } = await budgeted({ maxBytes: 2000 });
    const room = 2000 - sizeOf(says(''));
    expect(await give(says('x'.repeat(room)))).toEqual(says('x'.repeat(room)));
    expect(receiptOf(await give(says('x'.repeat(room + 1)))).ref).toMatch(/^res_/);
  });

  it('passes with 2,000 lines, and is stored with more, in one block or several', async () => {
    const { give } = await budgeted({ maxBytes: 32_000 });
    const lines = (count) => Array(count).fill('ok').join('\n');
    expect(await give(says(lines(2000)))).toEqual(says(lines(2000)));
    expect(receiptOf(await give(says(lines(2001)))).total).toBe(2001);
    expect(receiptOf(await give({ content: [text(lines(1000)), text(lines(1001))] })).total).toBe(
      2,
    );
  });

  it.each([
    [undefined, 4000],
    [800, 800],
    [5000, 5000],
  ])('with previewBytes %s is previewed in %i bytes', async (previewBytes, most) => {
    const { give } = await budgeted({ previewBytes });
    const bytes = Buffer.byteLength(textOf(await give(says(LOG))));
    expect(bytes).toBeLessThanOrEqual(most);
    expect(bytes).toBeGreaterThan(most / 3);
  });

  it('has a receipt whose next works as it stands', async () => {
    const { give, call } = await budgeted();
    const { next, shown, ...receipt } = receiptOf(await give(says(LOG)));
    expect(receipt).toMatchObject({ kind: 'give', unit: 'lines', offset: 0, total: 5000 });
    expect(bodyOf(await call(next.tool, next.arguments))).toMatch(new RegExp(`^line ${shown}\n`));
  });
});

describe('blocks', () => {
  it('are stored as a list, in which JSON is a value, and join with newlines', async () => {
    const session = await budgeted();
    const link = { name: 'a'.repeat(3000), uri: 'file:///a', type: 'resource_link' };
    const reply = await session.give({ content: [text('{"id":7}'), text(LOG), link] });
    const { ref } = receiptOf(reply);
    expect(receiptOf(await session.call('expand_result', { ref })).total).toBe(3);
    const picked = await session.call('query_result', { ref, jq: '[.[0].id, .[2].uri]' });
    expect(bodyOf(picked)).toBe('[7,"file:///a"]');
    expect(await readRaw(session, ref)).toBe(`{"id":7}\n${LOG}\n${JSON.stringify(link)}`);
  });

  it('keep the URI of an embedded resource in the receipt', async () => {
    const session = await budgeted();
    const resource = { uri: 'file:///app.log', text: LOG };
    const receipt = receiptOf(await session.give({ content: [{ type: 'resource', resource }] }));
    expect(receipt.blocks).toEqual([{ uri: 'file:///app.log' }]);
    expect(await readRaw(session, receipt.ref)).toBe(LOG);
  });

  it('keep many URIs behind a ref', async () => {
    const session = await budgeted();
    const uris = range(200).map((index) => ({ uri: `file:///${index}` }));
    const content = uris.map((uri) => ({ type: 'resource', resource: { ...uri, text: 'a' } }));
    const { blocks_ref } = receiptOf(await session.give({ content }));
    expect(JSON.parse(await readRaw(session, blocks_ref))).toEqual(uris);
  });
});

describe('media and _meta', () => {
  const data = Buffer.alloc(200_000, 7).toString('base64');
  const media = [
    { type: 'image', mimeType: 'image/png', data },
    { type: 'audio', mimeType: 'audio/wav', data },
    { type: 'resource', resource: { uri: 'file:///a.bin', blob: data } },
  ];

  it('do not count against the budget', async () => {
    const result = { content: [text('A caption'), ...media], _meta: { log: LOG } };
    expect(await (await budgeted()).give(result)).toEqual(result);
  });

  it('stay whole when the text is stored', async () => {
    const session = await budgeted();
    const reply = await session.give({ content: [...media, text(LOG)], _meta: { log: LOG } });
    expect(reply).toMatchObject({ content: [{ type: 'text' }, ...media], _meta: { log: LOG } });
    expect(await readRaw(session, receiptOf(reply).ref)).toBe(LOG);
  });
});

describe('fields that the protocol does not define', () => {
  it('stay in the reply if small, and are stored if large', async () => {
    const session = await budgeted();
    expect(await session.give({ ...says(LOG), page: 2 })).toMatchObject({ page: 2 });
    const reply = await session.give({ ...says('done'), dump: LOG });
    expect(await readRaw(session, receiptOf(reply).ref)).toBe(
      `done\n${JSON.stringify({ dump: LOG })}`,
    );
  });
});

describe('an error that echoes 300 KB', () => {
  const huge = '"語'.repeat(75_000);

  it('of tool name is within budget, and so are its events', async () => {
    const events = [];
    const options = { maxBytes: 1024, onEvent: (event) => events.push(event) };
    const { call } = await inMemory(withBudget(servers['SDK 1 McpServer'](), options));
    const reply = await call(huge);
    expect(reply.isError).toBe(true);
    expect(bytesOf(reply)).toBeLessThanOrEqual(1024);
    expect(events.map(sizeOf).map((bytes) => bytes < 400)).toEqual([true, true]);
  });

  it.each([
    ['expand_result', 'ref'],
    ['expand_result', 'path'],
    ['search_result', 'pattern'],
    ['query_result', 'jq'],
  ])('given to %s as %s is within budget', async (name, argument) => {
    const { give, call } = await budgeted({ maxBytes: 1024 });
    const reply = await call(name, { ref: receiptOf(await give(says(LOG))).ref, [argument]: huge });
    expect(reply.isError).toBe(true);
    expect(bytesOf(reply)).toBeLessThanOrEqual(1024);
  });
});
