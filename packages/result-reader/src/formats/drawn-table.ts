// Tables drawn with bars and dashes: Markdown's, and those that psql, MySQL and SQLite print.
import { decodeText } from '@x/budget-core';
import { bytePositions } from '../positions';
import { notes } from '../wording';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';
import { Table } from './table';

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
  split: (line) => splitAt(bar, line).slice(1, -1),
});

const STYLES: Style[] = [
  boxed('mysql-table', '|', /^\+(?:[-=]+\+)+\s*$/),
  boxed('box-table', '│', /^├(?:─+[┼┤])+\s*$/),
  { name: 'psql-table', rule: /^-+(?:\+-+)+\s*$/, bar: '|', split: (line) => splitAt('|', line) },
  {
    name: 'markdown-table',
    bar: '|',
    rule: /^(?=.*\|)\s*\|?(?:\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?\s*$/,
    split: (line) => {
      const row = line.trim();
      const isClosed = row.endsWith('|') && !row.endsWith('\\|');
      const inner = row.slice(Number(row.startsWith('|')), isClosed ? -1 : undefined);
      if (!inner.includes('\\')) return splitAt('|', inner);
      return inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'));
    },
  },
];

export const drawnTable: DataFormat = {
  findStarts({ lines }) {
    const at = lines.findIndex(
      ({ text }, index) => /[|│]/.test(text) && styleOf(lines[index + 1]?.text) !== undefined,
    );
    const top = BOX_RULE.test(lines[at - 1]?.text ?? '') ? lines[at - 1] : lines[at];
    return top ? [top.start] : [];
  },

  parse(bytes) {
    const text = decodeText(bytes);
    const top = text.split('\n', 3);
    const headerAt = Number(BOX_RULE.test(top[0] ?? ''));
    const rule = top[headerAt + 1] ?? '';
    const style = styleOf(rule);
    let start = top.slice(0, headerAt + 2).join('\n').length + 1;
    if (!style || (style.bar === '│' && !isPlainBox(text, start))) return undefined;
    const header = style.split(top[headerAt] ?? '');
    const table = new Table(header, text.length);
    let end = start;
    let open: { cells: string[]; start: number } | undefined;
    for (let stop = start; start < text.length; start = stop + 1) {
      stop = text.indexOf('\n', start);
      if (stop < 0) stop = text.length;
      const line = text.slice(start, stop);
      if (line.includes(style.bar)) {
        const split = style.split(line);
        const cells = split.length === header.length ? split : splitByRule(line, rule);
        if (cells?.length !== header.length) {
          const problem = notes.raggedRow(table.length + 1, split.length, header.length);
          return { problem: notes.notTable(problem) };
        }
        if (open) continueRow(open.cells, cells);
        else open = { cells, start };
        if (style.name !== 'psql-table' || !goesOn(line, cells, rule)) {
          table.add(finishRow(open.cells, style), open.start);
          open = undefined;
        }
      } else if (line.trim() === '') continue;
      else if (!BOX_RULE.test(line)) break;
      end = Math.min(stop + 1, text.length);
    }
    if (open) table.add(finishRow(open.cells, style), open.start);
    const after = text.slice(end, end + MAX_FRAME_BYTES);
    if (table.length === 0 || /^\s*[|│].*[|│]\s*$|\s\|\s.*\s\|\s/m.test(after)) return undefined;
    return table.finish({ name: style.name, end, takesDecimalCommas: true }, bytePositions(text));
  },
};

/** `String.split` calls into the runtime, which costs more than a short row's cells do. */
function splitAt(bar: string, line: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let end = line.indexOf(bar); end >= 0; end = line.indexOf(bar, start)) {
    cells.push(line.slice(start, end));
    start = end + 1;
  }
  cells.push(line.slice(start));
  return cells;
}

function styleOf(rule = ''): Style | undefined {
  return /[-─]/.test(rule) && rule.length < 20_000 && /^[-+=|:\s├─┼┤]+$/.test(rule)
    ? STYLES.find((style) => style.rule.test(rule))
    : undefined;
}

/** One line of names, and no rule between rows, as there is where a cell is wrapped over lines. */
function isPlainBox(text: string, bodyStart: number): boolean {
  return text.startsWith('┌') && !text.includes('\n├', bodyStart - 1);
}

/** psql ends each line of a longer value with a plus, in the place of the padding. */
function goesOn(line: string, cells: readonly string[], rule: string): boolean {
  return (
    cells.some((cell) => cell.endsWith('+')) && (line.length >= rule.length || line.includes('+|'))
  );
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

function finishRow(row: readonly string[], { name }: Style): Array<string | null> {
  return row.map((padded) => {
    const cell = padded.trim();
    return name === 'mysql-table' && cell === 'NULL' ? null : cell;
  });
}
