// Tables drawn with bars and dashes: Markdown's, and those that psql, MySQL and SQLite print.
import { decodeText } from '@x/budget-core';
import { bytePositions } from '../positions';
import { notes } from '../wording';
import type { DataFormat } from './format';
import { headLines } from './head-lines';
import { tableAsJson } from './table';

interface Style {
  name: string;
  /** The line under the header. */
  rule: RegExp;
  bar: string;
  split(line: string): string[];
}

const BOX_RULE = /^(?:\+(?:[-=]+\+)+|[┌├└](?:─+[┬┼┴┐┤┘])+)\s*$/;

const boxed = (name: string, bar: string, rule: RegExp): Style => ({
  name,
  rule,
  bar,
  split: (line) => line.trim().split(bar).slice(1, -1),
});

const STYLES: Style[] = [
  boxed('mysql-table', '|', /^\+(?:[-=]+\+)+\s*$/),
  boxed('box-table', '│', /^├(?:─+[┼┤])+\s*$/),
  { name: 'psql-table', rule: /^-+(?:\+-+)+\s*$/, bar: '|', split: (line) => line.split('|') },
  {
    name: 'markdown-table',
    bar: '|',
    rule: /^(?=.*\|)\s*\|?(?:\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?\s*$/,
    split: (line) => {
      const inner = line.trim().replace(/^\||(?<!\\)\|$/g, '');
      if (!inner.includes('\\|')) return inner.split('|');
      return inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'));
    },
  },
];

export const drawnTable: DataFormat = {
  findStarts(head) {
    const lines = headLines(head);
    const at = lines.findIndex(
      ({ text }, index) => /[|│]/.test(text) && styleOf(lines[index + 1]?.text) !== undefined,
    );
    const top = BOX_RULE.test(lines[at - 1]?.text ?? '') ? lines[at - 1] : lines[at];
    return top ? [top.start] : [];
  },

  parse(bytes) {
    const text = decodeText(bytes);
    const lines = text.split('\n');
    const headerAt = Number(BOX_RULE.test(lines[0] ?? ''));
    const rule = lines[headerAt + 1] ?? '';
    const style = styleOf(rule);
    if (!style || (style.bar === '│' && !isPlainBox(lines))) return undefined;
    const header = style.split(lines[headerAt] ?? '');
    const rows: Array<Array<string | null>> = [];
    const starts: number[] = [];
    let start = lines.slice(0, headerAt + 2).join('\n').length + 1;
    let end = start;
    let goesOn = false;
    for (const line of lines.slice(headerAt + 2)) {
      const isRow = line.includes(style.bar);
      if (!isRow && line.trim() !== '' && !BOX_RULE.test(line)) break;
      if (isRow) {
        const split = style.split(line);
        const cells = split.length === header.length ? split : splitByRule(line, rule);
        if (cells?.length !== header.length) {
          return {
            problem: notes.notTable(notes.raggedRow(rows.length + 1, split.length, header.length)),
          };
        }
        if (goesOn) continueRow(rows.at(-1) as string[], cells);
        else {
          rows.push(cells);
          starts.push(start);
        }
        // psql ends each line of a longer value with a plus, in the place of the padding.
        goesOn =
          style.name === 'psql-table' &&
          cells.some((cell) => cell.endsWith('+')) &&
          (line.length >= rule.length || line.includes('+|'));
        if (!goesOn) finishRow(rows.at(-1) as string[], style);
      }
      start += line.length + 1;
      if (line.trim() !== '') end = Math.min(start, text.length);
    }
    if (rows.length === 0 || /^\s*[|│].*[|│]\s*$|\s\|\s.*\s\|\s/m.test(text.slice(end)))
      return undefined;
    const byteAt = bytePositions(text);
    const place = { starts: starts.map((at) => byteAt(at)), end: byteAt(end) };
    return tableAsJson({ name: style.name, header, rows, ...place, takesDecimalCommas: true });
  },
};

function styleOf(rule = ''): Style | undefined {
  return /[-─]/.test(rule) && rule.length < 20_000 && /^[-+=|:\s├─┼┤]+$/.test(rule)
    ? STYLES.find((style) => style.rule.test(rule))
    : undefined;
}

/** One line of names, and no rule between rows, as there is where a cell is wrapped over lines. */
function isPlainBox(lines: readonly string[]): boolean {
  return lines[0]?.startsWith('┌') === true && !lines.slice(3).some((line) => line.startsWith('├'));
}

/** For a row with a bar in a cell: the rule's crosses stand where the true bars do. */
function splitByRule(line: string, rule: string): string[] | undefined {
  const bars = [...rule.matchAll(/\+/g)].map(({ index }) => index);
  if (bars.length === 0 || bars.some((at) => line[at] !== '|')) return undefined;
  const cells = [-1, ...bars].map((at, index) => line.slice(at + 1, bars[index]));
  return bars[0] === 0 ? cells.slice(1, -1) : cells;
}

function continueRow(row: string[], cells: readonly string[]): void {
  for (const [index, cell] of cells.entries()) {
    const before = row[index] as string;
    if (before.endsWith('+')) row[index] = `${before.slice(0, -1).trimEnd()}\n${cell.slice(1)}`;
  }
}

function finishRow(row: Array<string | null>, { name }: Style): void {
  for (let index = 0; index < row.length; index++) {
    const cell = (row[index] as string).trim();
    row[index] = cell === 'NULL' && name === 'mysql-table' ? null : cell;
  }
}
