// The first views of data in the shapes that real servers send.
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { json, jsonLines, open, times } from './fixtures';

const fields = (count, make) => Object.fromEntries(times(count, make));
const hex = (seed) => createHash('md5').update(`${seed}`).digest('hex');
const viewOf = (value) => open(typeof value === 'string' ? value : json(value, 2)).view(4000);
const NAMES = ['Ann Lee', 'Bo Chan', 'Cy Diaz', 'Di Eze', 'Ed Fox', 'Flo Gray', 'Gus Hill'];
const rows = times(900, (id) => ({ id, name: `n${id}` }));

const order = (i) => ({
  id: 100 + i,
  status: i % 3 ? 'completed' : 'refunded',
  currency: 'USD',
  link: `https://shop.example/orders/${100 + i}`,
  billing: { name: NAMES[i % 7], email: `user${i}@example.com`, company: '' },
  shipping: { name: NAMES[i % 7] },
  lines: times(1 + (i % 2), (n) => ({ product: `Part ${i}${'ab'[n]}`, tax: 0 })),
  notes: [{ text: { plain: `Call ${NAMES[(i + 3) % 7]}` } }],
  ...fields(50, (n) => [`setting_${n}`, n % 2 ? null : 'default']),
});

/** The heading of a view's table, and its rows as values. */
function tableIn({ lines }) {
  const at = lines.findIndex((line) => / (?:as|fields) \[.*\]:$/.test(line));
  const end = lines.findIndex((line, i) => i > at && !line.startsWith('['));
  return {
    heading: lines[at].match(/ (\[.*\]):$/)[1],
    rows: lines.slice(at + 1, end < 0 ? undefined : end),
  };
}

describe('a short list of fat records', () => {
  const orders = times(14, order);

  it('has every row, in the fields that tell the rows apart', () => {
    const view = viewOf(orders);
    const { heading, rows } = tableIn(view);
    expect(heading).toBe(
      '[.id, .status, .billing.name, .billing.email, [.lines[].product], .notes[0].text.plain]',
    );
    expect(rows).toHaveLength(14);
    expect(rows[1]).toBe(
      '[101,"completed","Bo Chan","user1@example.com",["Part 1a","Part 1b"],"Call Ed Fox"]',
    );
    expect(view.receipt).toMatchObject({ shown: 0, total: 14, next: { arguments: { offset: 0 } } });
  });

  it('says how many fields it leaves out, and names the first with their types or their one value', () => {
    const { body } = viewOf(orders);
    expect(body).toContain('in 6 of 61 fields');
    expect(body).toMatch(
      /Other fields:\n\.\[\]: \{currency:"USD"×14, billing:\{…\}, .*…\d+ more\}/,
    );
  });

  it('has a heading that is the jq program for its rows', async () => {
    const cell = fc.oneof(fc.constantFrom(...NAMES, null), fc.integer(), fc.boolean());
    const row = fc.record(
      {
        'a b': cell,
        inner: fc.record({ é: cell, list: fc.array(fc.record({ k: cell }), { maxLength: 3 }) }),
        only: fc.array(cell, { maxLength: 1 }),
      },
      { requiredKeys: ['inner'] },
    );
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 4, maxLength: 12 }),
      async (list) => {
        const padded = list.map((one, id) => ({
          id,
          label: `row ${id}`,
          ...one,
          pad: 'x'.repeat(2000),
        }));
        const { view, query } = open(json({ list: padded }));
        const { heading, rows } = tableIn(view(4000));
        expect((await query(`.list[] | ${heading}`)).lines).toEqual(rows);
      },
    );
    await fc.assert(property, { numRuns: 40 });
  });

  it('gives long ids whole, and cuts long texts with a mark', () => {
    const pages = times(20, (i) => ({
      id: hex(i),
      body: `${NAMES[i % 7]} wrote ${i}: ${'la '.repeat(300)}`,
    }));
    const { rows } = tableIn(viewOf({ pages }));
    expect(rows.map((row) => JSON.parse(row)[0])).toEqual(pages.map(({ id }) => id));
    expect(rows[0]).toMatch(/"Ann Lee wrote 0: la [la ]+…"\]$/);
  });

  it('has flags, the whole page token and errors beside it', () => {
    const nextPageToken = 'tok3n'.repeat(400);
    const errors = times(3, (i) => ({
      message: `May not read refund ${i}.`,
      trace: 'x'.repeat(200),
    }));
    const data = { shop: { orders: { nodes: times(30, order), pageInfo: { hasNextPage: true } } } };
    const { body } = open(json({ data, errors, nextPageToken })).view(8000);
    for (const part of [
      nextPageToken,
      '"hasNextPage":true',
      ...errors.map(({ message }) => message),
    ]) {
      expect(body).toContain(part);
    }
  });

  it('grows beyond previewBytes only for a token', async () => {
    const sizeWith = async (cursor) => (await open(json({ orders, cursor })).preview()).text.length;
    expect(await sizeWith('abc')).toBeLessThanOrEqual(1500);
    expect(await sizeWith('abc'.repeat(1000))).toBeGreaterThan(3500);
  });

  it('is a table too if it is a map, with the keys first', () => {
    const { heading, rows } = tableIn(viewOf(fields(14, (i) => [`order-${100 + i}`, order(i)])));
    expect([heading.split(',')[0], rows[13].split(',')[0]]).toEqual(['[key', '["order-113"']);
  });
});

