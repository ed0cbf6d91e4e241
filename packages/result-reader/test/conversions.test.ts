// A conversion changes, drops or invents nothing unless the reply says so.
import { describe, expect, it } from 'vitest';
import { json, jsonLines, open, times, unitsOf } from './fixtures';
import { linesFrom, orders } from './samples';

async function ask(source: string, jq = '.') {
  const { receipt, body } = await open(source, { maxBytes: 5e6 }).query(jq);
  return { value: JSON.parse(body), note: receipt.note };
}
const under = (header: string, count: number, row: (index: number) => string) =>
  `${header}\n${linesFrom(count, row)}\n`;
const saying = (text: string) => expect.stringContaining(text);

describe('a number', () => {
  const version = (i: number) => `2.${(i % 12) + 1}`;

  it.each([
    ['a table', under('app,release', 48, (i) => `a${i},${version(i)}`)],
    ['YAML', linesFrom(48, (i) => `- app: a${i}\n  release: ${version(i)}`)],
  ])('with two spellings makes text of its field in %s', async (_, source) => {
    expect(await ask(source, 'map(.release) | unique | length')).toEqual({
      value: 12,
      note: saying('release ("2.1" and "2.10" would be one number)'),
    });
  });

  it('may be padded with zeros, or be -0.0 beside 0.0', async () => {
    const source = 'item,price\na,1.50\nb,-0.0\nc,0.0\nd,2\n';
    expect(await ask(source, 'map(.price) | add')).toEqual({ value: 3.5, note: undefined });
  });

  it('in JSON strings has a range, which versions and ids have not', async () => {
    const rows = times(900, (i) => ({ v: `2.${i + 1}`, well: `${i + 1}E2`, cost: `${i}.50` }));
    expect((await open(json(rows)).preview()).body).toContain(
      '{v:string, well:string, cost:"0.50".."899.50" (tonumber)}',
    );
  });

  it('is not made of an id, a hash or a phone number', async () => {
    const table = under('well,phone,n', 9, (i) => `${i + 1}E12,+4722334455,${i}`);
    expect((await ask(table)).value[2]).toEqual({ well: '3E12', phone: '+4722334455', n: 2 });
    expect((await ask('a:\n  sha: 77e41\n  share: .5\n  up: +1.5\n  n: 1,234\n')).value).toEqual({
      a: { sha: '77e41', share: 0.5, up: 1.5, n: '1,234' },
    });
  });

  it('is not made of a list, or of padded digits, and the note names the column', async () => {
    const source = under('open\thour\tn', 9, (i) => `${i % 2 ? 25 : '25,5870'}\t0${i}\t${i}`);
    expect(await ask(source, '.[0]')).toEqual({
      value: { open: '25,5870', hour: '00', n: 0 },
      note: saying('Kept as text: open (cells like "25,5870"), hour (cells like "00")'),
    });
  });

  it("is made of NumPy's", async () => {
    const source = "[{'a': np.int64(3), 'b': np.float32(1e-05), 'c': np.True_}, np.float64(nan)]";
    expect(await ask(source)).toEqual({
      value: [{ a: 3, b: 1e-5, c: true }, null],
      note: saying('1 NaN'),
    });
  });
});

