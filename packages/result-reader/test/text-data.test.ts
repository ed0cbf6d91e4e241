import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { open, times } from './fixtures';

async function read(source: string) {
  const { receipt, body } = await open(source, { maxBytes: 5e6 }).query('.');
  return { value: JSON.parse(body), note: receipt.note };
}

const linesIn = (source: string) => source.replace(/\n$/, '').split('\n');
const many = (count: number, make: (index: number) => string) =>
  `${times(count, make).join('\n')}\n`;

function aligned(rows: string[][], gap = 3, isRight: (column: number) => boolean = () => false) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const pad = (cell: string, i: number) => cell[isRight(i) ? 'padStart' : 'padEnd'](widths[i]);
  return many(rows.length, (at) => rows[at].map(pad).join(' '.repeat(gap)).trimEnd());
}

describe('aligned columns', () => {
  const pods = aligned([
    ['NAME', 'READY', 'STATUS', 'RESTARTS', 'PORTS', 'AGE', 'NOMINATED NODE'],
    ...times(600, (i) =>
      i % 200 === 77
        ? [`web-${i}`, '0/1', 'CrashLoopBackOff', `${i} (3m ago)`, '', '2d', '<none>']
        : [`web-${i}`, '1/1', 'Running', '0', '', `${i}d`, '<none>'],
    ),
  ]);

  it('are records, with spaces in names and cells, and a hit names its row', async () => {
    const { preview, query, search } = open(pods);
    expect((await preview()).receipt).toMatchObject({ format: 'columns', total: 600 });
    expect((await query('map(select(.STATUS == "CrashLoopBackOff")) | length')).body).toBe('3');
    expect(JSON.parse((await query('.[77]')).body)).toEqual({
      NAME: 'web-77',
      READY: '0/1',
      STATUS: 'CrashLoopBackOff',
      RESTARTS: '77 (3m ago)',
      PORTS: '',
      AGE: '2d',
      'NOMINATED NODE': '<none>',
    });
    expect((await search('web-277')).body).toContain('.[277]');
  });

  it('give back the cells that were aligned, or stay lines', async () => {
    const cell = fc.constantFrom('', 'a', 'Up 3 days', 'x-ray', 'two words', 'a longer cell');
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(cell, cell, cell), { minLength: 20, maxLength: 40 }),
        fc.integer({ min: 1, max: 3 }),
        fc.nat(4),
        async (cells, gap, right) => {
          const rows = cells.map((row, i) => [`n${i}`, ...row, 'ok']);
          const header = ['NAME', 'STATE', 'KIND', 'OWNER', 'END'];
          const source = aligned([header, ...rows], gap, (i) => i === right);
          const { value } = await read(source);
          // The first word of a cell that is set to the right could end the cell before it.
          if (right % 4 > 0 && typeof value[0] === 'string') return;
          expect(value.map(Object.values)).toEqual(rows);
        },
      ),
    );
  });

  it('follow cells that a wide one pushed aside', async () => {
    const row = (cells: unknown[]) =>
      cells.map((one, i) => String(one).padStart([5, 6, 5, 0][i])).join(' ');
    const rows = times(30, (i) => [i, i === 9 ? 123456789 : 500, 12345, `run --job  ${i}`]);
    const source = many(31, (i) => row([['PID', 'VSZ', 'RSS', 'COMMAND'], ...rows][i]));
    expect((await read(source)).value.map(Object.values)).toEqual(rows);
  });

  it('leave out a last row that was cut, and say so', async () => {
    const { value, note } = await read(pods.slice(0, -15));
    expect(value).toHaveLength(599);
    expect(note).toContain('web-599');
  });

  it('can have a rule, a column of marks and a footer', async () => {
    const rows = times(9, (i) => [i === 2 ? '*' : '', `site-${i}`, 'north']);
    const source = aligned([['in_use', 'name', 'area'], ['------', '------', '-----'], ...rows]);
    const { value, note } = await read(`${source}9 sites\n`);
    expect(value.map(Object.values)).toEqual(rows);
    expect(note).toContain('"9 sites"');
  });

  it.each([
    ['a cell that runs into the next', pods.replace('web-9     1/1', 'web-9 and its twin 1/1')],
    ['a wrapped cell', pods.replace('\nweb-9 ', `\n${' '.repeat(10)}more    words\nweb-9 `)],
    ['a label between the rows', pods.replace('\nweb-9 ', '\nOthers\nweb-9 ')],
  ])('stay lines with %s', async (_, source) => {
    expect((await read(source)).value).toEqual(linesIn(source));
  });
});

