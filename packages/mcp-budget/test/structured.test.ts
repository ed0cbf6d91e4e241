import { describe, expect, it } from 'vitest';
import { budgetCounters } from '../src';
import { bodyOf, bytesOf, LOG, range, readRaw, receiptOf, says } from './support/replies';
import { budgeted } from './support/sessions';

const rows = (count: number) => range(count).map((id) => ({ id, name: `é${id}` }));

describe('structured content', () => {
  const data = { rows: rows(2000) };

  it.each([
    ['the same JSON', JSON.stringify(data), data],
    ['the same JSON, indented', JSON.stringify(data, null, 2), data],
    ['the same JSON, escaped', JSON.stringify(data).replaceAll('é', '\\u00e9'), data],
    ['JSON wrapped in one field', JSON.stringify(data.rows), data],
    ['text wrapped in one field', LOG, { content: LOG }],
  ])('that is %s is stored once', async (_, text, structuredContent) => {
    const session = await budgeted();
    const before = budgetCounters().stored;
    const receipt = receiptOf(await session.give({ ...says(text), structuredContent }));
    expect(budgetCounters().stored - before).toBe(1);
    expect(receipt).not.toHaveProperty('structured_ref');
    expect(await readRaw(session, receipt.ref)).toBe(text);
  });

  it.each([
    ['a summary', 'Found 2,000 rows.', data],
    ['one field less', JSON.stringify(data.rows), { ...data, more: true }],
    ['one other value', JSON.stringify(data).replace('é1999', 'è1999'), data],
  ])('beside text with %s gets its own ref', async (_, text, structuredContent) => {
    const session = await budgeted();
    const receipt = receiptOf(await session.give({ ...says(text), structuredContent }));
    expect(await readRaw(session, receipt.ref)).toBe(text);
    expect(JSON.parse(await readRaw(session, receipt.structured_ref))).toEqual(structuredContent);
  });

  it('that differs from a long text is pointed to by a search of that text', async () => {
    const { give, call } = await budgeted();
    const { ref, structured_ref } = receiptOf(
      await give({ ...says(LOG), structuredContent: data }),
    );
    const search = async (where) =>
      receiptOf(await call('search_result', { ref: where, pattern: 'é1999' }));
    expect(await search(ref)).toMatchObject({
      total: 0,
      note: expect.stringContaining(structured_ref),
    });
    expect((await search(structured_ref)).total).toBe(1);
  });

  it('that repeats a text just over the budget gets a view in whichever channel is shown', async () => {
    const text = range(1200)
      .map((index) => `line ${index}`)
      .join('\n');
    const result = { ...says(text), structuredContent: { text } };
    const plain = await (await budgeted({ maxBytes: 8000 })).give(result);
    expect(bodyOf(plain)).toContain('line 100\n');
    const claude = await (await budgeted({ maxBytes: 8000 }, 'claude-code')).give(result);
    expect(claude.structuredContent.preview).toContain('line 100\n');
    expect(Math.max(bytesOf(plain), bytesOf(claude))).toBeLessThanOrEqual(8000);
  });

  it('without text is the result, and both channels carry its view', async () => {
    const session = await budgeted();
    const reply = await session.give({ content: [], structuredContent: data });
    expect(reply.structuredContent).toEqual({ receipt: receiptOf(reply), preview: bodyOf(reply) });
    expect(JSON.parse(await readRaw(session, receiptOf(reply).ref))).toEqual(data);
  });
});

describe('a result that is over only because it comes twice', () => {
  const text = 'x'.repeat(6000);
  const twice = { ...says(text), structuredContent: { text } };

  it.each(['unknown', 'opencode', 'copilot-cli'])('reaches %s whole as text', async (host) => {
    const session = await budgeted({ maxBytes: 8000 }, host);
    const reply = await session.give(twice);
    expect(reply.content).toEqual(twice.content);
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
    expect(await readRaw(session, reply.structuredContent.receipt.ref)).toBe(text);
  });

  it.each(['claude-code', 'codex-mcp-client'])('reaches %s whole as structure', async (host) => {
    const reply = await (await budgeted({ maxBytes: 8000 }, host)).give(twice);
    expect(reply.structuredContent).toEqual({ text });
    expect(receiptOf(reply).note).toContain('structuredContent');
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
  });

  it('arrives whole as structure even if its indented text alone is over', async () => {
    const structuredContent = { rows: rows(250) };
    const { give } = await budgeted({}, 'codex-mcp-client');
    const reply = await give({
      ...says(JSON.stringify(structuredContent, null, 4)),
      structuredContent,
    });
    expect(reply.structuredContent).toEqual(structuredContent);
  });

  it('arrives whole, without a ref, if it is secret', async () => {
    const reply = await (await budgeted({ secretTools: ['give'] })).give(twice);
    expect(reply).toMatchObject({ ...says(text), structuredContent: { receipt: { ref: null } } });
  });
});
