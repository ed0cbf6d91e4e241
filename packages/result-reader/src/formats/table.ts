import { clipText } from '@x/budget-core';
import { Byte } from '@x/budget-core/internal';
import { MAX_VALUE_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { notes } from '../wording';
import type { Parsed } from './format';
import { JsonWriter } from './json-writer';
import { Column, type Reading, writeNumber } from './numbers';

/** `null` is a database's own. */
type Cells = ReadonlyArray<string | null>;

interface Ending {
  name: string;
  end: number;
  takesDecimalCommas: boolean;
  /** Semicolons usually stand in for commas because the numbers need those. */
  expectsDecimalCommas?: boolean;
  note?: string | undefined;
}

const MAX_NAMED_COLUMNS = 5;
const MAX_QUOTED_BYTES = 30;
const MAX_TOTAL_BYTES = 120;
const TOTAL = /^\W*(?:(?:grand |sub)?totals?|sum|summe|gesamt)\W*$/i;

/**
 * Takes rows one by one, and makes an array of objects of them. Only the last row settles which columns
 * hold numbers, so the cells wait for it as bytes, of which strings would take ten times the memory.
 */
export class Table {
  readonly #header: readonly string[];
  readonly #keys: string[];
  readonly #columns: Column[];
  /** The least JSON that a row makes, apart from its cells. */
  readonly #rowBytes: number;
  /** Each cell as a JSON string or null, one after another, and where each one ends. */
  readonly #cells: JsonWriter;
  #ends = new Uint32Array(1024);
  /** Where each row begins in the source. */
  readonly #starts: number[] = [];
  /** A row that is labelled as a total waits here, since it is no record if it is the only one and the last. */
  #total: { row: Cells; start: number } | undefined;
  #totalCount = 0;

  constructor(header: readonly string[], sourceBytes: number) {
    this.#header = header;
    this.#keys = uniqueNames(header);
    this.#columns = header.map(() => new Column());
    this.#rowBytes = header.reduce((sum, name) => sum + name.trim().length + 4, 2);
    this.#cells = new JsonWriter(sourceBytes * 1.5);
  }

  get length(): number {
    return this.#starts.length + Number(this.#total !== undefined);
  }

  /** `row` is as wide as the header. */
  add(row: Cells, start: number): void {
    this.#admitTotal();
    if (!isTotal(row)) this.#append(row, start);
    else {
      this.#total = { row, start };
      this.#totalCount++;
    }
  }

  #admitTotal(): void {
    const total = this.#total;
    this.#total = undefined;
    if (total) this.#append(total.row, total.start);
  }

  #append(row: Cells, start: number): void {
    const cells = this.#cells;
    const first = this.length * row.length;
    if (this.length * this.#rowBytes + cells.length - first * 2 > MAX_VALUE_BYTES)
      throw new Refusal(notes.parseTooLarge);
    if (first + row.length > this.#ends.length) {
      const larger = new Uint32Array((first + row.length) * 2);
      larger.set(this.#ends);
      this.#ends = larger;
    }
    for (let index = 0; index < row.length; index++) {
      const cell = row[index] as string | null;
      if (cell === null) cells.ascii('null');
      else {
        cells.string(cell);
        (this.#columns[index] as Column).add(cell);
      }
      this.#ends[first + index] = cells.length;
    }
    this.#starts.push(start);
  }

  /** `byteAt` turns the positions that were given into those of bytes. */
  finish(ending: Ending, byteAt: (position: number) => number): Parsed {
    const { name, takesDecimalCommas, expectsDecimalCommas } = ending;
    const total = this.#totalCount === 1 && this.length > 1 ? this.#total : undefined;
    if (total) this.#total = undefined;
    else this.#admitTotal();
    // A separator at the end of each line makes no column.
    const width =
      this.#columns.findLastIndex(({ cells }, i) => cells > 0 || this.#header[i]?.trim()) + 1;
    const read = (isBesideCommas: boolean): Reading[] =>
      this.#columns.slice(0, width).map((one) => one.read(takesDecimalCommas, isBesideCommas));
    const readings = read(
      expectsDecimalCommas || read(false).some(({ decimalMark }) => decimalMark === ','),
    );
    const note = [
      ending.note,
      explain(this.#keys, readings, 'ambiguous', notes.ambiguousNumbers),
      explain(this.#keys, readings, 'obstacle', notes.notNumbers),
      explain(this.#keys, readings, 'placeholder', notes.placeholders),
      total
        ? notes.totalRow(clipText(JSON.stringify(total.row), MAX_TOTAL_BYTES))
        : this.#totalCount > 0 && notes.totalRows(this.#totalCount),
    ];
    return {
      name,
      json: this.#write(readings),
      sections: { starts: this.#starts.map((start) => byteAt(start)) },
      sectionsEnd: total && byteAt(total.start),
      end: byteAt(ending.end),
      note: note.filter(Boolean).join(' ') || undefined,
    };
  }

  #write(readings: readonly Reading[]): Buffer {
    const cells = this.#cells;
    const ends = this.#ends;
    const keys = new JsonWriter(this.#rowBytes);
    let bytes = cells.length;
    const fields = readings.map(({ decimalMark }, index) => {
      const start = keys.length;
      keys.copy(Buffer.from(`${index ? ',' : ''}${JSON.stringify(this.#keys[index])}:`));
      // Null is longer than an empty string.
      if (decimalMark) bytes += (this.length - (this.#columns[index] as Column).cells) * 2;
      return { start, end: keys.length, decimalMark };
    });
    const writer = new JsonWriter(bytes + this.length * (keys.length + 3));
    writer.byte(Byte.OpenBracket);
    for (let row = 0; row < this.length; row++) {
      writer.ascii(row === 0 ? '{' : ',{');
      const first = row * this.#columns.length;
      let start = row === 0 ? 0 : (ends[first - 1] as number);
      for (let index = 0; index < fields.length; index++) {
        const field = fields[index] as (typeof fields)[number];
        const end = ends[first + index] as number;
        writer.append(keys, field.start, field.end);
        if (field.decimalMark) writeNumber(writer, cells.bytes, start, end, field.decimalMark);
        else writer.append(cells, start, end);
        start = end;
      }
      writer.byte(Byte.CloseBrace);
    }
    writer.byte(Byte.CloseBracket);
    return writer.finish();
  }
}

/** Says which columns were read in a way of their own for one reason. */
function explain(
  keys: readonly string[],
  readings: readonly Reading[],
  why: Exclude<keyof Reading, 'decimalMark'>,
  word: typeof notes.ambiguousNumbers,
): string | false {
  const names = keys.filter((_, index) => readings[index]?.[why]).slice(0, MAX_NAMED_COLUMNS);
  const example = readings.find((reading) => reading[why])?.[why] ?? '';
  const clip = (text: string): string => clipText(text, MAX_QUOTED_BYTES);
  return names.length > 0 && word(names.map(clip), JSON.stringify(clip(example)));
}

/** No cell may be lost under a key that is empty or used twice. */
function uniqueNames(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((cell, index) => {
    const name = cell.trim() || `column_${index + 1}`;
    const unique = taken.has(name) ? `${name}_${index + 1}` : name;
    taken.add(unique);
    return unique;
  });
}

function isTotal(row: Cells): boolean {
  return TOTAL.test(row.find(Boolean) ?? '');
}
