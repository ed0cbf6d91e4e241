// The same public data in each format that the product reads.
import { dump } from 'js-yaml';
import { logLines } from './data';
import { readDownload } from './downloads';

type Row = Record<string, unknown>;

export interface Written {
  /** As a receipt names it. */
  format: string | undefined;
  name: string;
  write(rows: Row[]): string;
}

const cellsOf = (rows: Row[]): string[][] => [
  Object.keys(rows[0] ?? {}),
  ...rows.map((row) => Object.values(row).map((value) => String(value ?? ''))),
];
const nameOf = (key: string): string => key.replace(/\W+/g, '_');
const quote = (cell: string): string =>
  /[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
const lines = (rows: Row[]): string => rows.map((row) => JSON.stringify(row)).join('\n');
const literal = (value: unknown): string =>
  typeof value === 'string' ? `'${value.replace(/['\\]/g, '\\$&')}'` : String(value ?? 'None');
const dict = (row: Row): string =>
  `{${Object.entries(row)
    .map(([key, value]) => `${literal(key)}: ${literal(value)}`)
    .join(', ')}}`;

function markdownTable(rows: Row[]): string {
  const [header = [], ...body] = cellsOf(rows);
  return [header, header.map(() => '---'), ...body]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function alignedColumns(rows: Row[]): string {
  const [header = [], ...body] = cellsOf(rows);
  const table = [
    header.map((key) => nameOf(key).toUpperCase()),
    ...body.map((cells) => cells.map((cell) => cell || '<none>')),
  ];
  const widths = header.map((_, i) => Math.max(...table.map((cells) => cells[i]?.length ?? 0)));
  return table
    .map((cells) => cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('   '))
    .join('\n');
}

function stanzas(rows: Row[]): string {
  const field = ([key, value]: [string, unknown]): string => `${nameOf(key)}: ${value}\n`;
  return rows.map((row) => Object.entries(row).map(field).join('')).join('\n');
}

function xml(rows: Row[]): string {
  const field = ([key, value]: [string, unknown]): string =>
    `<${nameOf(key)}>${String(value ?? '').replaceAll('&', '&amp;')}</${nameOf(key)}>`;
  const elements = rows.map((row) => `<row>${Object.entries(row).map(field).join('')}</row>`);
  return `<rows>\n${elements.join('\n')}\n</rows>`;
}

export const JSON_FORMATS: Written[] = [
  { format: undefined, name: 'JSON', write: (rows) => JSON.stringify(rows) },
  { format: 'jsonl', name: 'JSON Lines', write: lines },
];

export const NEARLY_JSON: Written[] = [
  { format: 'jsonl', name: 'cut JSON Lines', write: (rows) => lines(rows).slice(0, -9) },
  {
    format: 'json',
    name: 'JSON in a fence',
    write: (rows) => `Rows:\n\`\`\`json\n${JSON.stringify(rows)}\n\`\`\``,
  },
  {
    format: undefined,
    name: 'JSON in a string',
    write: (rows) => JSON.stringify({ result: JSON.stringify(rows) }),
  },
  { format: 'python', name: 'Python', write: (rows) => `[${rows.map(dict).join(', ')}]` },
];

export const TABLE_FORMATS: Written[] = [
  {
    format: 'csv',
    name: 'CSV',
    write: (rows) =>
      cellsOf(rows)
        .map((cells) => cells.map(quote).join(','))
        .join('\n'),
  },
  { format: 'markdown-table', name: 'Markdown table', write: markdownTable },
];

export const RECORD_FORMATS: Written[] = [
  { format: 'xml', name: 'XML', write: xml },
  { format: 'columns', name: 'aligned columns', write: alignedColumns },
  { format: 'stanzas', name: 'stanzas', write: stanzas },
];

export const YAML: Written = { format: 'yaml', name: 'YAML', write: (rows) => dump(rows) };

const source = (): string[] => readDownload('jquery/dist/jquery.js').trimEnd().split('\n');
const diffOf = (file: number): string =>
  `diff --git a/${file}.js b/${file}.js\n--- /dev/null\n+++ b/${file}.js\n@@ -0,0 +1,${source().length} @@\n+${source().join('\n+')}\n`;

const log = (): string[] => logLines(2_000_000);

/** Up to about 2 MB each. */
export const TEXTS: Array<Omit<Written, 'write'> & { isTuned: boolean; text(): string }> = [
  { format: 'log', name: 'log', isTuned: true, text: () => log().join('\n') },
  {
    format: 'log',
    name: 'coloured log with CRLF',
    isTuned: true,
    text: () =>
      log()
        .map((line) => line.replace(/INFO|WARN/, '\x1b[32m$&\x1b[0m'))
        .join('\r\n'),
  },
  {
    format: 'diff',
    name: 'diff',
    isTuned: true,
    text: () => [1, 2, 3, 4, 5, 6, 7].map(diffOf).join(''),
  },
  {
    format: 'markdown',
    name: 'Markdown',
    isTuned: true,
    text: () => readDownload('jquery/README.md').repeat(100),
  },
  {
    format: 'code',
    name: 'source',
    isTuned: true,
    text: () => `${source().join('\n')}\n`.repeat(7),
  },
];
