import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { json, open, times } from './fixtures';

const rows = times(60, (i) => ({ id: 1000 + i, name: `row "${i}" é`, tags: [i, i + 1, i + 2] }));

async function read(source: string) {
  const { receipt, body } = await open(source, { maxBytes: 1e6 }).query('.');
  return { value: JSON.parse(body), note: receipt.note };
}

describe('data that was cut', () => {
  it('gives exactly the records that ended before the cut, wherever that falls', async () => {
    const remarks = ['', '... [truncated]', '\n\n[Page 1 of 3]\nAsk for "page" 2.', '\n(cut)'];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(0, 2),
        fc.double({ min: 0.2, max: 0.95, noNaN: true }),
        fc.constantFrom(...remarks),
        async (indent, share, remark) => {
          const whole = json({ ok: true, data: [{ rows }], next: 'abc' }, indent);
          const kept = whole.slice(0, Math.floor(whole.length * share));
          const count = kept.split('}').length - 1;
          const { value, note } = await read(kept + remark);
          expect(value).toEqual({ ok: true, data: [{ rows: rows.slice(0, count) }] });
          expect(note).toContain(`.data[0].rows has only its first ${count} whole items`);
        },
      ),
    );
  });

  it('quotes a remark on the line of the break', async () => {
    const { note } = await read(`${json(rows).slice(0, -30)}... [900 more characters]`);
    expect(note).toContain('900 more characters');
  });

  it('leaves out a number that may lack digits', async () => {
    expect((await read('[100, 200, 30')).value).toEqual([100, 200]);
    expect((await read('{"a": "some text", "b": 200, "c": 30')).value).toEqual({
      a: 'some text',
      b: 200,
    });
  });

  it('says so in every reply, shows the remark, and keeps the rest within reach', async () => {
    const source = `${json(rows, 2).slice(0, -2)},\n  {"id": 7, "name": "stray\n\n[Page 1 of 3]`;
    const { preview, expand, search, query, follow } = open(source);
    const view = await preview();
    expect(view.body).toContain('[Page 1 of 3]');
    for (const { receipt } of [view, await expand(), await search('row'), await query('length')])
      expect(receipt.note).toContain('Counts cover only what came before the break');
    expect((await search('stray')).receipt.total).toBe(1);
    expect((await follow(expand({ raw: true }))).map(({ body }) => body).join('')).toBe(source);
  });

  it('gives the records in a string that was cut, and no part of a line', async () => {
    const cutIn = (text: string) => open(json({ type: 'text', text }).slice(0, -7));
    const { body, receipt } = await cutIn(json(rows)).query('length', { path: '.text' });
    expect(body).toBe('59');
    expect(receipt.note).toContain('.text has only the beginning of its text');
    const table = `id,total\n${times(300, (i) => `${i},12345678`).join('\n')}`;
    expect((await cutIn(table).query('map(.total) | unique', { path: '.text' })).body).toBe(
      '[12345678]',
    );
  });

  it('follows the same rule in Python, and for values one after another', async () => {
    expect((await read("{'rows': [(1, None), (2, True), (3, 'a")).value).toEqual({
      rows: [
        [1, null],
        [2, true],
      ],
    });
    const several = rows.map((row) => json(row, 2)).join('\n');
    expect((await read(several.slice(0, -9))).value).toEqual(rows.slice(0, -1));
  });

  it('is not claimed of Python that only begins as JSON', async () => {
    expect(await read('[1, 2, 3, None]')).toEqual({ value: [1, 2, 3, null], note: undefined });
  });

  it('stays lines if it is broken in the middle', async () => {
    const whole = json([...rows, ...rows, ...rows], 2);
    const { value, note } = await read(`${whole.slice(0, 9000)}\n…\n${whole.slice(11_000)}`);
    expect(value[0]).toBe('[');
    expect(note).toContain('read as lines');
  });
});

it('reads unescaped quotes in a value that has its own line, and says so', async () => {
  expect(await read(json(rows, 2).replaceAll('\\"', '"'))).toEqual({
    value: rows,
    note: expect.stringContaining('60 strings with unescaped quotes'),
  });
});
