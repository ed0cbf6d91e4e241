import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createReadingTools } from '../src';
import { budgets, entryOf, json, jsonLines, MapStore, open, times, unitsOf } from './fixtures';
import { COLOURED_BUILD, guarded, linesFrom, NOISY_LOG, ORDERS_AS, orders, PODS } from './samples';

async function read(source: string) {
  const { receipt, body } = await open(source, { maxBytes: 5e6 }).query('.');
  return { value: JSON.parse(body), body, note: receipt.note };
}

const SAVED_OTHERWISE = {
  'as it is': (text) => text,
  'with a byte order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'under a title': (text) => `Orders, as of March\n\n${text}`,
  'in a fence': (text) =>
    `Found 900 orders:\n\n\`\`\`text\n${text.trimEnd()}\n\`\`\`\n\nThat is all.`,
  'between tags': guarded,
  'in a string': (text) => json(text),
};

describe.each(ORDERS_AS)('%s: %s', (format, _, clean) => {
  it.each(Object.entries(SAVED_OTHERWISE))('is read %s, and raw is unchanged', async (_, save) => {
    const source = save(clean);
    const { preview, expand, search, follow } = open(source);
    const view = await preview();
    expect(view.receipt).toMatchObject({ format, unit: 'items', total: 900 });
    expect(view.body).toContain('city:"Oslo"×300|"Lima"×300|"Pune"×300');
    expect(await read(source.replace(/<\/?untrusted-9f2c>/g, '```'))).toMatchObject({
      value: orders,
      note: undefined,
    });
    expect((await search('Lima')).receipt.total).toBe(300);
    expect((await follow(expand({ raw: true }))).map(({ body }) => body).join('')).toBe(source);
  });

  it('is paged by records that name their columns, or by lines', async () => {
    const { expand, query, follow } = open(clean, { maxBytes: 3000 });
    const pages = await follow(expand());
    expect(unitsOf(pages)).toEqual(orders.map((order) => json(order)));
    expect(pages[1].receipt).toMatchObject({ format, columns: ['id', 'city', 'total'] });
    const lines = clean.replace(/\n$/, '').split('\n');
    expect(unitsOf(await follow(expand({ lines: true })))).toEqual(lines);
    expect((await query('length', { lines: true })).body).toBe(String(lines.length));
  });
});

it('keeps every reply within any budget, and raw whole, whatever the format', async () => {
  const texts = [
    ...ORDERS_AS.map(([, , text]) => text),
    NOISY_LOG.slice(0, 30_000),
    COLOURED_BUILD,
    PODS,
  ];
  const saved = fc.constantFrom(...Object.values(SAVED_OTHERWISE));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...texts),
      saved,
      fc.nat(20_000),
      budgets,
      async (text, save, cut, budget) => {
        const source = save(text.slice(0, cut));
        const { view, expand, search, query, follow } = open(source, budget);
        const { total } = view(budget.maxBytes).receipt;
        expect((await expand()).receipt).toSatisfy((page) => (page.within ?? page).total === total);
        for (const reply of [await search('1'), await query('length')])
          expect(reply.isError, reply.text).toBe(false);
        expect((await follow(expand({ raw: true }))).map(({ body }) => body).join('')).toBe(source);
      },
    ),
  );
});

