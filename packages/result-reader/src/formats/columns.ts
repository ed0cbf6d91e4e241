// Columns aligned with spaces under a header, as `kubectl`, `ps`, `docker` and `df` print them.
import { decodeText } from '@x/budget-core';
import { Refusal } from '../refusal';
import { notes } from '../wording';
import { type Span, splitAtGutters, splitAtWords, wordsOf } from './column-cells';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';
import { checkHeap } from './heap';
import { Table } from './table';

/** A word of a header, such as `NAME`, `%CPU`, `PORT(S)` or `1K-blocks`, and none of code or of a sentence. */
const NAME = /^(?:[%_(]?\d?\p{L}[\p{L}\d_%/:.()+-]*(?<![:.(])|#|%)$/u;
const RULE = /^ *[-=─]{2}[-=─ ]*$/;
/** Fewer lines than this line up by chance. */
const MIN_ROWS = 4;
/** About what a line takes as a string in several lists. */
const LINE_BYTES = 150;

export const columns: DataFormat = {
  findStarts({ lines }) {
    const header = lines.find(({ start, text }, index) => {
      if (start > MAX_FRAME_BYTES || !isHeading(text)) return false;
      const isRow = rowTest(text);
      const first = index + (RULE.test(lines[index + 1]?.text ?? '') ? 2 : 1);
      const rows = lines.slice(first, first + MIN_ROWS).filter((line) => isRow(line.text));
      return rows.length === MIN_ROWS && !isRow(lines[index - 1]?.text ?? '');
    });
    return header ? [header.start] : [];
  },

  parse(bytes) {
    checkHeap(bytes, '\n', LINE_BYTES);
    const text = decodeText(bytes);
    const [heading = '', ...lines] = text.split('\n');
    const rule = RULE.test(lines[0] ?? '') ? lines.shift() : undefined;
    const isRow = rowTest(heading);
    const stop = lines.findIndex((line) => line.trim() === '' || RULE.test(line));
    if (stop >= 0) lines.length = stop;
    lines.length = lines.findLastIndex(isRow) + 1;
    // A last row that alone stops short of the last column may have been cut.
    const lastColumn = wordsOf(heading.slice(0, lines[0]?.length)).at(-1)?.start ?? 0;
    const isShort = lines.findIndex(({ length }) => length <= lastColumn) === lines.length - 1;
    if (isShort && !text.includes(`\n${lines.at(-1)}\n`)) lines.pop();
    if (lines.length < MIN_ROWS) return undefined;

    const split = splitAtGutters(heading, rule, lines) ?? splitAtWords(heading, lines);
    if (!split) {
      const isClear = (rule || isCapitals(heading)) && heading.includes('  ') && lines.every(isRow);
      const isMost = lines.reduce((sum, line) => sum + line.length, 0) * 2 > text.length;
      if (isClear && isMost) throw new Refusal(notes.notTable(notes.unsureColumns));
      return undefined;
    }
    const header = split(heading);
    if (!standsOut(header, lines.slice(0, 200).map(split), rule !== undefined)) return undefined;
    const table = new Table(header, text);
    let end = heading.length + 1 + (rule === undefined ? 0 : rule.length + 1);
    for (const line of lines) {
      table.add(split(line), end);
      end = Math.min(end + line.length + 1, text.length);
    }
    // A line right under the rows, or one with columns of its own, could have been a row.
    const rest = text.slice(end, end + MAX_FRAME_BYTES);
    const note = /^.*\S|\S {2,}\S/.test(rest) ? notes.afterRows(rest.trim()) : undefined;
    return table.finish({ name: 'columns', end, note });
  },
};

function isHeading(line: string): boolean {
  const words = line.trim().split(/ +/, 100);
  const isSpaced = line.includes('  ') || isCapitals(line);
  return words.length > 1 && words.length < 100 && isSpaced && words.every((one) => NAME.test(one));
}

const isCapitals = (text: string): boolean => !/\p{Ll}/u.test(text) && /\p{Lu}/u.test(text);

/** A row has words that begin or end where several of the header's do. */
function rowTest(heading: string): (line: string) => boolean {
  const words = wordsOf(heading);
  const isEdge = (line: string, inside: number, outside: number): boolean =>
    (line[inside] ?? ' ') !== ' ' && (line[outside] ?? ' ') === ' ';
  const isUnder = (line: string, { start, end }: Span): boolean =>
    isEdge(line, start, start - 1) || isEdge(line, end - 1, end);
  const needed = Math.max(2, words.length / 3);
  return (line) => words.filter((word) => isUnder(line, word)).length >= needed;
}

/** Whether the first line differs from the others as a header does. Aligned code and logs have none. */
function standsOut(header: string[], lines: string[][], isUnderlined: boolean): boolean {
  const rows = lines.filter((row) => row.some((cell, i) => cell !== header[i]));
  const cellsUnder = header.map((_, i) => rows.map((row) => row[i] as string));
  const repeats = header.some(
    (name, i) => name && (cellsUnder[i] as string[]).filter((cell) => cell === name).length > 1,
  );
  if (isUnderlined || repeats) return isUnderlined;
  if (isCapitals(header.join()) && !rows.some((row) => isCapitals(row.join()))) return true;
  return header.some(
    (name, i) => /^\D+$/.test(name) && cellsUnder[i]?.every((cell) => /^[-+]?\d/.test(cell)),
  );
}