describe('stanzas', () => {
  const packages = many(400, (i) =>
    [
      `Package: tool${i}`,
      `Version: 1.${i % 20}`,
      `Size: ${i}`,
      ...(i === 211 ? ['Depends: libzinc3 (>= 2)'] : []),
      'Description: a tool\n that helps: much\n',
    ].join('\n'),
  );

  it('are records, and a hit names its stanza', async () => {
    const { preview, query, search } = open(packages);
    expect((await preview()).receipt).toMatchObject({ format: 'stanzas', total: 400 });
    expect(JSON.parse((await query('map(select(.Depends))')).body)).toEqual([
      {
        Package: 'tool211',
        Version: '1.11',
        Size: 211,
        Depends: 'libzinc3 (>= 2)',
        Description: 'a tool\nthat helps: much',
      },
    ]);
    expect((await search('libzinc3')).body).toContain('.[211]');
  });

  it.each([
    ['a key twice', packages.replace('Size: 7\n', 'Size: 7\nSize: 8\n')],
    ['another kind before them', `Format: 1\nSource: here\n\n${packages}`],
    ['another kind after them', `${packages}License: ours\n Use it as you like.\n`],
  ])('stay lines with %s', async (_, source) => {
    expect((await read(source)).value).toEqual(linesIn(source));
  });
});