describe('a table', () => {
  const column = async (cells: string[], separator = ';') => {
    const { body, note } = await read(
      `name${separator}x\n${cells.map((cell, i) => `r${i}${separator}${cell}\n`).join('')}`
        .replace(/^(.*)\n/, `$1${separator}n\n`)
        .replace(/(?<=\n.+)\n/g, `${separator}1\n`),
    );
    return [body.match(/(?<="x":)(?:"[^"]*"|[^,]*)/g).join(' '), note];
  };

  it.each([
    [['9007199254740993', '1.10', '', '-2E+5'], '9007199254740993 1.10 null -2E+5'],
    [[' 12 ', '-3', '1E+3\t', ' '], '12 -3 1E+3 null'],
    [times(4, (i) => `192.168.100.20${i}`), times(4, (i) => `"192.168.100.20${i}"`).join(' ')],
  ])('reads the column %j', async (cells, values) => {
    expect(await column(cells)).toEqual([values, undefined]);
  });

  it.each([
    [['12,5', '1.234,50', '3', '0,250'], '12.5 1234.50 3 0.250', '"1.234,50" is 1234.50'],
    [['12', '−3', '-.5', '+1.5'], '12 -3 -0.5 1.5', '"+1.5" is 1.5'],
    [['1,234.5', '12', '.5', '1,000,000'], '1234.5 12 0.5 1000000', '"1,000,000" is 1000000'],
  ])('respells %j, and says so', async (cells, values, example) => {
    expect(await column(cells)).toEqual([values, `Converted: x (${example}).`]);
  });

  it.each([
    [['1,5', '2', '1,50', '3'], ';', /would be one number/],
    [['007', '12', '', '3'], ',', /cells like "007"/],
    [['1,234', '12', '5,678', '9'], ';', /"1,234" could be for decimals or thousands/],
    [['"12,5"', '3', '4', '5'], ',', /cells like "12,5"/],
    [['1.200', '12', '5.678', '9'], ';', /"1.200" could be for decimals or thousands/],
    [['1', '2', 'soon', '4'], ',', /Kept as text: x \(cells like "soon"\)/],
    [['$1', '$2.50', '$3', '$4'], ',', /cells like "\$1"/],
  ])('keeps %j as text, and says why', async (cells, separator, why) => {
    expect(await column(cells, separator)).toEqual([
      expect.stringMatching(/^"/),
      expect.stringMatching(why),
    ]);
  });

  it('reads what stands for a missing number as null, but only among numbers', async () => {
    expect(await column(['1,5', 'n/a', '-', 'None', '-4'])).toEqual([
      '1.5 null null null -4',
      'Converted: x ("1,5" is 1.5), x ("n/a" is null).',
    ]);
    expect(await column(['NO', 'NA', 'SE', '-'])).toEqual(['"NO" "NA" "SE" "-"', undefined]);
    expect(await column(['NA', 'NA', 'NA', 'NA'])).toEqual(['"NA" "NA" "NA" "NA"', undefined]);
  });

  it('sums without a last row of totals, which a search still finds', async () => {
    const { query, search } = open(`id,amount\n${linesFrom(12, (i) => `${i},5`)}\nTotal,60\n`);
    expect((await query('map(.amount), map(.id) | add')).lines).toEqual(['60', '66']);
    expect((await search('Total')).lines).toEqual(['14: Total,60']);
  });

  it('lets its last row decide that a column is text, and loses no padding by it', async () => {
    const [values, note] = await column([...times(3000, () => ' 1.50'), 'soon']);
    expect(values).toBe(`${'" 1.50" '.repeat(3000)}"soon"`);
    expect(note).toContain('soon');
  });

  it('doubts a point before three digits beside decimal commas', async () => {
    const { value, note } = await read(`a;b\n${linesFrom(9, (i) => `${i},5;1.23${i}`)}\n`);
    expect([value[0], note]).toEqual([{ a: 0.5, b: '1.230' }, expect.stringContaining('text: b')]);
  });

  it('stays lines if its names, said in every row, would be too much to keep', () => {
    const header = times(20, (i) => `${'n'.repeat(190)}_${i}`).join();
    const { receipt } = open(`${header}\n${`${times(20, () => 1)}\n`.repeat(60_000)}`).view();
    expect(receipt).toMatchObject({ unit: 'lines', note: expect.stringContaining('too large') });
  });

  it('reads back whatever cells were quoted', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'a,;"\n |é🦊\t'), maxLength: 8 })
      .map((text) => `t${text}`);
    await fc.assert(
      fc.asyncProperty(
        fc.array(cell, { minLength: 4 }),
        fc.constantFrom(',', ';', '\t'),
        async (cells, separator) => {
          const rows = cells.map(
            (text, id) => `${id}${separator}"${text.replaceAll('"', '""')}"\n`,
          );
          const { value } = await read(`id${separator}note\n${rows.join('')}`);
          expect(value).toEqual(cells.map((note, id) => ({ id, note })));
        },
      ),
    );
  });

  it('counts records and not lines, and says which record a hit is in', async () => {
    const rows = orders.map(
      ({ id, city }) => `${id},${id % 10 ? `Shop ${id}` : `"Shop ${id},\nLtd"`},${city}\n`,
    );
    const { query, search } = open(`id,customer,city\n${rows.join('')}`);
    expect((await query('group_by(.city) | map(length)')).body).toBe('[300,300,300]');
    expect((await search('Shop 511')).lines).toEqual(['565 (.[511]): 511,Shop 511,Lima']);
  });

  const ROWS = linesFrom(12, (i) => `${i},a`);
  it.each([
    [
      'blank rows and a padded title',
      `Report,\n,\nid,tag\n\n${ROWS.replace('\n', '\n \n\n')}\n\n`,
      12,
      undefined,
    ],
    [
      'a header that comes again',
      `id,tag\n${ROWS}\nid,tag\n${ROWS}\n`,
      24,
      /1 repeat of the header/,
    ],
    ['a footer', `id,tag\n${ROWS}\n\nSource: the shop\n`, 12, /left out: "Source: the shop"/],
    ['old Mac line breaks', `id,tag\n${ROWS}\n`.replaceAll('\n', '\r'), 12, undefined],
    ['a cut last row', `id,tag\n${ROWS}\n12,"b`, 12, /last whole row was left out/],
    ['subtotals', `id,tag\n${ROWS}\nTotal,12\n${ROWS}\nTotal,12\n`, 26, /2 rows .* a total/],
    [
      'a ragged row',
      `id,tag\n${ROWS}\n1,2,3\n${ROWS}\n`,
      26,
      /row 13 has 3 cells and the header 2.*lines/,
    ],
    ['no header', `${linesFrom(12, (i) => `${i},a,b`)}\n`, 12, /no header/],
  ])('with %s has the right length, or names the cause', async (_, source, length, why) => {
    const { value, note } = await read(source);
    expect([value.length, note]).toEqual([length, why && expect.stringMatching(why)]);
  });

  it('loses no column to an empty or repeated name', async () => {
    const { value } = await read(`,a,a,__proto__\n${linesFrom(4, (i) => `${i},1,2,3`)}\n`);
    expect(Object.keys(value[0])).toEqual(['column_1', 'a', 'a_3', '__proto__']);
  });

  it('stays lines in a box whose header has two lines', async () => {
    const box = '┌───┬───┐\n│ a │ b │\n│int│int│\n├───┼───┤\n│ 1 │ 2 │\n└───┴───┘';
    expect((await read(box)).value).toEqual(box.split('\n'));
  });

  it("has psql's long values and bars in cells, and Markdown's escaped bar", async () => {
    const psql =
      ' id | body  \n----+-------\n  1 | one  +\n    | two\n  2 | a | b\n  3 | C++\n(3 rows)\n';
    expect((await read(psql)).value.map(({ body }) => body)).toEqual(['one\ntwo', 'a | b', 'C++']);
    expect((await read('a | b\n--|--\n1 | x \\| y\n2 | z\n')).value[0].b).toBe('x | y');
  });
});

