import { describe, expect, it } from 'vitest';
import { json, open, times, unitsOf } from './fixtures';

const filler = times(60, (i) => `<h2>Rule ${i}</h2><p>${'Keep the receipt safe. '.repeat(12)}</p>`);
const shop = [
  '<!DOCTYPE html>\n<html><head>',
  `<style>${times(400, (i) => `.k${i}{top:${i}px}`).join('')}</style>`,
  '<script>const trackingId = "tr-77";</script><title>Returns at the Mill</title></head>',
  '<body><nav><a href="/gifts">Gift cards</a></nav>',
  '<main><p>Ask for a <b>refund</b> within&nbsp;45 days of the caf&eacute; visit.</p>',
  `${filler.join('')}</main><footer>Printed on linen</footer></body></html>`,
].join('\n');

const pageOf = (body: string): string => `<!doctype html><html><body>${body}</body></html>`;

async function linesOf(source: string): Promise<string[]> {
  const result = open(source);
  return unitsOf(await result.follow(result.expand()));
}

describe('a web page', () => {
  it('is shown as its title and main text, and the note names raw', async () => {
    const { receipt, body } = await open(shop).preview();
    expect(receipt).toMatchObject({ format: 'html', note: expect.stringMatching(/HTML.*raw/) });
    expect(body).toContain('# Returns at the Mill');
    expect(body).toContain('Ask for a refund within 45 days of the café visit.');
    expect(body).not.toMatch(/top:|trackingId|Gift cards|linen/);
  });

  it('has its menus in its pages, and its source in raw', async () => {
    const result = open(shop);
    expect((await linesOf(shop)).slice(-3)).toEqual([
      '[Gift cards](/gifts)',
      '',
      'Printed on linen',
    ]);
    const pages = await result.follow(result.expand({ raw: true }));
    expect(pages.map(({ body }) => body).join('')).toBe(shop);
  });

  it.each(['within 45 days', 'café', 'Gift cards'])(
    'finds %s once, on the line that offset takes',
    async (words) => {
      const result = open(json({ html: shop }));
      const { receipt, lines } = await result.search(words, { path: '.html' });
      expect(receipt.total).toBe(1);
      const line = Number.parseInt(lines.find((one) => one.includes(words)) ?? '', 10);
      const page = await result.expand({ path: '.html', offset: line - 1, limit: 1 });
      expect(page.body).toContain(words);
    },
  );

  it('is searched in its source for what its text lacks, and says so', async () => {
    const { receipt, body } = await open(shop).search('tr-77');
    expect(receipt).toMatchObject({ total: 1, note: expect.stringMatching(/source.*source/) });
    expect(body).toContain('trackingId');
  });

  it('has the same lines with lines:true, in a slice and in a query', async () => {
    const result = open(shop);
    const line = (await linesOf(shop))[2];
    expect((await result.expand({ offset: 2, limit: 1, lines: true })).body).toBe(line);
    expect((await result.expand({ path: '.[2:3]' })).body).toBe(line);
    expect((await result.query('.[2]')).body).toContain(line);
  });

  it.each([
    ['<ol start=3><li>a<ul><li>b</ul><li><p>c</p></ol>', '3. a\n  - b\n4. c'],
    ['<p>a<br>b</p><p># c</p>', 'a\nb\n\n\\# c'],
    ['<pre>\n if (a &lt; b)\n   ```</pre>', '````\n if (a < b)\n   ```\n````'],
    ['<p>10<sup>3</sup> for <del>9</del> 7</p>', '10^3 for ~~9~~ 7'],
    ['<a href="/x"><div>a</div><div>b</div></a>', '[a](/x)\n\nb'],
    ['<p>a<svg><title>icon</title></svg><script src="x"/> b</p>', 'a b'],
    ['<table><tr><td>a|b<td><p>c<p>d<tr><td><td>e</table>', '| a\\|b | c d |\n|  | e |'],
    ['<table><tr><td><h1>a</h1><td>b<tr><td>c<td>d</table>', '# a\n\nb\n\nc\n\nd'],
  ])('writes %s as Markdown', async (html, markdown) => {
    expect((await linesOf(pageOf(html))).join('\n')).toBe(markdown);
  });

  it('says that it may be cut, and keeps what the tool wrote after the cut', async () => {
    const cut = `${shop.slice(0, shop.indexOf('trackingId'))}\n\nCut here. Ask again from 5000.`;
    const { receipt, body } = await open(cut).preview();
    expect(receipt.note).toContain('may be cut');
    expect(body).toContain('Ask again from 5000.');
  });

  it('is read as lines, with the reason, if it is nested without end', async () => {
    const { receipt } = await open(`<html>${'<div>'.repeat(200_000)}deep`).preview();
    expect(receipt.note).toContain('nested too deeply');
    expect(receipt.format).not.toBe('html');
  });
});

describe('the tables of a page', () => {
  const table = (cell: string): string =>
    `<table><tr><th>Town<th>Mills<tr><td><a href="/e">Ely</a><td>12<tr>${cell}Rye<td>3</table>`;

  it('are records for a query', async () => {
    const one = open(pageOf(table('<td>')));
    expect(JSON.parse((await one.query('.[0]')).body)).toEqual({ Town: 'Ely', Mills: 12 });
    const two = open(pageOf(table('<td>').repeat(2)));
    expect((await two.query('[.[][].Mills] | add')).body).toBe('30');
  });

  it('stay text where cells are merged', async () => {
    const { body } = await open(pageOf(table('<td rowspan=2>'))).query('.[0]');
    expect(body).toContain('| Town | Mills |');
  });
});

describe('what counts as HTML', () => {
  const fragment = filler.join('\n');

  it.each([
    ['a page in a JSON string', json({ status: 200, body: shop })],
    ['a page after a preamble', `Fetched in 12 ms.\nContent: ${shop}`],
    ['a page in a fence', `Source:\n\`\`\`html\n${shop}\n\`\`\``],
    ['XHTML', `<?xml version="1.0"?>\n${shop}`],
    ['a piece of a page', fragment],
  ])('%s does', async (_, source) => {
    expect((await open(source).preview()).receipt.format).toBe('html');
  });

  it.each([
    [
      'Markdown with tags',
      `<p align="center">Mill</p>\n\n${'Some words.\n'.repeat(900)}<p>End</p>`,
    ],
    ['Markdown inside a tag', `<div>\n\n${'## Part\n\nSome words.\n\n'.repeat(500)}</div>`],
    ['a page in a string of code', `PAGE = """\n${shop}\n"""\n`],
    ['a component', `export function Rules() {\n  return (\n<div>${fragment}</div>\n  );\n}\n`],
    ['a page among other files', `a.html:\n${shop}\n\nb.txt:\n${'Some words.\n'.repeat(900)}`],
    ['XML', `<article>${'<para><term>a</term></para>\n'.repeat(900)}</article>`],
  ])('%s does not', async (_, source) => {
    expect((await open(source).preview()).receipt.format).not.toBe('html');
  });
});