describe('a long list', () => {
  it('has its counts and ranges, its siblings and its first rows', () => {
    const { lines } = viewOf({ rows, metadata: { page: 1 } });
    expect([...lines.slice(0, 4), lines.at(-1)]).toEqual([
      '.: {rows:array(900), metadata:{"page":1}}',
      '.rows[]: {id:0..899, name:string}',
      '.rows[] as [.id, .name]:',
      '[0,"n0"]',
      '…880 more rows',
    ]);
  });

  it('has a field that only one late row has, and counts empty strings like nulls', () => {
    const late = [
      { id: 0, name: null, error: 'disk' },
      { id: 0, name: '' },
    ];
    expect(viewOf(jsonLines([...rows, ...late])).body).toContain(
      '.[]: {id:0..899, name:string|""×1|null×1, error:"disk" (in 1 of 902)}',
    );
  });

  it('gives each field that it names a type, and lets no field take the room', () => {
    const maker = (i) => `The Northern Supply Co ${'ABCDEFGH'[i % 8]}`;
    const wide = times(900, (i) => ({ maker: maker(i), ...fields(250, (c) => [`c${c}`, i + c]) }));
    expect(viewOf(json(wide)).lines[1]).toMatch(
      /^\.\[\]: \{maker:string, (?:c\d+:\d+\.\.\d+, ){50,}…\d+ more\}$/,
    );
  });

  it('warns of numbers in strings', () => {
    expect(viewOf(rows.map(({ id }) => ({ total: `${id}` }))).body).toContain(
      'total:"0".."899" (tonumber)',
    );
  });

  it.each([
    ['strings', ['order_id', 'region', 'net']],
    ['objects', ['order_id', 'region', 'net'].map((name) => ({ source: 'native', name }))],
  ])('of tuples has the names of its columns from %s beside it', (_, cols) => {
    const tuples = times(2000, (i) => [i, i % 4 ? 'north' : 'south', (i * 7) % 900]);
    const { body } = viewOf({ data: { cols, rows: tuples } });
    expect(body).toContain(
      '[0 (order_id):0..1999, 1 (region):"north"×1500|"south"×500, 2 (net):0..899]',
    );
    expect(body).toContain('[.[0] (order_id), .[1] (region), .[2] (net)]');
  });

  it('names the fields of each large list', () => {
    const list = (count, name) =>
      times(count, (i) => fields(6, (c) => [`${name}_${c}`, `value ${i % (c + 2)}`]));
    expect(viewOf({ agents: list(350, 'agent'), devices: list(600, 'device') }).body).toMatch(
      /agent_5:.*device_5:/s,
    );
  });

  it('is a map with its first keys, if its keys are data', () => {
    const { lines } = viewOf(Object.fromEntries(rows.map((row) => [`u${row.id}`, row])));
    expect([lines[0], lines[1], lines[3]]).toEqual([
      '.: map(900 keys)',
      '.[]: {id:0..899, name:string}',
      '["u0",0,"n0"]',
    ]);
  });

  it('of scalars has its first ones', () => {
    expect(viewOf(times(9000, (i) => `u${i}`)).body).toMatch(
      /^\.: array\(9000\) of string\n\.: \["u0", "u1", .*…\d+ more\]$/,
    );
  });
});

