import assert from 'node:assert/strict';
import { Entry, encodeText } from '@x/budget-core';
import { prepareFirstView } from '@x/result-reader';
import { parseDocument } from 'htmlparser2';
import { load } from 'js-yaml';
import { flights, vega } from '../data';
import {
  JSON_FORMATS,
  NEARLY_JSON,
  RECORD_FORMATS,
  TABLE_FORMATS,
  TEXTS,
  type Written,
  YAML,
} from '../formats';
import { parseReply } from '../reader';
import { atMost, type Measurement, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

const LARGE = [
  { name: 'flights', isTuned: true, rows: flights },
  { name: 'football', isTuned: false, rows: () => JSON.parse(vega('football')) },
];

const SMALL = [
  { name: '150 movies', isTuned: true, rows: () => JSON.parse(vega('movies')).slice(0, 150) },
  { name: 'penguins', isTuned: false, rows: () => JSON.parse(vega('penguins')) },
];

/** Without its nulls, each row has other keys. */
const SPARSE = {
  name: 'varying keys',
  isTuned: true,
  rows: () => JSON.parse(vega('movies'), (_, value) => value ?? undefined),
};

/** Well over what is sent whole, and about what a host would cut. */
const SMALL_TEXT_CHARS = 60_000;
/** There are some sixty races here, and they are to take under a minute. */
const ROUNDS = 13;
const SMALL_LIMIT_MS = 10;

function setsOf(formats: Written[], tables = LARGE) {
  return formats.flatMap(({ format, name, write }) =>
    tables.map((table) => ({
      format,
      name: `${name}, ${table.name}`,
      isTuned: table.isTuned,
      rows: table.rows,
      text: (): string => write(table.rows()),
    })),
  );
}

/** A page with one table, and a page with a heading and a list for each row. */
const PAGES = SMALL.flatMap(({ name, isTuned, rows }) => {
  const each = (tag: string, values: unknown[]): string =>
    values.map((value) => `<${tag} class="field">${value}</${tag}>`).join('\n');
  const page = (layout: string, write: (all: object[]) => string) => ({
    format: 'html',
    name: `${layout}, ${name}`,
    isTuned,
    text: (): string => `<!doctype html><html><body>${write(rows())}</body></html>`,
  });
  return [
    page('table', (all) => {
      const cells = all.map((row) => each('td', Object.values(row)));
      return `<table>${each('tr', [each('th', Object.keys(all[0] ?? {})), ...cells])}</table>`;
    }),
    page('lists', (all) =>
      all.map((row, i) => `<h2>Row ${i}</h2><ul>${each('li', Object.values(row))}</ul>`).join('\n'),
    ),
  ];
});

/** JSON of as many bytes, made of the same rows. */
function jsonOfSize(bytes: number, rows: unknown[]): string {
  const count = Math.round((bytes / JSON.stringify(rows).length) * rows.length);
  return JSON.stringify(Array.from({ length: count }, (_, index) => rows[index % rows.length]));
}

interface Named {
  name: string;
  isTuned: boolean;
  format: string | undefined;
}

/** A function that makes the text's first view, which has been checked to name the right format. */
async function viewerOf(set: Named, text: string): Promise<() => Promise<string>> {
  const bytes = encodeText(text);
  const budget = { maxBytes: 8000, previewBytes: 4000 };
  const view = (): Promise<string> =>
    prepareFirstView(new Entry('bench', bytes), { ref: 'ref' }, budget);
  assert.equal(parseReply(await view()).receipt.format, set.format, set.name);
  return view;
}

async function raceView(set: Named, text: string, floor: () => unknown): Promise<Measurement> {
  const ms = await race({ view: await viewerOf(set, text), floor }, ROUNDS);
  return timeRatio(set, ms.view, ms.floor);
}

function overJsonParse(title: string, sets: Array<ReturnType<typeof setsOf>[number]>): Row {
  return rowOver(
    sets,
    `First view of large ${title}: time over \`JSON.parse\``,
    atMost(2),
    (set) => {
      const text = set.text();
      const json = jsonOfSize(Buffer.byteLength(text), set.rows());
      return raceView(set, text, () => JSON.parse(json));
    },
  );
}

const SMALL_SETS = [
  ...setsOf([...JSON_FORMATS, ...NEARLY_JSON, ...TABLE_FORMATS, ...RECORD_FORMATS, YAML], SMALL),
  ...PAGES,
  ...TEXTS.map((set) => ({ ...set, text: () => set.text().slice(0, SMALL_TEXT_CHARS) })),
];

export const formatRows: Row[] = [
  rowOver(
    SMALL_SETS,
    `First view of a small result, in each format: time over ${SMALL_LIMIT_MS} ms`,
    { ...atMost(1), onEverySetFromBytes: 0 },
    async (set) => {
      const { view } = await race({ view: await viewerOf(set, set.text()) }, ROUNDS);
      return timeRatio(set, view, SMALL_LIMIT_MS);
    },
  ),

  overJsonParse('JSON and JSON Lines', [
    ...setsOf(JSON_FORMATS),
    ...setsOf(JSON_FORMATS.slice(0, 1), [SPARSE]),
  ]),
  overJsonParse('framed, nested or cut JSON, and Python', setsOf(NEARLY_JSON)),
  overJsonParse('CSV and Markdown tables', setsOf(TABLE_FORMATS)),
  overJsonParse(
    'XML, aligned columns and stanzas',
    setsOf(RECORD_FORMATS).map((set) => ({ ...set, isTuned: false })),
  ),
  overJsonParse(
    'logs, diffs, Markdown and source',
    TEXTS.map((set) => ({ ...set, rows: flights })),
  ),

  rowOver(
    setsOf([YAML], [...LARGE, ...SMALL]),
    'First view of YAML: time over `js-yaml`',
    atMost(1.3),
    (set) => {
      const text = set.text();
      return raceView(set, text, () => load(text));
    },
  ),

  rowOver(PAGES, 'First view of HTML: time over `htmlparser2`', atMost(1.3), (set) => {
    const text = set.text();
    return raceView(set, text, () => parseDocument(text));
  }),
];