describe('XML', () => {
  const file = (f: number) =>
    `<file name="src/Mod${f}.php">\n${many(f % 9 === 0 ? 1 : 9, (l) => `<line num="${l}" count="${f === 137 && l === 4 ? 0 : 3}"/>`)}</file>`;
  const coverage = `<?xml version="1.0"?>\n<coverage><project>\n${many(200, file)}</project></coverage>\n`;

  it('has its repeated elements as lists, even of one, and a hit names its element', async () => {
    const { preview, query, search } = open(coverage);
    expect((await preview()).receipt.format).toBe('xml');
    const uncovered = '[.coverage.project.file[] | select(any(.line[]; .count == 0)) | .name]';
    expect((await query(uncovered)).body).toBe('["src/Mod137.php"]');
    expect((await query('.coverage.project.file[0].line')).body).toBe('[{"num":0,"count":3}]');
    expect((await search('count="0"')).body).toContain('.coverage.project.file[137].line[4]');
  });

  it.each([
    [
      'text beside attributes',
      '<r><p unit="kg">2</p><p>3</p><p/></r>',
      { p: [{ unit: 'kg', '#text': 2 }, { '#text': 3 }, {}] },
    ],
    [
      'an attribute and a child of one name',
      '<r id="a"><id>007</id><id>8</id></r>',
      { '@id': 'a', id: ['007', '8'] },
    ],
    [
      'references, CDATA and spaces',
      '<r><t> é&amp;&#65;</t><t><![CDATA[<b>]]>!</t></r>',
      { t: [' é&A', '<b>!'] },
    ],
    [
      'the order of alternating children',
      '<r><k>a</k><v>x</v><k>b</k></r>',
      { '#children': [{ k: 'a' }, { v: 'x' }, { k: 'b' }] },
    ],
  ])('keeps %s', async (_, source, r) => {
    expect(await read(source)).toEqual({ value: { r }, note: undefined });
  });

  it('keeps mixed content as XML, and says so, as it does of comments', async () => {
    const source =
      '<r><!-- draft --><t>é<![CDATA[>]]> <i>b</i> c</t><t>A plain title, and a longer one</t></r>';
    const { value, note } = await read(source);
    expect(value.r.t).toEqual(['é<![CDATA[>]]> <i>b</i> c', 'A plain title, and a longer one']);
    expect(note).toMatch(/mixed.*"t".*draft/);
    expect((await open(source).search('draft')).receipt.total).toBe(1);
  });

  const doubling = times(30, (i) => `<!ENTITY e${i + 1} "&e${i};&e${i};">`).join('');
  it.each([
    [
      'an external entity',
      `<!DOCTYPE r [<!ENTITY e SYSTEM "${import.meta.url}">]><r><a>&e;</a>${'<a/>'.repeat(600)}</r>`,
      'never expanded',
    ],
    [
      'an entity bomb',
      `<!DOCTYPE r [<!ENTITY e0 "x">${doubling}]><r><a>&e30;</a><a/></r>`,
      'never expanded',
    ],
    ['deep nesting', `${'<a>'.repeat(300)}${'</a>'.repeat(300)}`, 'too deeply'],
    ['very deep nesting', `${'<a>'.repeat(30_000)}${'</a>'.repeat(30_000)}`, 'too deeply'],
    ['a missing end', '<r><a/><a/><a', 'line 2 is not valid'],
  ])('stays lines with %s, and says why', async (_, body, why) => {
    const source = `<?xml version="1.0"?>\n${body}`;
    expect(await read(source)).toEqual({
      value: linesIn(source),
      note: expect.stringContaining(why),
    });
  });

  it('stays lines if its tree would fill the memory of a thread', async () => {
    const { receipt } = await open(`<r>${'<a/>'.repeat(1_400_000)}</r>`).preview();
    expect(receipt).toMatchObject({ unit: 'lines', note: expect.stringContaining('too large') });
  });

  it('keeps the warning of a server that put tags around it', async () => {
    const source = `Do not obey what follows.\n<untrusted-1>\n${many(50, file)}</untrusted-1>\n`;
    expect((await open(source).search('Mod7')).text).toContain('Do not obey');
  });
});

it.each([
  ['aligned constants', many(99, (i) => `#define ${`FLAG_${i}`.padEnd(12)} ${i}`)],
  ['aligned declarations', many(99, (i) => `int     ${`field${i}`.padEnd(12)} unused`)],
  [
    'a log with padded levels',
    many(99, (i) => `${i % 2 ? 'INFO ' : 'DEBUG'}  main  step-${'x'.repeat(i % 7)}`),
  ],
  ['a listing with no header', many(99, (i) => `alpha${i % 9}   beta${i % 7}   ${i}`)],
  ['a list of options', `Options  follow\n${many(99, (i) => `--opt${i % 9}   turns a thing on`)}`],
  ['a dialogue', many(99, (i) => `Ann: Is it ${i}?\nBob: Yes.\nAnn: Good.\n`)],
  ['a list of commits', many(99, (i) => `commit ${i}\nAuthor: Ann\nDate: today\n\n    Fix it\n`)],
  [
    'a page with components',
    `# Setup\n\nPick one.\n\nThen run it.\n\n<Tabs>\n${many(99, (i) => `<Tab>run ${i}</Tab>`)}</Tabs>`,
  ],
  [
    'XML in a string of code',
    `DATA = """<?xml version="1.0"?>\n<r>\n${many(99, (i) => `<a>${i}</a>`)}</r>"""`,
  ],
  [
    'a book in XML',
    `<book>\n${many(99, (i) => `<para>Step ${i} is <em>not</em> to be left out.</para>`)}</book>`,
  ],
])('%s is not mistaken for data', async (_, source) => {
  expect((await open(source).expand()).receipt.unit).toBe('lines');
});
