import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { json, open, times, unitsOf } from './fixtures';

const noise = (bytes: number): Buffer =>
  createHash('shake256', { outputLength: bytes }).update('seed').digest();
const png = (bytes: number): string =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), noise(bytes)]).toString('base64');
const prose = times(600, (i) => `This is sentence ${i} of the letter.`).join('\n');

describe('folding', () => {
  it.each([160_000, 5_000_000])(
    'names a screenshot of %i bytes, in the view and in its pages',
    async (bytes) => {
      const data = png(bytes);
      const result = open(json({ ok: true, data, width: 800 }));
      const view = await result.preview();
      const mark = `[folded: PNG image in base64, ${data.length} bytes]`;
      expect(view.body).toContain(mark);
      expect(view.receipt.note).toMatch(/raw.*folded/);
      const pages = await result.follow(result.call(view.receipt.next));
      expect(pages.length).toBeLessThanOrEqual(3);
      expect(unitsOf(pages)).toEqual(['{"ok":true}', `{"data":"${mark}"}`, '{"width":800}']);
    },
  );

  it('leaves the value to raw and to queries', async () => {
    const data = png(30_000);
    const result = open(json({ data }));
    const pages = await result.follow(result.expand({ path: '.data', raw: true }));
    expect(pages.map(({ body }) => body).join('')).toBe(data);
    expect((await result.query('.data | length')).body).toBe(String(data.length));
  });

  it('puts many images on one page', async () => {
    const { receipt } = await open(json(times(20, (id) => ({ id, shot: png(60_000) })))).expand();
    expect(receipt).toMatchObject({ shown: 20, total: 20 });
  });

  it('folds a data URI and a minified script, and keeps their lines', async () => {
    const script = times(900, (i) => `function f${i}(e){return e+${i}}`).join(';');
    const result = open(`![logo](data:image/png;base64,${png(300)}) Mill\n${script}\n${prose}`);
    for (const { body } of [await result.preview(), await result.expand()]) {
      expect(body).toMatch(/base64,\[folded: PNG image in base64, \d+ bytes\]\) Mill/);
      expect(body).toMatch(/function f0.*\[folded: minified code, \d+ bytes\]/);
    }
    expect((await result.expand({ offset: 2, limit: 1 })).body).toContain('sentence 0 ');
  });

  it('folds an attachment that takes many lines into one', async () => {
    const result = open(`Attached:\n${png(90_000).replace(/.{76}/g, '$&\r\n')}\r\nRegards\n`);
    expect((await result.expand()).body).toMatch(/^Attached:\n\[folded: PNG[^\n]*\]\nRegards$/);
  });

  it.each([
    ['a page token', noise(900).toString('base64')],
    ['a link', `https://example.com/open?t=${noise(3000).toString('base64url')}`],
    ['a gene', 'GATTACA'.repeat(600)],
    ['hexadecimal', noise(2000).toString('hex')],
    ['a long paragraph', prose.slice(0, 5000).replaceAll('\n', '; ')],
  ])('leaves %s whole', async (_, line) => {
    expect((await open(`Here:\n${line}\n`).expand()).lines[1]).toBe(line);
  });
});