describe('YAML', () => {
  it('keeps digits and key order, and follows anchors and merges', async () => {
    const source = `base: &base\n  2: 9007199254740993\n  1: 1.10\nuse:\n  1: 007\n  <<: *base\n  on: no\n  text: |\n    a\n    b\n  none:\n  quoted: !!str 5\n`;
    expect((await read(source)).body).toBe(
      '{"base":{"2":9007199254740993,"1":1.10},"use":{"1":"007","on":"no","text":"a\\nb\\n","none":null,"quoted":"5","2":9007199254740993}}',
    );
  });

  it('may be a list of mappings that are each on one line', async () => {
    const source = '- { id: 1, tags: [a, b] }\n- {"id": 2, "tags": []}\n';
    expect((await read(source)).body).toBe('[{"id":1,"tags":["a","b"]},{"id":2,"tags":[]}]');
  });

  it('may have phrases for keys, if its records share them', async () => {
    const source = linesFrom(9, (i) => `- Beak Length (mm): ${i}\n  Body Mass (g): 3750`);
    expect((await read(source)).value[8]).toEqual({ 'Beak Length (mm)': 8, 'Body Mass (g)': 3750 });
  });

  it('is not a Markdown list whose items begin with braces', async () => {
    const source = '- { a: 1 } sets the first option\n- { b: 2 } sets the second\n'.repeat(900);
    expect((await open(source).preview()).receipt.format).not.toBe('yaml');
  });

  it('is counted and selected from, and a hit says which item it is in', async () => {
    const { preview, query, search } = open(PODS);
    expect((await preview()).body).toContain('state:"Running"×149|"CrashLoopBackOff"×1');
    const jq = '.[] | select(.status.containerStatuses[0].restartCount > 0).metadata.name';
    expect((await query(jq)).body).toBe('"web-88"');
    expect((await search('CrashLoop')).lines.at(-1)).toBe(
      '712 (.[88] web-88):       state: CrashLoopBackOff',
    );
    expect((await search('# workload')).receipt.total).toBe(150);
    expect((await open(`kind: List\nitems:\n${PODS}`).search('CrashLoop')).body).toContain(
      '(.items[88] web-88)',
    );
  });

  it('names a line that is not valid, but not in a report that only has labels', () => {
    const noteOf = (source: string) => open(source).view().receipt.note;
    expect(noteOf(PODS.replace('name: web-0', 'name: a: b'))).toContain('its line 3 is not valid');
    const report = `Certificate:\n  Version: 3\n  Validity\n    Not Before: May\n  Modulus:\n${'    00:9b:a9:\n'.repeat(900)}`;
    expect(noteOf(report)).not.toContain('YAML');
  });

  it('stays text, unparsed, with more keys than a thread has memory for', () => {
    const { receipt } = open('- a: 1\n  b: 2\n'.repeat(1_000_001)).view();
    expect(receipt).toMatchObject({ unit: 'lines', note: expect.stringContaining('too large') });
  });

  it('stays text if its aliases would blow it up, and says so', async () => {
    const bomb = linesFrom(
      30,
      (i) => `l${i + 1}: &l${i + 1}\n  list: [${times(9, () => `*l${i}`)}]`,
    );
    const { receipt } = open(`l0: &l0\n  list: [x]\n${bomb}\n`).view();
    expect(receipt).toMatchObject({ unit: 'lines', note: expect.stringContaining('aliases') });
    expect(receipt.next.arguments.lines).toBe(true);
  });
});

