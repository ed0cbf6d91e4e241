import { rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  evidenceOf,
  keyIn,
  makeFolder,
  modulePath,
  overStdio,
  PROJECT,
  PROJECT_EVIDENCE,
  REVISIONS,
  rowsFor,
  rowsOf,
  WALRUS_REPORT,
} from './app';

describe.each(REVISIONS)('on the %s revision', (revision) => {
  const open = (host) => overStdio(makeFolder(PROJECT), revision, host);

  it('lists its own tools and the reading tools, all read-only', async () => {
    const { tools } = await open();
    expect(tools.map(({ name }) => name).sort()).toEqual([
      'ask_subagent',
      'describe_largest',
      'expand_result',
      'gather_evidence',
      'issue_token',
      'list_files',
      'query_result',
      'search_result',
    ]);
    expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  });

  it('shows the first files, and next continues after them', async () => {
    const app = await open();
    const pages = await app.follow(app.call('list_files'));
    const { ref, next, ...first } = pages[0].receipt;
    expect(first).toMatchObject({ unit: 'items', offset: 0, shown: 20, total: 301 });
    expect(next).toEqual({ tool: 'expand_result', arguments: { ref, offset: 20 } });
    expect(rowsOf(pages)).toEqual(rowsFor(PROJECT));
    expect((await app.call('query_result', { ref, jq: 'length' })).body).toBe('301');
  });

  it('pages all evidence, with a record larger than a page in fragments', async () => {
    const app = await open();
    const pages = await app.follow(app.call('gather_evidence'));
    expect(evidenceOf(pages)).toEqual(PROJECT_EVIDENCE);
    expect(pages.filter(({ receipt }) => receipt.fragment).length).toBeGreaterThan(5);
  });

  it('fills the budget of a known host, which max_bytes lowers and never raises', async () => {
    const app = await open({ name: 'claude-code', budgetBytes: 32_000 });
    for (const max_bytes of [null, '', 1e6]) {
      const page = await app.call('gather_evidence', { cursor: null, max_bytes });
      expect(page.bytes).toBeGreaterThan(31_000);
    }
    const pages = await app.follow(app.call('gather_evidence', { max_bytes: '5000' }));
    expect(Math.max(...pages.map(({ bytes }) => bytes))).toBeLessThanOrEqual(5000);
    expect(evidenceOf(pages)).toEqual(PROJECT_EVIDENCE);
  });

  it('takes a blank cursor for none', async () => {
    const app = await open();
    const { text } = await app.call('gather_evidence');
    for (const cursor of [null, '', ' ', '\n\t']) {
      expect((await app.call('gather_evidence', { cursor })).text).toBe(text);
    }
  });

  it('calls a cursor stale after an edit that keeps the size and modification time', async () => {
    const root = makeFolder(PROJECT);
    const path = join(root, modulePath(7));
    const app = await overStdio(root, revision);
    const { next } = (await app.call('gather_evidence')).receipt;
    const { atime, mtime } = statSync(path);
    writeFileSync(path, PROJECT[modulePath(7)].replace('dep-7', 'new-7'));
    utimesSync(path, atime, mtime);

    const stale = await app.call(next.tool, next.arguments);
    expect(stale).toMatchObject({ isError: true, text: expect.stringMatching(/changed.*again/is) });
    const { imports } = evidenceOf(await app.follow(app.call('gather_evidence')));
    expect(imports[7].from).toBe('new-7');
  });

  it('refuses a damaged cursor, an unknown ref and an empty question', async () => {
    const app = await open();
    for (const [tool, args, message] of [
      ['gather_evidence', { cursor: 'x'.repeat(50_000) }, /again/],
      ['expand_result', { ref: `res_${'A'.repeat(22)}` }, /unknown, expired or evicted/],
      ['ask_subagent', { question: '' }, /question/],
    ]) {
      const reply = await app.call(tool, args);
      expect(reply).toMatchObject({ isError: true, text: expect.stringMatching(message) });
    }
  });

  it('sums up a long report, and serves it whole by its key', async () => {
    const app = await open();
    const summary = await app.call('ask_subagent', { question: 'Any walrus?' });
    expect(summary.bytes).toBeLessThan(1500);
    expect(summary.body).toContain('Conclusion: 300 lines');
    expect(summary.receipt).toMatchObject({
      ref: keyIn(summary),
      total: Buffer.byteLength(WALRUS_REPORT),
    });
    const [, ...pages] = await app.follow(summary);
    expect(pages.map(({ body }) => body).join('')).toBe(WALRUS_REPORT);
    expect(pages[0].receipt).toMatchObject({ unit: 'bytes', total: summary.receipt.total });
  });

  it('shows a new token each time, with no ref', async () => {
    const app = await open();
    const replies = [await app.call('issue_token'), await app.call('issue_token')];
    expect(replies[0].receipt).toMatchObject({ ref: null, note: expect.stringMatching(/secret/) });
    expect(replies[0].receipt).not.toHaveProperty('next');
    const [first, second] = rowsOf(replies);
    expect(first.token).toMatch(/^demo_[\w-]{32}$/);
    expect(second).not.toEqual(first);
  });

  it('tells an empty folder from one that has gone', async () => {
    const root = join(makeFolder({ 'root/.git/HEAD': '' }), 'root');
    const app = await overStdio(root, revision);
    const { receipt } = await app.call('list_files');
    expect(receipt).toMatchObject({ ref: expect.stringMatching(/^res_/), shown: 0, total: 0 });
    const pages = await app.follow(app.call('gather_evidence'));
    expect([pages.length, evidenceOf(pages)]).toEqual([1, {}]);
    expect((await app.call('ask_subagent', { question: 'walrus' })).text).toContain('0 lines');

    rmSync(root, { recursive: true });
    for (const tool of ['list_files', 'gather_evidence', 'ask_subagent']) {
      expect((await app.call(tool, { question: 'walrus' })).isError).toBe(true);
    }
  });
});
