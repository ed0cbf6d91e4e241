import { createEvidenceStream } from '@x/evidence-stream';
import { LargeAnswerStore } from '@x/large-answer-store';
import { defaultResultStore, expandResult, storeResult } from '@x/result-store';
import { describe, expect, it } from 'vitest';
import { bodyOf, bytesOf, range, receiptOf, says, textOf } from './support/replies';
import { budgeted } from './support/sessions';

const rows = (width = 1) => range(5000).map((id) => ({ id, note: '"x" '.repeat(width) }));
const count = async ({ call }, ref) => call('query_result', { ref, jq: 'length' });

describe('a ref from storeResult', () => {
  it('is read by the tools for a caller with no identity', async () => {
    const session = await budgeted();
    const view = storeResult('rows', rows());
    expect(textOf(await session.give(says(JSON.stringify(view))))).toBe(JSON.stringify(view));
    expect(bodyOf(await count(session, view.ref))).toBe('5000');
  });

  it('is read for a named user only through ownStores', async () => {
    const ownStores = (scope) => [defaultResultStore.scope(scope)];
    const [ann, bo] = await Promise.all(
      ['ann', 'bo'].map((scope) => budgeted({ scope, ownStores })),
    );
    const { ref } = defaultResultStore.scope('ann').storeResult('rows', rows());
    expect(bodyOf(await count(ann, ref))).toBe('5000');
    expect((await count(bo, ref)).isError).toBe(true);
    expect((await count(await budgeted(), ref)).isError).toBe(true);
    expect((await count(ann, storeResult('rows', rows()).ref)).isError).toBe(true);
  });

  it.each([
    ['text', (view) => says(JSON.stringify(view, null, 2))],
    ['both channels', (view) => ({ ...says(JSON.stringify(view)), structuredContent: view })],
  ])('stays the ref of a view that is over the budget as %s', async (_, resultOf) => {
    const session = await budgeted();
    const view = storeResult('rows', rows(200));
    const reply = await session.give(resultOf(view));
    expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
    expect(receiptOf(reply)).toMatchObject({ ref: view.ref, unit: 'items', total: 5000 });
  });
});

describe('a page that was fitted to the budget', () => {
  it('of an evidence stream passes, to the end of the stream', async () => {
    const { give } = await budgeted();
    const stream = createEvidenceStream([{ section: 'rows', records: rows() }]);
    const received = [];
    let cursor: string | undefined;
    do {
      const page = JSON.parse(
        textOf(await give(says(stream.page({ cursor, maxBytes: 8000 }).text))),
      );
      received.push(...page.evidence.rows);
      cursor = page.receipt.cursor;
    } while (cursor);
    expect(received).toEqual(rows());
  });

  it('of a list or an answer passes', async () => {
    const { give } = await budgeted();
    const answers = new LargeAnswerStore();
    const pages = [
      expandResult(storeResult('rows', rows()).ref, { limit: 1000, maxBytes: 8000 }),
      answers.readAnswer(answers.storeAnswer(rows()).key, { maxBytes: 8000 }),
    ];
    for (const page of pages.map((each) => says(JSON.stringify(each)))) {
      expect(bytesOf(page)).toBeGreaterThan(8000);
      expect(await give(page)).toEqual(page);
    }
  });
});

it('a page that is over the budget says that its ref has only that page', async () => {
  const { give } = await budgeted();
  const { text } = createEvidenceStream([{ section: 'rows', records: rows() }]).page();
  const reply = await give(says(text));
  expect(bytesOf(reply)).toBeLessThanOrEqual(8000);
  expect(receiptOf(reply).note).toContain('one page of a longer result');
});
