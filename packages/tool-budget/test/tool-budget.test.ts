import { storeResult } from '@x/result-store';
import { sizeOf } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createToolBudget } from '../src';
import { ANSWER, bodyOf, JQ, LOG, MCP_RESULT, ORDERS, PIXEL, receiptOf } from './support/story';

const call = (tools, name: string, args) => tools.find((tool) => tool.name === name).handler(args);

async function readRaw(tools, ref: string, maxBytes = 8000) {
  let whole = '';
  for (let args = { ref, raw: true }; args; ) {
    const { text } = await call(tools, 'expand_result', args);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
    whole += bodyOf(text);
    args = receiptOf(text).next?.arguments;
  }
  return whole;
}

describe('bound', () => {
  it('gives nothing for what fits, and for the rest a view within budget that loses nothing', () => {
    const values = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 2000, size: 'max' }),
      fc.array(fc.jsonValue({ maxDepth: 3 }), { maxLength: 150, size: 'max' }),
    );
    const property = fc.asyncProperty(
      values,
      fc.integer({ min: 1024, max: 4000 }),
      async (value, maxBytes) => {
        const budget = createToolBudget({ maxBytes });
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        const bounded = await budget.bound('any', value);
        expect(bounded === undefined).toBe(Buffer.byteLength(text) <= maxBytes);
        if (!bounded) return;
        expect(Buffer.byteLength(bounded.text)).toBeLessThanOrEqual(maxBytes);
        expect(receiptOf(bounded.text)).toEqual(JSON.parse(JSON.stringify(bounded.receipt)));
        expect(await readRaw(budget.readingTools(), bounded.receipt.ref, maxBytes)).toBe(text);
      },
    );
    return fc.assert(property);
  });

  it('takes an MCP result for its data, once, and hands back its media', async () => {
    const budget = createToolBudget();
    const { receipt, media } = await budget.bound('orders', { ...MCP_RESULT, isError: true });
    expect(receipt).toMatchObject({ total: 5000, bytes: sizeOf(ORDERS), isError: true });
    expect(receipt.structured_ref).toBeUndefined();
    expect(media).toEqual([{ data: PIXEL, mimeType: 'image/png' }]);
  });

  it('keeps a record that only looks like an MCP result as it is', async () => {
    const budget = createToolBudget();
    const message = { role: 'assistant', content: [{ type: 'text', text: LOG }] };
    const { receipt } = await budget.bound('chat', message);
    expect(await readRaw(budget.readingTools(), receipt.ref)).toBe(JSON.stringify(message));
  });

  it('takes an error as its text', async () => {
    const budget = createToolBudget();
    const { receipt } = await budget.bound('build', new RangeError(LOG));
    expect(await readRaw(budget.readingTools(), receipt.ref)).toBe(`RangeError: ${LOG}`);
  });

  it('keeps the errors inside an AggregateError', async () => {
    const budget = createToolBudget();
    const { receipt } = await budget.bound(
      'race',
      new AggregateError([new Error(LOG)], 'All failed.'),
    );
    expect(await readRaw(budget.readingTools(), receipt.ref)).toContain('line 4999');
  });

  it('passes the image among Anthropic’s blocks', async () => {
    const image = {
      type: 'image',
      source: { type: 'base64', media_type: 'image/png', data: PIXEL },
    };
    const bound = (text) => createToolBudget().bound('shot', [{ type: 'text', text }, image]);
    expect(await bound('Short.')).toBeUndefined();
    expect(await bound(LOG)).toMatchObject({
      receipt: { total: 5000 },
      media: [{ data: PIXEL, mimeType: 'image/png' }],
    });
  });

  it('keeps the ref of a list from storeResult', async () => {
    const page = storeResult('logs', Array(500).fill(LOG.slice(0, 900)));
    expect((await createToolBudget().bound('logs', page)).receipt).toMatchObject({
      ref: page.ref,
      total: 500,
    });
  });

  it('stores no secret, and leaves an exempt tool alone', async () => {
    const budget = createToolBudget({ secretTools: ['vault_*'], exemptTools: ['raw'] });
    expect((await budget.bound('vault_list', LOG)).receipt.ref).toBeNull();
    const marked = { ...MCP_RESULT, _meta: { 'mcp-budget/secret': true } };
    expect((await budget.bound('orders', marked)).receipt.ref).toBeNull();
    expect(await budget.bound('raw', LOG)).toBeUndefined();
  });

  it('rejects with the reason of an aborted signal, and stores nothing', async () => {
    const onEvent = vi.fn();
    const signal = AbortSignal.abort('gone');
    await expect(createToolBudget({ onEvent }).bound('log', LOG, { signal })).rejects.toBe('gone');
    expect(onEvent).not.toHaveBeenCalled();
  });
});

describe('readingTools', () => {
  it('answer only the owner of a ref', async () => {
    const budget = createToolBudget();
    const { ref } = (await budget.bound('orders', ORDERS, { scope: 'ann' })).receipt;
    const ask = (scope?) => call(budget.readingTools({ scope }), 'query_result', { ref, jq: JQ });
    expect(bodyOf((await ask('ann')).text)).toBe(ANSWER);
    expect(await ask('bob')).toMatchObject({ isError: true, failure: 'miss' });
    expect(await ask()).toMatchObject({ isError: true, failure: 'miss' });
  });

  it('report each call with its outcome, bytes and duration, and no content', async () => {
    const events = [];
    const budget = createToolBudget({ toolPrefix: 'my_', onEvent: (event) => events.push(event) });
    const { ref } = (await budget.bound('orders', ORDERS)).receipt;
    const tools = budget.readingTools();
    const replies = [
      await call(tools, 'my_search_result', { ref, pattern: '4999' }),
      await call(tools, 'my_query_result', { ref, jq: 'not jq' }),
      await call(tools, 'my_expand_result', { ref: 'res_gone' }),
    ];
    const reads = events.filter(({ type }) => type === 'read');
    expect(reads.map(({ tool, outcome }) => `${tool} ${outcome}`)).toEqual([
      'my_search_result ok',
      'my_query_result refused',
      'my_expand_result miss',
    ]);
    expect(reads.map(({ bytes }) => bytes)).toEqual(
      replies.map(({ text }) => Buffer.byteLength(text)),
    );
    expect(reads.every(({ durationMs }) => durationMs > 0)).toBe(true);
    expect(JSON.stringify(events)).not.toMatch(/res_|not jq|"4999"/);
  });
});

it('bounds a value whose Buffer is over the budget as the numbers that JSON.stringify writes', async () => {
  const blob = Buffer.alloc(3000, 200);
  const bounded = await createToolBudget().bound('read', { blob });
  expect(bounded.text).toContain('.blob: {base64:text(4000 bytes)}');
  expect(await createToolBudget().bound('read', { blob: blob.subarray(0, 1500) })).toBeUndefined();
});
