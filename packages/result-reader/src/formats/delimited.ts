// Rows of cells between commas, semicolons, tabs or bars, under a header.
import { decodeText } from '@x/budget-core';
import { HEAD_BYTES, MIB } from '../limits';
import { loadCsvParser } from '../on-demand.cjs';
import { Refusal } from '../refusal';
import { joinNotes, notes } from '../wording';
import { findHeader } from './delimited-header';
import type { DataFormat, Parsed } from './format';
import { MAX_FRAME_BYTES } from './frame';
import { Table } from './table';

export const delimited: DataFormat = {
  findStarts({ bytes, lines }) {
    const header = findHeader(bytes);
    if (header) return [header.start];
    // Rows can be so wide that the head holds too few to judge by.
    const isWide = lines.length < 5 && bytes.length > HEAD_BYTES / 2;
    return isWide && /^[^\n[{<]*[,;\t|]/.test(bytes.toString('latin1', 0, 200)) ? [0] : [];
  },

  parse(bytes) {
    const header = findHeader(bytes.subarray(0, HEAD_BYTES)) ?? findHeader(bytes.subarray(0, MIB));
    if (header?.start !== 0) return undefined;
    const { separator, verdict } = header;
    if (verdict === 'data') throw new Refusal(notes.notTable(notes.noHeader));
    const text = decodeText(bytes);
    const read = (quoteChar: string, note: string | false): Attempt =>
      readTable(text, separator, quoteChar, verdict === 'likely' && notes.firstRowIsHeader, note);
    // Programs that separate by tabs or bars seldom quote, so there a quote may be just text.
    const mayBeUnquoted = '\t|'.includes(separator) && /[\t|\n]"/.test(text);
    const quoted = read('"', mayBeUnquoted && notes.quotesRemoved);
    const literal = mayBeUnquoted && quoted.isDoubtful ? read('\0', notes.quotesKept) : quoted;
    const { table } = literal.isDoubtful ? quoted : literal;
    if (table instanceof Refusal) throw table;
    return table;
  },
};

interface Attempt {
  table: Parsed | Refusal;
  /** Whether another reading of the quotes could be better. */
  isDoubtful: boolean;
}

function readTable(
  text: string,
  separator: string,
  quoteChar: string,
  ...remarks: Array<string | false>
): Attempt {
  let columns = 0;
  let isPadded = false;
  let table: Table | undefined;
  let start = 0;
  let problem: string | undefined;
  let swallowed: string | undefined;
  loadCsvParser().parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    quoteChar,
    // The fast mode would first split the whole text into lines.
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      if (!table) {
        isPadded = cells.slice(1).every((name) => name === '' || name.startsWith(' '));
        columns = cells.length;
        table = new Table(isPadded ? cells.map(unpad) : cells, text);
      } else if (cells.length === columns || cells.some((cell) => cell.trim() !== '')) {
        while (cells.length > columns && cells.at(-1)?.trim() === '') cells.pop();
        if (errors.length > 0) problem = notes.badQuote(table.length + 1);
        else if (cells.length !== columns)
          problem = notes.raggedRow(table.length + 1, cells.length, columns);
        if (problem) return parser.abort();
        // Two stray quotes make one cell of all the rows between them.
        if (!swallowed && (text.indexOf('\n', start) + 1 || Infinity) < meta.cursor) {
          const lines = text.slice(start, meta.cursor - 1).split('\n');
          if (lines.every((line) => line === '' || line.split(separator).length >= columns))
            swallowed = notes.swallowedRows(table.length + 1, lines.length);
        }
        table.add(isPadded ? cells.map(unpad) : cells, start);
      }
      start = meta.cursor;
    },
  });

  const rest = problem ? text.slice(start) : '';
  const isCut = rest.includes(separator) && !rest.includes('\n');
  if (!table || (problem && !isCut && !isFooter(rest, separator, columns)))
    return { table: new Refusal(notes.notTable(problem ?? notes.noHeader)), isDoubtful: true };
  const ending = {
    name: separator === '\t' ? 'tsv' : 'csv',
    end: problem && !isCut ? start : text.length,
    rowsEnd: start,
    takesCommas: separator === ';',
    note: joinNotes(...remarks, swallowed, problem && notes.afterRows(rest.trim())),
  };
  const isDoubtful = swallowed !== undefined || rest.includes(quoteChar);
  return { table: table.finish(ending), isDoubtful };
}

/** Words under a table, such as a count or a source. Anything like a row is not. */
function isFooter(rest: string, separator: string, columns: number): boolean {
  const isLikeRow = (line: string): boolean =>
    line.split(separator).length >= columns || new RegExp(`[${separator}]\\S`).test(line);
  return rest.length <= MAX_FRAME_BYTES && !rest.split('\n').some(isLikeRow);
}

/** For cells with a space after each separator, where the parser takes their quotes for text. */
function unpad(cell: string): string {
  const trimmed = cell.trim();
  return /^".*"$/s.test(trimmed) ? trimmed.slice(1, -1).replaceAll('""', '"') : trimmed;
}
