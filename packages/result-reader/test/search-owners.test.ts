import { expect, it } from 'vitest';
import { json, open, times } from './fixtures';

const source = times(
  90,
  (i) =>
    `export function post${i}(id: string) {\n  const row = load(id);\n  if (!row) {\n    throw new Error('${i === 61 ? 'the book is sealed' : 'no row'}');\n  }\n  return row;\n}\n`,
).join('\n');

it('names the function of a hit, and the lines that fetch it', async () => {
  const { search, expand } = open(source);
  const { body } = await search('sealed');
  const [, first, last] = /^492 \(.*post61.*, lines (\d+)-(\d+)\): /m.exec(body) ?? [];
  const page = await expand({ offset: Number(first) - 1, limit: Number(last) - Number(first) + 1 });
  expect(page.body.trim()).toBe(source.split('\n\n')[61]);
  expect(body).toContain('494-   return row;');
  expect((await open(json({ source })).search('sealed')).body).toMatch(/^\.source:492 \(.*post61/m);
});

it('shows only their own lines for many hits', async () => {
  const { lines } = await open(source).search('no row');
  expect(lines.filter((line) => line.includes('no row'))).toEqual(lines);
});

const tickets = times(40, (i) => ({
  kind: 'a support ticket',
  number: 7000 + i,
  link: `https://example.com/t/${i}`,
  about: `Printer ${i} jams`,
  notes: [
    { text: `${'It was looked at. '.repeat(30)}${i === 12 ? 'Toner leaked.' : 'No fault.'}` },
  ],
}));

it('names the record of a hit by the values that set it apart', async () => {
  const { lines } = await open(json({ tickets })).search('No fault');
  expect(lines[3]).toMatch(
    /^\.tickets\[3\]\.notes\[0\]\.text \(\.tickets\[3\] 7003 "Printer 3 jams"\): /,
  );
});

it('shows the whole record for a single hit', async () => {
  const { body } = await open(json({ tickets }, 2)).search('Toner');
  expect(body).toBe(`.tickets[12].notes[0].text: ${json(tickets[12])}`);
});

it('never cuts a match, however long it is or small the budget', async () => {
  const match = `begin ${'and so on '.repeat(50)}end`;
  const text = times(20, () => `${'x'.repeat(900)} ${match} ${'y'.repeat(900)}`).join('\n');
  expect((await open(text).search('begin.*?end', { regex: true })).lines[0]).toContain(match);
  const tiny = open(text, { maxBytes: 512, measure: (reply) => Buffer.byteLength(reply) + 150 });
  expect((await tiny.search('begin and so')).body).toContain('begin and so');
});

it('takes before and after apart, and either in place of context', async () => {
  const { search } = open(times(9, (i) => `step ${i + 1}`).join('\n'));
  expect((await search('step 5', { after: 1 })).lines).toEqual(['5: step 5', '6- step 6']);
  expect((await search('step 5', { context: 1, before: 2 })).lines).toEqual([
    ...['3- step 3', '4- step 4', '5: step 5', '6- step 6'],
  ]);
});

it('folds base64 beside a match', async () => {
  const image = Buffer.from(times(30_000, (i) => (i * i) % 251)).toString('base64');
  const { body } = await open(`Notes\nthe logo ![](data:image/png;base64,${image})`).search('logo');
  expect(body).toMatch(/^2: the logo .{0,80}40000.{0,20}$/);
});

it('searches the source of a web page when its text has no match, and says so', async () => {
  const paragraphs = times(300, (i) => `<p>Offer ${i} ends <b>within</b>&nbsp;${i} days.</p>`);
  const page = `<!DOCTYPE html><html><head><script>track("pixel")</script></head><body>${paragraphs.join('')}</body></html>`;
  const { search, expand } = open(page);
  const { receipt, lines } = await search('ends within 45 days');
  const offset = Number.parseInt(lines[0] as string, 10) - 1;
  expect([receipt.total, (await expand({ offset, limit: 1 })).body]).toEqual([
    1,
    expect.stringContaining('Offer 45'),
  ]);
  expect((await search('pixel')).receipt).toMatchObject({
    total: 1,
    note: expect.stringContaining('in the source'),
  });
  expect((await search('beacon')).receipt.note).toContain('The source has no match either.');
});

it('searches the readable text of a web page in JSON, unless other values match too', async () => {
  const offers = times(300, (i) => `<p class="offer">Offer ${i} ends <b>within</b> ${i} days.</p>`);
  const html = `<!DOCTYPE html><html><body>${offers.join('')}<p>The shop shuts at noon.</p></body></html>`;
  const { search, expand, follow } = open(json({ name: 'Offer 7', html }));
  const { receipt, body } = await search('within 45 days');
  expect(receipt.note).toContain('.html');
  const offset = Number.parseInt(body, 10) - 1;
  expect(body).toContain((await expand({ path: '.html', offset, limit: 1 })).body);
  expect((await search('noon shop')).body).toMatch(/^[^<]*The shop shuts at noon\.$/);
  const pages = await follow(search('days'));
  expect(
    pages.flatMap(({ lines }) => lines.filter((line) => /^\d+: Offer/.test(line))),
  ).toHaveLength(300);

  expect((await search('Offer 7')).receipt).toMatchObject({
    total: 12,
    note: expect.stringContaining('source'),
  });
});

it('names the XML element around a hit by what sets it apart from its siblings', async () => {
  const files = times(
    200,
    (i) =>
      `<file type="php" name="f${i}.php">\n<line hits="1"/>\n<line hits="${i === 37 ? 0 : 2}"/>\n</file>`,
  );
  expect(
    (await open(`<report>\n${files.join('\n')}\n</report>`).search('hits="0"')).body,
  ).toContain('(.report.file[37].line[1] in file "f37.php")');
  const items = times(
    200,
    (i) => `<item><lang>en</lang><title>Day ${i}</title><rain>${i}mm</rain></item>`,
  );
  expect((await open(`<feed>\n${items.join('\n')}\n</feed>`).search('>88mm')).body).toContain(
    'in item "Day 88")',
  );
});
