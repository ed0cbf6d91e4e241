// Random tables, written in each dialect and read back.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { json, open } from './fixtures';

type Rows = string[][];

const digits = fc.nat(99_999);
const word = fc.string({ unit: fc.constantFrom(...'abeé語-#:'), maxLength: 6 }).map((s) => `w${s}`);
const pair = (mark: string, most: number) =>
  fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(most)).map((parts) => parts.join(mark));
const KINDS = [
  fc.integer().map(String),
  fc.bigInt({ min: 2n ** 53n, max: 2n ** 53n + 9n }).map(String),
  digits.map((n) => (n / 100).toFixed(2)),
  digits.map((n) => (n * 1.5).toLocaleString('en-US')),
  digits.map((n) => `0${n}`),
  digits.map((n) => `+49151${n}00`),
  pair('.', 20),
  pair('E', 20),
  pair('e-', 20),
  pair(',', 9000),
  fc.constantFrom('', 'n/a', '-', 'NULL', '.5', '+1.5', '−2', '$3', 'true', 'Total', '7'),
  word,
  fc.tuple(word, fc.constantFrom(...',;|"\' ', ' #', '\n'), word).map((parts) => parts.join('')),
];
/** Most columns are of one kind, since only those are read as numbers. */
const columns = fc
  .array(fc.constantFrom(...KINDS), { minLength: 1, maxLength: 2 })
  .map((kinds) => fc.oneof(...kinds));
const tables = fc
  .array(columns, { minLength: 1, maxLength: 4 })
  .chain((cells) => fc.array(fc.tuple(...cells), { minLength: 5, maxLength: 30, size: 'max' }))
  .map(
    (rows): Rows => [
      ['id', ...rows[0].map((_, index) => `c${index}`)],
      ...rows.map((row, index) => [`${1000 + index}`, ...row]),
    ],
  );

const separated = (separator: string) => (rows: Rows) => {
  const quote = (cell: string) =>
    /["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => `${row.map(quote).join(separator)}\n`).join('');
};

/** `rule` has the dash, the cross and, if there is a border, the character at its ends. */
function drawn(style: { bar: string; rule: string; hasPluses?: boolean; isGrid?: boolean }) {
  const { bar, rule: crossing, hasPluses, isGrid } = style;
  const [dash, cross, border = ''] = crossing;
  return (rows: Rows) => {
    const rule = `${border}${rows[0].map(() => dash.repeat(22)).join(cross)}${border}\n`;
    const drawRow = (row: string[]) => {
      const cells = row.map((cell) => cell.split('\n'));
      const lines = cells.some((cell) => cell.length > 1) ? [0, 1] : [0];
      const piece = (cell: string[], at: number) =>
        ` ${(cell[at] ?? '').padEnd(20)}${hasPluses && at < cell.length - 1 ? '+' : ' '}`;
      const edge = border && bar;
      return lines
        .map((at) => `${edge}${cells.map((c) => piece(c, at)).join(bar)}${edge}\n`)
        .join('');
    };
    const outer = border && border !== '|' ? rule : '';
    const [header, ...body] = rows.map(drawRow);
    return outer + header + rule + body.join(isGrid ? rule : '') + outer;
  };
}

const records = (rows: Rows, write: (key: string, cell: string) => string) =>
  rows.slice(1).map((row) => row.map((cell, index) => write(rows[0][index], cell)));
const isBare = (cell: string) => /^[-+.]?\d[-\d.,eE]*$/.test(cell);

const DIALECTS: Record<string, (rows: Rows) => string> = {
  commas: separated(','),
  semicolons: separated(';'),
  tabs: separated('\t'),
  bars: separated('|'),
  Markdown: drawn({ bar: '|', rule: '-||' }),
  psql: drawn({ bar: '|', rule: '-+', hasPluses: true }),
  MySQL: drawn({ bar: '|', rule: '-++' }),
  'a grid': drawn({ bar: '|', rule: '=++', isGrid: true }),
  'a box': drawn({ bar: '│', rule: '─┼├' }),
  YAML: (rows) =>
    records(rows, (key, cell) => `${key}: ${isBare(cell) ? cell : json(cell)}`)
      .map((members) => `- ${members.join('\n  ')}\n`)
      .join(''),
  Python: (rows) =>
    `[${records(rows, (key, cell) => `'${key}': ${/^[1-9]\d*$/.test(cell) ? `np.int64(${cell})` : json(cell)}`).map((members) => `{${members}}`)}]`,
};

/** The digits that a cell may come back with and need no note. */
const sameNumber = (cell: string) =>
  /^[-+]?(?:(?:0|[1-9]\d{0,5})?\.\d+|\d+e-\d+)$|^-?(?:0|[1-9]\d*)$/.test(cell)
    ? cell.replace(/^\+/, '').replace(/^\./, '0.')
    : undefined;

it.each(Object.entries(DIALECTS))(
  'gives back each cell of %s as typed, or as the same number, or says what changed',
  async (_, write) => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(tables, async (table) => {
        const [header, ...rows] = table;
        const { receipt, lines } = await open(write(table), { maxBytes: 1e6 }).expand();
        const { unit, total, columns, note = '' } = receipt;
        if (unit === 'lines') return;
        if (total !== rows.length) {
          expect(note).toMatch(/may only be wrapped|left out/);
          return;
        }
        expect(columns).toEqual(header);
        compared++;
        const read = lines.map((line) => line.slice(1, -1).match(/"(?:[^"\\]|\\.)*"|[^,]+/g));
        for (const [index, key] of header.entries()) {
          if (/Converted:.* and \d+ more/.test(note)) continue;
          if (note.replace(/Kept as text.*/, '').includes(` ${key} (`)) continue;
          const spellings = new Map<number, string>();
          for (const [at, { [index]: cell }] of rows.entries()) {
            const value = read[at][index];
            if (value === json(cell) || (cell === '' && value === 'null')) continue;
            expect(value).toBe(sameNumber(cell));
            if (!cell.includes('.')) continue;
            expect(spellings.get(Number(value)) ?? value).toBe(value);
            spellings.set(Number(value), value);
          }
        }
      }),
      { numRuns: 150 },
    );
    expect(compared).toBeGreaterThan(90);
  },
);