describe('a row', () => {
  const SALES = under('shop,sold', 40, (i) => `s${i},3`);

  it('of empty cells stays, and a blank line is none', async () => {
    expect(await ask(`${SALES},\n\n,\n`, 'length')).toEqual({
      value: 42,
      note: saying('2 rows of empty cells'),
    });
  });

  it.each([
    ['the sum, whatever its label', `${SALES}Everything,120\n`, 40, 'is a total, and was left out'],
    ['a sum of fractions', `${under('a,b', 30, (i) => `s${i},0.1`)}All,3\n`, 30, 'is a total'],
    ['only labelled as a total', `${SALES}Total,77\n`, 41, '1 row labelled as a total'],
    ['a sum of zeros', `${under('a,b', 30, (i) => `s${i},0`)}All,0\n`, 31, undefined],
    ['the sum of a few', 'a,b\nw,0\nx,1\ny,2\nz,3\n', 4, undefined],
  ])('that is last and %s', async (_, source, value, note) => {
    expect(await ask(source, 'length')).toEqual({ value, note: note && saying(note) });
  });

  it('is not swallowed by two stray quotes in silence', async () => {
    const title = (i: number) => ({ 3: '"Untitled', 30: 'Single 7"' })[i] ?? 'Song';
    const songs = (separator: string) =>
      under(['id', 'title', 'n'].join(separator), 200, (i) => [i, title(i), 1].join(separator));
    expect((await ask(songs('\t'), 'map(.title)')).value).toEqual(times(200, title));
    expect((await ask(songs(','))).note).toContain('row 4, of 28 lines');
  });

  it('is not taken for the header in silence', async () => {
    const codes = linesFrom(26, (i) =>
      ['aa', 'bbb', 'c'].map((s) => s + (i + 10).toString(36)).join(),
    );
    expect(await ask(codes, 'length')).toEqual({ value: 26, note: saying('no header') });
    const names = under('Ann,Oslo', 9, (i) => `Bob${i},Quito`);
    expect((await ask(names)).note).toBe('The first row is read as the header.');
  });

  it('keeps every column, under any names and in any number', async () => {
    expect(
      (
        await ask(
          under('k,k_3,k', 5, () => '1,2,3'),
          '.[0] | map(.)',
        )
      ).value,
    ).toEqual([1, 2, 3]);
    const wide = under(
      times(3000, (c) => `measurement_${c}`).join(),
      4,
      (r) => `${times(3000, () => r)}`,
    );
    expect((await ask(wide, 'map(length)')).value).toEqual([3000, 3000, 3000, 3000]);
  });
});

describe('a drawn table', () => {
  const rule = (dash = '-') => `+${times(3, () => dash.repeat(7)).join('+')}+\n`;
  const line = (...cells: unknown[]) => `|${cells.map((c) => ` ${c}`.padEnd(7)).join('|')}|\n`;
  const top = rule() + line('id', 'text', 'n');
  const [first, rest, second] = [line(1, 'one', 5), line('', 'more', ''), line(2, 'two', 6)];
  const ROWS = [
    { id: 1, text: 'one\nmore', n: 5 },
    { id: 2, text: 'two', n: 6 },
  ];

  it.each([
    ['a box', top + rule() + first + rest + second + rule()],
    ['a grid', top + rule('=') + first + rest + rule() + second + rule()],
  ])('has one row for a cell that wraps in %s', async (_, source) => {
    expect(await ask(source)).toEqual({ value: ROWS, note: saying('1 line joined') });
  });

  it.each([
    ['text beside its box', `${top}${rule()}${first}${second.trimEnd()} <- late\n${rule()}`],
    ['only an underlined title', `Ann │ Analyst │ Oslo\n${'═'.repeat(20)}\nSQL │ R │ Go\n`],
  ])('stays lines with %s', async (_, source) => {
    expect((await ask(source)).value).toEqual(source.trimEnd().split('\n'));
  });

  it.each([
    ['Markdown, inside its last cell', '| id | text | n |\n|---|---|---|\n', '| 2 | two | 6'],
    ['Markdown, before a remark', '| id | text | n |\n|---|---|---|\n', '| 2 | [tw\n\n(cut)'],
    ['a box', top + rule(), second.slice(0, -5)],
  ])('leaves out a last row that was cut in %s, and says so', async (_, header, cut) => {
    const source = header + first.repeat(60) + cut;
    expect(await ask(source, 'length')).toEqual({
      value: 60,
      note: saying('What follows the last whole row was left out: "| 2'),
    });
    expect((await open(source).search('| 2')).body).not.toContain('.[59]');
  });

  it('says so where a line could be a row or a wrapped cell, unless a count settles it', async () => {
    const markdown = `${line('id', 'text', 'n')}|---|---|---|\n${first}${rest}${second}`;
    expect(await ask(markdown, 'length')).toEqual({
      value: 3,
      note: saying('may only be wrapped'),
    });
    const psql = ' id | text \n----+------\n  1 | one\n    | two\n(2 rows)\n';
    expect(await ask(psql, 'length')).toEqual({ value: 2, note: undefined });
  });

  it.each([
    ['Markdown', (rows: string) => `| a | b | c |\n|---|---|---|\n${rows}`],
    ['a box', (rows: string) => top + rule() + rows + rule()],
  ])('ends where a second one begins, in %s', async (_, draw) => {
    expect(await ask(`${draw(first.repeat(60))}\n${draw(second)}`, 'length')).toEqual({
      value: 60,
      note: saying('What follows the last whole row was left out'),
    });
  });
});

