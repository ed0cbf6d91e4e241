import { afterEach, describe, expect, it, vi } from 'vitest';
import { createReadingTools, firstView, prepareFirstView, type ReadingTool } from '../src';
import { entryOf, MapStore, open } from './fixtures';

const csv = (rows: number) =>
  `id,name\n${Array.from({ length: rows }, (_, id) => `${id},row-${id}\n`).join('')}`;

function toolsOn(text: string, onError = () => {}) {
  const store = new MapStore();
  const { ref } = store.saveEntry(entryOf(text));
  const tools = createReadingTools({ stores: [store], onError });
  return { ref, tools, query: tools[2] as ReadingTool };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('a thread that cannot start', () => {
  const cause = new Error('Cannot open /srv/app/worker.js');
  const breakThreads = () =>
    vi.spyOn(process, 'getBuiltinModule').mockReturnValue({
      Worker: class {
        constructor() {
          throw cause;
        }
      },
    });

  it('is told to onError, and not to the model', async () => {
    breakThreads();
    const onError = vi.fn();
    const { ref, query } = toolsOn('[1]', onError);
    const reply = await query.handler({ ref, jq: '.' });
    expect(reply).toMatchObject({
      isError: true,
      text: expect.stringMatching(/^The server failed[^/]*$/),
    });
    const view = await prepareFirstView(entryOf(csv(30_000)), { ref }, { maxBytes: 1500, onError });
    expect(view).toContain('failed to parse');
    expect(view).not.toContain('/srv');
    expect(onError.mock.calls).toEqual([[cause], [cause]]);
  });
});

it('gives a receipt that leads to the result when a view fails', () => {
  const onError = vi.fn();
  const measure = vi.fn((text: string) => text.length);
  measure.mockImplementationOnce(() => {
    throw new Error('/srv/app');
  });
  const view = firstView(entryOf(csv(900)), { ref: 'a' }, { maxBytes: 1500, measure, onError });
  expect(JSON.parse(view)).toMatchObject({ shown: 0, next: { arguments: { ref: 'a' } } });
  expect(view).not.toContain('/srv');
  expect(onError).toHaveBeenCalledOnce();
});

it('pages and searches without threads, and never advises a query', async () => {
  vi.stubGlobal('navigator', { userAgent: 'Cloudflare-Workers' });
  const { tools } = toolsOn('[]');
  expect(tools.map(({ name }) => name)).toEqual(['expand_result', 'search_result']);
  expect(JSON.stringify(tools)).not.toContain('query');

  const { view, expand, search } = open(csv(30_000));
  expect(view().text).not.toContain('query');
  expect((await expand({ offset: 77, limit: 1 })).body).toContain('row-77');
  expect((await expand({ path: '.[] | .id' })).text).not.toContain('query');
  expect((await search('ROW-29999', { ignore_case: true })).receipt.total).toBe(1);
  expect((await search('r.w', { regex: true })).text).toContain('cannot run a regex');
  expect((await open(csv(400_000)).expand()).receipt.note).toContain('too large to parse');
});
