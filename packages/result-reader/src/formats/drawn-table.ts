// Tables drawn with bars and rules: Markdown's, and those that psql, MySQL and SQLite print.
import { decodeText } from '@x/budget-core';
import { Refusal } from '../refusal';
import { joinNotes, notes } from '../wording';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';
import { looksNumeric } from './numbers';
import { Table } from './table';

/** The rule under the header gives a table its name. The first two are boxes, with more such rules. */
const RULES = {
  'mysql-table': /^\+(?:[-=:]+\+)+\s*$/,
  'box-table': /^[┌-╰][─-╰]+\s*$/,
  'psql-table': /^-+(?:\+-+)+\s*$/,
  'markdown-table': /^(?=.*\|)\s*\|?(?:\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?\s*$/,
} as const;
type Style = keyof typeof RULES;

/** The body of a grid, which has a rule under each row: a few lines, a rule, and more. */
const GRID = /^(?:[|│].*\n){1,10}[+├].*\n[|│]/;

/** Matches if the next line is a rule, in a table without a box. Single dashes are more often a row of missing values. */
const OPEN_RULE = /\n(?=[-+|: ]*$)(?=.*[+|]).*--/my;

export const drawnTable: DataFormat = {
  findStarts({ lines }) {
    const bars = (index: number): number => lines[index]?.text.match(/[|│]/g)?.length ?? 0;
    const at = lines.findIndex((_, index) => styleOf(lines[index + 1]?.text) && bars(index) > 0);
    const top = lines[isBox(styleOf(lines[at - 1]?.text)) ? at - 1 : at];
    // Under another row it is no header, or only a part of one.
    return top && bars(at - 1) < bars(at) ? [top.start] : [];
  },

  parse(bytes) {
    const text = decodeText(bytes);
    const top = text.split('\n', 3);
    const headerAt = Number(isBox(styleOf(top[0])));
    const [heading = '', rule = ''] = top.slice(headerAt);
    const style = styleOf(rule);
    const bar = style === 'box-table' ? '│' : '|';
    if (!style || (isBox(style) && !heading.startsWith(bar))) return undefined;
    const header = splitRow(heading, bar, style);
    const table = new Table(header.map(trim), text);
    let start = top.slice(0, headerAt + 2).join('\n').length + 1;
    const isGrid = isBox(style) && GRID.test(text.slice(start));
    const hasBorder = style !== 'psql-table' && heading.trimEnd().endsWith(bar);
    const wraps = { joined: 0, doubtful: 0 };
    let row: { cells: string[]; start: number } | undefined;
    let end = start;
    /** How many rules have come since the last row. */
    let rules = 0;
    /** Whether psql marked the last line as going on. */
    let goesOn = false;
    let cutEnd: number | undefined;
    for (let stop = start; start < text.length; start = stop + 1) {
      stop = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
      const line = markBreaks(text.slice(start, stop), rule, style);
      if (line.includes(bar)) {
        // Another table begins with a box of its own, or with a header over a rule.
        OPEN_RULE.lastIndex = stop;
        if (rules > 1 || (!isBox(style) && OPEN_RULE.test(text))) break;
        const split = splitRow(line, bar, style);
        const cells = split.length === header.length ? split : splitLike(heading, line, style);
        const lacksBorder = hasBorder && !line.trimEnd().endsWith(bar);
        if ((lacksBorder || split.length < header.length) && isLastLine(text, stop)) {
          cutEnd = stop;
          break;
        }
        if (cells?.length !== header.length) {
          const number = table.length + (row ? 2 : 1);
          throw new Refusal(notes.notTable(notes.raggedRow(number, split.length, header.length)));
        }
        const wrap = row && !goesOn && rules === 0 && judgeWrap(row.cells, cells, isGrid, style);
        if (wrap) wraps[wrap]++;
        if (row && (goesOn || wrap === 'joined')) continueRow(row.cells, cells);
        else {
          if (row) table.add(row.cells.map(trim), row.start);
          row = { cells, start };
        }
        rules = 0;
        goesOn = line.includes('\n');
      } else if (line.trim() === '') continue;
      else if (!isBox(styleOf(line))) break;
      else if (++rules > 1) continue;
      end = Math.min(stop + 1, text.length);
    }
    if (!row) return undefined;
    table.add(row.cells.map(trim), row.start);
    const after = text.slice(end, end + MAX_FRAME_BYTES);
    const isCountConfirmed = new RegExp(`\\b${table.length} rows`).test(after);
    const note = joinNotes(
      isGrid && !/[=═━]/.test(rule) && notes.firstRowIsHeader,
      !isCountConfirmed && notes.wrappedLines(wraps),
      after.includes(bar) && notes.afterRows(after.trim()),
    );
    return table.finish({ name: style, end: cutEnd ?? end, rowsEnd: end, note });
  },
};

function styleOf(rule = ''): Style | undefined {
  if (rule.length > 20_000 || !/^[-+=|:\s─-╰]+$/.test(rule)) return undefined;
  return (Object.keys(RULES) as Style[]).find((style) => RULES[style].test(rule));
}

const isBox = (style?: Style): boolean => style === 'mysql-table' || style === 'box-table';
const trim = (cell: string): string => cell.trim();

/** Whether no row or rule follows, so that a row that stops short here was cut. */
function isLastLine(text: string, end: number): boolean {
  return !/[|│]|[-─]{3}/.test(text.slice(end, end + MAX_FRAME_BYTES));
}

/** psql ends each line of a longer value with a plus, in the place of the padding. */
function markBreaks(line: string, rule: string, style: Style): string {
  if (style === 'markdown-table' || !line.includes('+') || !line.includes('|')) return line;
  return line.replace(line.length < rule.length ? /\+(?=\|)/g : /\+(?=\||$)/g, '\n');
}

/** `String.split` calls into the runtime, which makes the view of a long table about 5% slower. */
function splitRow(line: string, bar: string, style: Style): string[] {
  const row = style === 'markdown-table' ? line.trim() : line;
  const cells: string[] = [];
  let start = 0;
  for (let end = row.indexOf(bar); end >= 0; end = row.indexOf(bar, end + 1)) {
    if (style === 'markdown-table' && row[end - 1] === '\\') continue;
    cells.push(row.slice(start, end));
    start = end + 1;
  }
  cells.push(row.slice(start));
  const hasEscapes = style === 'markdown-table' && row.includes('\\|');
  return withoutBorders(hasEscapes ? cells.map((one) => one.replaceAll('\\|', '|')) : cells, style);
}

/** For a row with a bar in a cell: the header's bars stand where the true ones do. */
function splitLike(heading: string, line: string, style: Style): string[] | undefined {
  const bars = [...heading.matchAll(/[|│]/g)].map(({ index }) => index);
  if (bars.some((at) => line[at] !== heading[at])) return undefined;
  const cells = [-1, ...bars].map((at, index) => line.slice(at + 1, bars[index]));
  return withoutBorders(cells, style);
}

function withoutBorders(cells: string[], style: Style): string[] {
  if (style === 'psql-table') return cells;
  // A line with text outside the box is no row.
  if (isBox(style)) return `${cells[0]}${cells.at(-1)}`.trim() ? [] : cells.slice(1, -1);
  return cells.slice(Number(cells[0] === ''), cells.at(-1) === '' ? -1 : undefined);
}

function continueRow(row: string[], cells: readonly string[]): void {
  for (const [index, cell] of cells.entries()) {
    const before = row[index] as string;
    if (before.endsWith('\n') || cell.trim())
      row[index] = `${before.replace(/\n$/, '').replace(/(?<! ) +$/, '')}\n${cell.slice(1)}`;
  }
}

/**
 * Whether a line is the rest of the row above, whose cells were wrapped. Such a line is blank under
 * numbers, but so is a row with missing values. So it is joined only in a grid, where no rule stands
 * between the two, or in a box where it would lack both its id and another number.
 */
function judgeWrap(
  padded: readonly string[],
  cells: readonly string[],
  isGrid: boolean,
  style: Style,
): 'joined' | 'doubtful' | undefined {
  if (!isGrid && cells.every(trim)) return undefined;
  const above = padded.map(trim);
  const fits = cells.every((cell, i) => !trim(cell) || (above[i] && !looksNumeric(above[i])));
  if (isGrid) return fits || !cells.every(trim) ? 'joined' : 'doubtful';
  if (!fits || cells.every((cell, i) => trim(cell) || !above[i])) return undefined;
  const lacksNumbers = looksNumeric(above[0] ?? '') && above.slice(1).some(looksNumeric);
  return style === 'mysql-table' && lacksNumbers && cells.some(trim) ? 'joined' : 'doubtful';
}