describe('one large object', () => {
  it('has as many of its values as fit, and counts the rest', () => {
    const quote = {
      summary: 'word '.repeat(2000),
      ...fields(400, (i) => [`metric${i.toString(36)}`, i % 2 ? i : `v${i}`]),
    };
    const { lines } = viewOf({ quote, other: 'word '.repeat(2000) });
    const shown = lines[1].match(/metric\w+:/g).length;
    expect(shown).toBeGreaterThan(60);
    expect(lines[1]).toContain(`…${401 - shown} more}`);
  });

  it('gives every branch at the top a share', () => {
    const branch = (b) =>
      fields(20 + b * 30, (i) => [
        `${'key'.repeat(1 + (i % 3))}${'abcdef'[b]}${i.toString(36)}`,
        i % 2 ? i : 'some text',
      ]);
    const { body } = viewOf(fields(6, (b) => [`branch_${'abcdef'[b]}`, branch(b)]));
    for (const letter of 'abcdef')
      expect(body).toMatch(new RegExp(`^\\.branch_${letter}: \\{(?:\\w+:[^,]+, ){10}`, 'm'));
  });
});

it('describes blocks one by one, a JSON block as a value', async () => {
  const { view, query } = open(['Found some', json({ rows })]);
  expect(view().body).toContain('.: [0:"Found some", 1:{…}]');
  expect(view().body).toContain('.[1].rows[]: {id:0..899, name:string}');
  expect((await query('[.[1].rows[]] | length')).body).toBe('900');
});

it.each(['Jun 9 1998', 'Jun 9, 1998', '9 Jun 1998', 'Tue, 9 Jun 1998'])(
  'does not take a date such as %s for the name of a row',
  (date) => {
    const films = times(120, (i) => ({
      title: `The long and winding story of ${NAMES[i % 7]}, part ${i}`,
      released: date.replace('1998', `${1880 + i}`),
      stars: i % 3,
    }));
    expect(tableIn(viewOf(films)).heading).toContain('.title');
  },
);

it('counts every field exactly, however the rows are spaced and their strings escaped', () => {
  const texts = ['a', 'a\\', '"', 'a"b\\"', 'é語é'];
  const gap = fc.constantFrom('', '', ' ', '\n  ');
  const member = fc.tuple(fc.constantFrom(...texts), gap, gap, gap);
  const lists = fc.array(fc.array(member, { maxLength: 3 }), { minLength: 400, maxLength: 500 });
  fc.assert(
    fc.property(lists, (list) => {
      const write = ([text, a, b, c], i) => `${a}"k${i}"${b}:${c}${json(text)}${a}`;
      const { body } = viewOf(`[${list.map((row) => `{${row.map(write)}}`)}]`);
      const [, described] = /k1:(.*?) \(in/.exec(body);
      for (const text of texts) {
        const count = list.filter((row) => row[1]?.[0] === text).length;
        expect(described.split('|')).toContain(`${json(text)}×${count}`);
      }
    }),
    { seed: 23, numRuns: 20 },
  );
});
