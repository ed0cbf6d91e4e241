// Rows of cells between commas, semicolons, tabs or bars, under a header.
import { decodeText } from '@x/budget-core';
import { HEAD_BYTES } from '../limits';
import { loadCsvParser } from '../on-demand.cjs';
import { bytePositions } from '../positions';
import { notes } from '../wording';
import { findHeader, type Header } from './delimited-header';
import type { DataFormat, Unparsed } from './format';
import { MAX_FRAME_BYTES } from './frame';
import { type Table, tableAsJson } from './table';

export const delimited: DataFormat = {
  findStarts(head) {
    const header = findHeader(head);
    return header ? [header.start] : [];
  },

  parse(bytes) {
    const header = findHeader(bytes.subarray(0, HEAD_BYTES));
    if (header?.start !== 0) return undefined;
    if (header.isMissing) return { problem: notes.notTable(notes.noHeader) };
    const text = decodeText(bytes);
    let table = readTable(text, header, '"');
    // Programs that separate by tabs or bars seldom quote, so there a quote may be just text.
    if ('problem' in table && '\t|'.includes(header.separator))
      table = readTable(text, header, '\0');
    return 'problem' in table ? table : tableAsJson(table);
  },
};

function readTable(
  text: string,
  { separator, columns }: Header,
  quoteChar: string,
): Table | Unparsed {
  const rows: string[][] = [];
  const starts: number[] = [];
  let header: string[] | undefined;
  let start = 0;
  let problem: string | undefined;
  loadCsvParser().parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    quoteChar,
    step({ data: cells, errors, meta }, parser) {
      if (!header) header = cells;
      else if (!isBlank(cells) && !isSame(cells, header)) {
        while (cells.length > columns && cells.at(-1)?.trim() === '') cells.pop();
        if (errors.length > 0) problem = notes.badQuote(rows.length + 1);
        else if (cells.length !== columns)
          problem = notes.raggedRow(rows.length + 1, cells.length, columns);
        if (problem) return parser.abort();
        rows.push(cells);
        starts.push(start);
      }
      start = meta.cursor;
    },
  });

  const rest = problem ? text.slice(start) : '';
  const isCut =
    rest.includes(separator) && !rest.includes('\n') && rest.split(separator).length <= columns;
  if (!header || (problem && !isCut && !isFooter(rest, separator, columns))) {
    return { problem: notes.notTable(problem ?? notes.noHeader) };
  }
  const names = header;
  // A separator at the end of each line, or a space after each, is not part of the data.
  while (names.at(-1)?.trim() === '' && rows.every((row) => !row[names.length - 1]?.trim()))
    names.pop();
  if (names.slice(1).every((name) => name.startsWith(' '))) {
    for (const row of [names, ...rows]) for (const [i, cell] of row.entries()) row[i] = unpad(cell);
  }
  const byteAt = bytePositions(text);
  return {
    name: separator === '\t' ? 'tsv' : 'csv',
    header: names,
    rows,
    starts: starts.map((at) => byteAt(at)),
    end: byteAt(problem && !isCut ? start : text.length),
    takesDecimalCommas: separator !== ',',
    note: problem && isCut ? notes.cutRow : undefined,
  };
}

/** Words under a table, such as a count or a source. Anything like a row is not. */
function isFooter(rest: string, separator: string, columns: number): boolean {
  const isLikeRow = (line: string): boolean =>
    line.split(separator).length >= columns || new RegExp(`[${separator}]\\S`).test(line);
  return rest.length <= MAX_FRAME_BYTES && !rest.split('\n').some(isLikeRow);
}

/** After a space, the parser takes quotes for text. */
function unpad(cell: string): string {
  const trimmed = cell.trim();
  return /^".*"$/s.test(trimmed) ? trimmed.slice(1, -1).replaceAll('""', '"') : trimmed;
}

function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}

function isSame(cells: readonly string[], header: readonly string[]): boolean {
  return cells.length === header.length && cells.every((cell, index) => cell === header[index]);
}