it("reads Python's literals", async () => {
  const source = String.raw`[(1, None, True), {2: 'it\'s "x"\n\xe9', (1, 2): "a"}, {'s'}, (), set(), Decimal('1.50'), datetime.date(2026, 3, 1), b'\x00', <Tag: a>, -inf, 1e-05, 9007199254740993,]`;
  expect(await read(source)).toMatchObject({
    body: String.raw`[[1,null,true],{"2":"it's \"x\"\né","[1,2]":"a"},["s"],[],"set()",1.50,"datetime.date(2026, 3, 1)","b'\\x00'","<Tag: a>",null,0.00001,9007199254740993]`,
    note: '1 NaN or infinite number read as null.',
  });
});

describe('almost JSON', () => {
  it('has null for NaN and says so, and a search still finds it', async () => {
    const { preview, query, search } = open(json(orders).replace('"total":15}', '"total":NaN}'));
    expect((await preview()).receipt.note).toContain('1 NaN');
    expect((await query('length, .[15].total')).lines).toEqual(['900', 'null']);
    expect((await search('NaN')).body).toContain('"id":15,"city":"Oslo","total":NaN');
  });

  it('counts no NaN in a line that it leaves out', async () => {
    const { value, note } = await read(`${jsonLines(orders)}\n{"id":NaN}\n{"id":NaN,"lost`);
    expect(value.slice(900)).toEqual([{ id: null }]);
    expect(note).toMatch(/^1 broken line.* 1 NaN/);
  });

  it.each([
    [
      'a cut last line',
      `${jsonLines(orders)}\n{"id":900,"lost`,
      /^1 broken line left out, after item 900/,
    ],
    ['a cut first line', `lost":1}\n${jsonLines(orders)}`, /^1 broken line left out, after item 0/],
    [
      'stray lines near the end',
      jsonLines(orders).replace(/(?=\{"id":89[78],)/g, 'lost\n'),
      /^2 broken lines/,
    ],
  ])('with %s has the good ones, and every reply says so', async (_, source, why) => {
    const { preview, query, search } = open(source);
    expect((await preview()).receipt).toMatchObject({
      total: 900,
      note: expect.stringMatching(/broken line/),
    });
    expect(await query('length')).toMatchObject({
      body: '900',
      receipt: { note: expect.stringMatching(why) },
    });
    expect((await search('lost')).receipt.total).toBe(source.split('lost').length - 1);
  });
});

describe('nothing is mistaken for data:', () => {
  const many = (make: (index: number) => string) => `${linesFrom(300, make)}\n`;
  const list = json(orders, 2);
  it.each([
    ['a module that exports JSON', `module.exports = ${list};\n`],
    ['a default export', `export default ${list}\n`],
    ['a call with a literal', `render(\n${list}\n);\n`],
    ['a Python assignment', `ROWS = [${times(300, (i) => `('a', ${i})`)}]\n`],
    ['a generic type before braces', 'export declare function f(): Promise<Result> {}\n// more\n'],
    [
      'a Python branch',
      `import sys\n\nif TYPE_CHECKING:\n    from a import b\nelse:\n    try:\n        import c\n`,
    ],
    ['a class with fields', many((i) => `class A${i}:\n    name: str\n    size: int\n`)],
    ['a Markdown list', many((i) => `- item ${i}`)],
    ['a Markdown list of terms', many((i) => `- option${i}: turns the thing on`)],
    [
      'a manual with tables',
      `| a | b |\n|---|---|\n${many((i) => `| ${i} | x |`)}\nMore:\n\n`.repeat(2),
    ],
    ['a changelog', many((i) => `## 1.${i}\n\n- fix: a fault\n- feat: a feature\n`)],
    [
      'notes under headings',
      many((i) => `Topic${i}:\n- one thing to know\n- and some other thing`),
    ],
    [
      'a page snapshot',
      many((i) => `- generic [ref=e${i}]:\n  - link "Home" [ref=f${i}]:\n    - /url: /${i}`),
    ],
    ['prose with a comma to a line', many((i) => `When it rained, we waited ${i} days`)],
    ['a log with commas in its times', many((i) => `2026-03-01 09:30:00,${100 + i} INFO started`)],
    ['a log with levels', many((i) => `INFO: step ${i}`)],
    ['a log with brackets', many((i) => `[${i}] worker started`)],
    ['a list of names in code', many((i) => `  name${i},`)],
    ['calls with arguments', many((i) => `define(NAME_${i}, ${i});`)],
    ['code indented by tabs', many((i) => `\tcall${i}();`)],
  ])('%s', async (_, source) => {
    expect((await read(source)).value).toEqual(source.replace(/\n$/, '').split('\n'));
  });
});

describe('a large text', () => {
  const source = `id,city\n${linesFrom(60_000, (i) => `${i},Oslo`)}\n`;

  it('is parsed once, and then not even fetched for a query', async () => {
    const { kind, byteLength, layout, bytes } = entryOf(source);
    const read = vi.fn(async (start, end) => bytes.subarray(start, end));
    const stores = [
      Object.assign(new MapStore(), { openEntry: () => ({ kind, byteLength, layout, read }) }),
    ];
    const ask = async () =>
      (await createReadingTools({ stores })[2].handler({ ref: 'remote', jq: 'length' })).text;
    expect(await ask()).toMatch(/\n60000$/);
    read.mockClear();
    expect(await ask()).toMatch(/\n60000$/);
    expect(read).not.toHaveBeenCalled();
  });

  it('stays text if parsing it misses the deadline, and the view says why', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const viewing = open(source).preview();
    await new Promise(setImmediate);
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    const { receipt } = await viewing;
    expect(receipt).toMatchObject({ unit: 'lines', note: expect.stringContaining('over 10 s') });
  });
});