it('says nothing of a line of spaces under aligned columns', async () => {
  const table = under('NAME   SIZE', 9, (i) => `disk${i}  ${i + 10}`);
  expect(await ask(`${table}   \n`, 'length')).toEqual({ value: 9, note: undefined });
});

describe('YAML', () => {
  it.each([60, 900])('of %i keys has a next that reaches its comments', async (count) => {
    const source = under('jobs:', count, (i) => `  # Reason ${i}\n  job${i}: "a # b"`);
    const { preview, call, follow } = open(source);
    const { receipt } = await preview();
    expect(receipt).toMatchObject({ format: 'yaml', note: saying('"# Reason 0"') });
    expect(unitsOf(await follow(call(receipt.next)))).toEqual(source.trimEnd().split('\n'));
  });

  it('has no comments in its strings', async () => {
    expect(await ask('a: "x #1"\nb: |\n  # y\nc: z#2\n')).toEqual({
      value: { a: 'x #1', b: '# y\n', c: 'z#2' },
      note: undefined,
    });
  });

  it.each([
    ['a hash in a value', linesFrom(20, (i) => `---\nSubject: Order #${i} is late\nDays: ${i}`)],
    ['the output of grep', linesFrom(20, (i) => `lib/tax.rb:${i + 1}:    rate = ${i}`)],
  ])('is not what has %s', async (_, source) => {
    expect((await ask(source)).value).toEqual(source.split('\n'));
  });

  it('keeps its tags', async () => {
    expect((await ask('a: &x !Ref b\nc: !Join [d, *x]\n')).value).toEqual({
      a: { '!Ref': 'b' },
      c: { '!Join': ['d', { '!Ref': 'b' }] },
    });
  });
});

it.each([
  ['To: payroll\rRe: the rent', 'To: payroll\rRe: the rent'],
  ['order 1 paid\rorder 2 paid', 'order 1 paid\rorder 2 paid'],
  ['copying 1%\rcopying 99%\rdisk full', 'copying 99%\rdisk full'],
])('hides only progress behind a carriage return in %j', async (line, shown) => {
  const { expand, search } = open(`first\n${line}\nlast\n`);
  expect((await expand()).lines[1]).toBe(shown);
  expect((await search(shown.split('\r')[0])).receipt.total).toBe(1);
});

it('shows how a broken line of JSON begins', async () => {
  const { note } = await ask(`${jsonLines(orders)}\n{"id":900,"city":"Ri`, 'length');
  expect(note).toContain(json('{"id":900,"city":"Ri'));
});

it('has the note in the first view, and in each page, search and query', async () => {
  const table = `${under('shop,sold', 3000, (i) => `s${i},3`)}All,9000\n`;
  for (const [source, path] of [[table], [json({ out: table }), '.out']]) {
    const { preview, expand, search, query } = open(source);
    const replies = await Promise.all([
      preview(),
      expand({ path, offset: 2000 }),
      expand({ path: `${path ?? '.'}[5:9]` }),
      search('s7', { path }),
      query('length', { path }),
      query('.', { path }),
    ]);
    for (const { receipt } of replies) expect(receipt.note).toContain('is a total');
  }
});
