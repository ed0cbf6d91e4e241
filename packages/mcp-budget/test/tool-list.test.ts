import { sizeOf } from '@x/testing/arbitraries';
import { describe, expect, it } from 'vitest';
import { withBudget } from '../src';
import { LOG, readRaw, receiptOf, says } from './support/replies';
import { budgeted, createClient, givingServer, inMemory, tool } from './support/sessions';

const namesOf = (tools) => tools.map(({ name }) => name);
const READING_TOOLS = ['expand_result', 'search_result', 'query_result'];

describe('the reading tools', () => {
  it('take at most 2,200 bytes, and are read-only and closed-world', async () => {
    const added = (await budgeted()).tools.slice(1);
    expect(sizeOf(added)).toBeLessThanOrEqual(2200);
    expect(added.map(({ annotations }) => annotations)).toEqual(
      Array(3).fill({ readOnlyHint: true, openWorldHint: false }),
    );
  });

  it('are listed the same before and after a result is stored', async () => {
    const { client, tools, give } = await budgeted();
    await give(says(LOG));
    expect((await client.listTools()).tools).toEqual(tools);
  });

  it('are listed for a client that opens with an empty cursor', async () => {
    const { client } = await budgeted();
    expect(namesOf((await client.listTools({ cursor: '' })).tools)).toContain('query_result');
  });

  it.each(['2', ''])('appear once across pages with the cursor %j', async (nextCursor) => {
    const list = (cursor) =>
      cursor === undefined ? { tools: [tool('a')], nextCursor } : { tools: [tool('b')] };
    const { client } = await inMemory(withBudget(givingServer(list)));
    const first = await client.listTools();
    const second = await client.listTools({ cursor: first.nextCursor });
    expect(namesOf([...first.tools, ...second.tools])).toEqual(['a', ...READING_TOOLS, 'b']);
  });
});

describe('a server with a tool of the same name', () => {
  const clashing = () => givingServer(() => ({ tools: [tool('search_result')] }));

  it('gets an error that names the tool and the option', async () => {
    await expect(inMemory(withBudget(clashing()))).rejects.toThrow(/search_result.*toolPrefix/);
  });

  it('keeps its tool under a prefix, which receipts use too', async () => {
    const session = await inMemory(withBudget(clashing(), { toolPrefix: 'my_' }));
    expect(namesOf(session.tools)).toEqual([
      'search_result',
      ...READING_TOOLS.map((name) => `my_${name}`),
    ]);
    const { ref, next } = receiptOf(await session.call('search_result', { result: says(LOG) }));
    expect(next.tool).toBe('my_expand_result');
    expect(await readRaw(session, ref, 8000, 'my_')).toBe(LOG);
  });
});

describe.each(['SDK 1', 'SDK 2 legacy'])('an outputSchema, to an %s client,', (kind) => {
  const node = (child) => ({
    type: 'object',
    properties: { name: { type: 'string' }, child },
    required: ['name'],
    additionalProperties: false,
  });
  const viaDefs = (key) => ({
    ...node({ $ref: `#/${key}/n` }),
    [key]: { n: node({ $ref: `#/${key}/n` }) },
  });

  it.each([
    ['a ref to its root', node({ $ref: '#' })],
    ['$defs', viaDefs('$defs')],
    [
      'draft-07 definitions',
      { $schema: 'http://json-schema.org/draft-07/schema#', ...viaDefs('definitions') },
    ],
    ['its own $id', { $id: 'urn:test:node', ...viaDefs('$defs') }],
  ])('with %s admits a preview and stays strict', async (_, outputSchema) => {
    const tools = [tool('twin', { outputSchema }), tool('give', { outputSchema })];
    const server = withBudget(givingServer(() => ({ tools })));
    const { client, give } = await inMemory(server, createClient(kind));
    await client.listTools();
    const giveChild = (child, more = {}) =>
      give({ content: [], structuredContent: { name: 'a', child }, ...more });

    expect((await giveChild({ name: 'b' })).structuredContent.child).toEqual({ name: 'b' });
    expect(receiptOf(await giveChild({ name: LOG })).ref).toMatch(/^res_/);
    expect((await giveChild({ name: LOG }, { isError: true })).isError).toBe(true);
    await expect(giveChild({ name: 7 })).rejects.toThrow(/schema/);
    await expect(giveChild({ receipt: {} })).rejects.toThrow(/schema/);
  });
});

it('leaves the outputSchema of an exempt tool alone', async () => {
  const exempt = tool('give', { outputSchema: { type: 'object', required: ['a'] } });
  const server = withBudget(
    givingServer(() => ({ tools: [exempt] })),
    { exemptTools: ['give'] },
  );
  expect((await inMemory(server)).tools[0]).toEqual(exempt);
});

it('lists the reading tools again on a second connection', async () => {
  const server = withBudget(givingServer());
  await (await inMemory(server)).client.close();
  expect(namesOf((await inMemory(server)).tools)).toEqual(['give', ...READING_TOOLS]);
});
