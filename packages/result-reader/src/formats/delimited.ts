// Rows of cells between commas, semicolons, tabs or bars, under a header.
import { decodeText } from '@x/budget-core';
import { HEAD_BYTES } from '../limits';
import { loadCsvParser } from '../on-demand.cjs';
import { bytePositions } from '../positions';
import { notes } from '../wording';
import { findHeader } from './delimited-header';
import type { DataFormat, Parsed, Unparsed } from './format';
import { MAX_FRAME_BYTES } from './frame';
import { Table } from './table';

export const delimited: DataFormat = {
  findStarts(head) {
    const header = findHeader(head.bytes);
    return header ? [header.start] : [];
  },

  parse(bytes) {
    const header = findHeader(bytes.subarray(0, HEAD_BYTES));
    if (header?.start !== 0) return undefined;
    if (header.isMissing) return { problem: notes.notTable(notes.noHeader) };
    const text = decodeText(bytes);
    const table = readTable(text, header.separator, '"');
    // Programs that separate by tabs or bars seldom quote, so there a quote may be just text.
    const mayBeUnquoted = '\t|'.includes(header.separator) && text.includes('"');
    return 'problem' in table && mayBeUnquoted ? readTable(text, header.separator, '\0') : table;
  },
};

function readTable(text: string, separator: string, quoteChar: string): Parsed | Unparsed {
  let header: string[] = [];
  let columns = 0;
  let isPadded = false;
  let table: Table | undefined;
  let start = 0;
  let problem: string | undefined;
  loadCsvParser().parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    quoteChar,
    // That mode would first split the whole text into lines.
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      if (!table) {
        header = cells;
        isPadded = cells.slice(1).every((name) => name === '' || name.startsWith(' '));
        columns = cells.length;
        table = new Table(isPadded ? cells.map(unpad) : cells, text.length);
      } else if (!isBlank(cells) && !isSame(cells, header)) {
        while (cells.length > columns && cells.at(-1)?.trim() === '') cells.pop();
        if (errors.length > 0) problem = notes.badQuote(table.length + 1);
        else if (cells.length !== columns)
          problem = notes.raggedRow(table.length + 1, cells.length, columns);
        if (problem) return parser.abort();
        table.add(isPadded ? cells.map(unpad) : cells, start);
      }
      start = meta.cursor;
    },
  });

  const rest = problem ? text.slice(start) : '';
  const isCut =
    rest.includes(separator) && !rest.includes('\n') && rest.split(separator).length <= columns;
  if (!table || (problem && !isCut && !isFooter(rest, separator, columns))) {
    return { problem: notes.notTable(problem ?? notes.noHeader) };
  }
  const ending = {
    name: separator === '\t' ? 'tsv' : 'csv',
    end: problem && !isCut ? start : text.length,
    takesDecimalCommas: separator !== ',',
    expectsDecimalCommas: separator === ';',
    note: problem && isCut ? notes.cutRow : undefined,
  };
  return table.finish(ending, bytePositions(text));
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
