import assert from 'node:assert/strict';
import { Entry, encodeText } from '@x/budget-core';
import { prepareFirstView } from '@x/result-reader';
import { parseDocument } from 'htmlparser2';
import { load } from 'js-yaml';
import { flights, vega } from '../data';
import { DATA_FORMATS, TEXTS, type Written, YAML } from '../formats';
import { openReader, parseReply } from '../reader';
import { atMost, type Measurement, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

const TABLES = [
  { name: 'flights', isTuned: true, rows: flights },
  { name: 'football', isTuned: false, rows: () => JSON.parse(vega('football')) },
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

function setsOf(formats: Written[], tables = TABLES) {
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
const PAGES = TABLES.slice(2).flatMap(({ name, isTuned, rows }) => {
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

async function raceView(
  set: { name: string; isTuned: boolean; format: string | undefined },
  text: string,
  floor: () => unknown,
): Promise<Measurement> {
  const bytes = encodeText(text);
  const budget = { maxBytes: 8000, previewBytes: 4000 };
  const view = (): Promise<string> =>
    prepareFirstView(new Entry('bench', bytes), { ref: 'ref' }, budget);
  assert.equal(parseReply(await view()).receipt.format, set.format, set.name);
  const ms = await race({ view, floor }, ROUNDS);
  return timeRatio(set, ms.view, ms.floor);
}

function overJsonParse(title: string, sets: Array<ReturnType<typeof setsOf>[number]>): Row {
  return rowOver(
    sets,
    `First view of ${title}: time over \`JSON.parse\` of as many bytes`,
    atMost(2),
    (set) => {
      const text = set.text();
      const json = jsonOfSize(Buffer.byteLength(text), set.rows());
      return raceView(set, text, () => JSON.parse(json));
    },
  );
}

export const formatRows: Row[] = [
  overJsonParse('JSON and JSON Lines', [
    ...setsOf(DATA_FORMATS.slice(0, 2)),
    ...setsOf(DATA_FORMATS.slice(0, 1), [SPARSE]),
  ]),
  overJsonParse('framed, nested or cut JSON', setsOf(DATA_FORMATS.slice(2, 5))),
  overJsonParse('Python literals', setsOf(DATA_FORMATS.slice(5, 6))),
  overJsonParse('tables', setsOf(DATA_FORMATS.slice(6))),
  overJsonParse(
    'logs, diffs, Markdown and source',
    TEXTS.flatMap((set) => [
      { ...set, rows: flights },
      {
        ...set,
        rows: flights,
        name: `${set.name}, 60 KB`,
        text: () => set.text().slice(0, SMALL_TEXT_CHARS),
      },
    ]),
  ),

  rowOver(setsOf([YAML]), 'First view of YAML: time over `js-yaml`', atMost(1.3), (set) => {
    const text = set.text();
    return raceView(set, text, () => load(text));
  }),

  rowOver(PAGES, 'First view of HTML: time over `htmlparser2`', atMost(1.3), (set) => {
    const text = set.text();
    return raceView(set, text, () => parseDocument(text));
  }),

  rowOver(
    setsOf([YAML, ...DATA_FORMATS.slice(5)], TABLES.slice(0, 2)),
    'A second query on a converted result: time over the same on JSON',
    atMost(1.2),
    async (set) => {
      const [converted, json] = [
        await openReader(set.text()),
        await openReader(JSON.stringify(set.rows())),
      ];
      const ask = (read: typeof json) => (): Promise<string> => read('query', { jq: 'length' });
      assert.deepEqual(
        parseReply(await ask(converted)()).lines,
        parseReply(await ask(json)()).lines,
      );
      const ms = await race({ converted: ask(converted), json: ask(json) }, ROUNDS);
      return timeRatio(set, ms.converted, ms.json);
    },
  ),
];
