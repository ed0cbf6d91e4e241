import { Byte, readString } from '@x/budget-core/internal';
import { MAX_VALUE_BYTES } from '../limits';
import { bytePositions } from '../positions';
import { Refusal } from '../refusal';
import { joinNotes, notes } from '../wording';
import type { Parsed } from './format';
import { JsonWriter } from './json-writer';
import { ColumnSurvey, type ColumnType, type DecimalMark, findTwins, jsonNumber } from './numbers';

interface Ending {
  name: string;
  /** Where the table ends in its text, and where its whole rows do if a cut one follows them. */
  end: number;
  rowsEnd?: number;
  /** Semicolons usually stand in for commas because the numbers need those. */
  takesCommas?: boolean;
  note?: string | undefined;
}

/** Fewer numbers than this add up to the next one by chance. */
const MIN_SUMMANDS = 5;
/** A total of fractions may have been rounded to six digits. */
const ROUNDING = 1e-5;
const TOTAL = /^\W*(?:(?:grand |sub)?totals?|sum|summe|gesamt)\W*$/i;

/**
 * Takes rows one by one, and makes an array of objects of them. Only the last row settles which columns
 * hold numbers, so the cells are held until then: as bytes, since strings would take ten times the memory.
 */
export class Table {
  readonly #header: readonly string[];
  readonly #source: string;
  readonly #columns: ColumnSurvey[];
  /** The least JSON that a row makes, apart from its cells. */
  readonly #rowBytes: number;
  /** Each cell as a JSON string, one after another, and the positions between them. */
  readonly #cells: JsonWriter;
  #bounds = new Uint32Array(1024);
  /** Where each row begins in the source. */
  readonly #starts: number[] = [];
  /** The latest row is held back, since it is left out if it turns out to be the last and a total. */
  #last: { row: readonly string[]; start: number } | undefined;
  readonly #unusual = { headers: 0, empty: 0, totals: 0 };

  /** Positions count in `source`. */
  constructor(header: readonly string[], source: string) {
    this.#source = source;
    this.#header = header;
    this.#columns = header.map(() => new ColumnSurvey());
    this.#rowBytes = header.reduce((sum, name) => sum + name.trim().length + 4, 2);
    this.#cells = new JsonWriter(source.length * 1.5);
  }

  get length(): number {
    return this.#starts.length + Number(this.#last !== undefined);
  }

  /** `row` is as wide as the header. */
  add(row: readonly string[], start: number): void {
    if (row.every((cell, index) => cell === this.#header[index])) this.#unusual.headers++;
    else {
      if (this.#last) this.#append(this.#last.row, this.#last.start);
      this.#last = { row, start };
    }
  }

  #append(row: readonly string[], start: number): void {
    const cells = this.#cells;
    const first = this.#starts.length * row.length;
    if (this.#starts.length * this.#rowBytes + cells.length - first * 2 > MAX_VALUE_BYTES)
      throw new Refusal(notes.parseTooLarge);
    if (first + row.length >= this.#bounds.length) {
      const larger = new Uint32Array((first + row.length) * 2);
      larger.set(this.#bounds);
      this.#bounds = larger;
    }
    for (let index = 0; index < row.length; index++) {
      cells.string(row[index] as string);
      (this.#columns[index] as ColumnSurvey).add(row[index] as string);
      this.#bounds[first + index + 1] = cells.length;
    }
    this.#starts.push(start);
    const label = row.find(Boolean);
    if (label === undefined) this.#unusual.empty++;
    else if (TOTAL.test(label)) this.#unusual.totals++;
  }

  finish({ name, end, rowsEnd = end, takesCommas = false, note }: Ending): Parsed {
    const read = (): ColumnType[] => {
      const isBesideCommas = takesCommas || this.#columns.some((one) => one.needsCommas);
      return this.#columns.map((one) => one.read(takesCommas, isBesideCommas));
    };
    const last = this.#last;
    const isTotal = last && read().some(({ mark }, i) => mark && this.#addsUp(i, mark, last.row));
    if (last && !isTotal) this.#append(last.row, last.start);

    // A separator at the end of each line makes no column.
    const width =
      this.#columns.findLastIndex(({ cells }, i) => cells > 0 || this.#header[i]?.trim()) + 1;
    const keys = uniqueNames(this.#header.slice(0, width));
    const kept: string[] = [];
    const changed: string[] = [];
    const marks = read().map(({ mark, ambiguous, obstacle }, index) => {
      const column = this.#columns[index] as ColumnSurvey;
      const key = keys[index] as string;
      const twins =
        mark && column.mayHaveTwins(mark) && findTwins(() => this.#numbers(index, mark));
      if (twins) kept.push(notes.twins(key, twins));
      else if (ambiguous) kept.push(notes.ambiguousMark(key, ambiguous));
      else if (obstacle) kept.push(notes.obstacle(key, obstacle));
      if (!mark || twins) return undefined;
      for (const cell of [column.respelled, column.placeholder].filter(Boolean))
        changed.push(notes.cellAs(key, cell, jsonNumber(cell, mark) ?? 'null'));
      return mark;
    });
    const byteAt = bytePositions(this.#source);
    return {
      name,
      json: this.#write(keys, marks),
      items: { starts: this.#starts.map((start) => byteAt(start)) },
      itemsEnd: byteAt(isTotal ? last.start : rowsEnd),
      end: byteAt(end),
      note: joinNotes(
        note,
        isTotal && notes.totalRow(last.row),
        notes.unusualRows(this.#unusual),
        notes.readAs(changed),
        notes.keptAsText(kept),
      ),
    };
  }

  /** Whether a row's cell is the sum of its column. */
  #addsUp(column: number, mark: DecimalMark, row: readonly string[]): boolean {
    const total = Number(jsonNumber((row[column] as string).trim(), mark));
    if (!total) return false;
    let [sum, summands] = [0, 0];
    for (const number of this.#numbers(column, mark)) {
      sum += Number(number);
      summands += Number(Number(number) !== 0);
      // A running sum that strays this far comes back to the last number only by chance.
      if (Math.abs(sum) > Math.abs(total) * 2) return false;
    }
    const tolerance = Number.isInteger(sum) ? 0 : Math.abs(total) * ROUNDING;
    return summands >= MIN_SUMMANDS && Math.abs(sum - total) <= tolerance;
  }

  *#numbers(column: number, mark: DecimalMark): Generator<string> {
    for (let row = 0; row < this.#starts.length; row++) {
      const number = this.#numberAt(row * this.#columns.length + column, mark);
      if (number) yield number;
    }
  }

  #numberAt(cell: number, mark: DecimalMark): string | undefined {
    return jsonNumber(readString(this.#cells.buffer, this.#bounds[cell] as number).trim(), mark);
  }

  #write(names: readonly string[], marks: ReadonlyArray<DecimalMark | undefined>): Buffer {
    const cells = this.#cells;
    const rows = this.#starts.length;
    const keys = new JsonWriter(this.#rowBytes);
    let bytes = cells.length;
    const fields = names.map((name, index) => {
      const start = keys.length;
      keys.text(`${index ? ',' : ''}${JSON.stringify(name)}:`);
      // `null` takes two bytes more than the empty string that it replaces.
      if (marks[index]) bytes += (rows - (this.#columns[index] as ColumnSurvey).cells) * 2;
      return { start, end: keys.length, mark: marks[index] };
    });
    const writer = new JsonWriter(bytes + rows * (keys.length + 3));
    writer.byte(Byte.OpenBracket);
    for (let row = 0; row < rows; row++) {
      writer.ascii(row === 0 ? '{' : ',{');
      let cell = row * this.#columns.length;
      for (const field of fields) {
        const start = this.#bounds[cell] as number;
        const end = this.#bounds[cell + 1] as number;
        writer.append(keys, field.start, field.end);
        if (!field.mark) writer.append(cells, start, end);
        else if (!copyDigits(writer, cells.buffer, start + 1, end - 1, field.mark))
          writer.ascii(this.#numberAt(cell, field.mark) ?? 'null');
        cell++;
      }
      writer.byte(Byte.CloseBrace);
    }
    writer.byte(Byte.CloseBracket);
    return writer.finish();
  }
}

/** Most numbers are only digits, a minus and the mark, and are written without making a string of them. */
function copyDigits(
  writer: JsonWriter,
  bytes: Buffer,
  start: number,
  end: number,
  mark: string,
): boolean {
  const before = writer.length;
  let isDigit = false;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] as number;
    const isMark: boolean = isDigit && byte === mark.charCodeAt(0);
    isDigit = byte >= 0x30 && byte <= 0x39;
    if (!isDigit && !isMark && byte !== 0x2d) break;
    writer.byte(isMark ? 0x2e : byte);
  }
  if (!isDigit) writer.length = before;
  return isDigit;
}

/** No cell may be lost under a key that is empty or used twice. */
function uniqueNames(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((cell, index) => {
    let name = cell.trim() || `column_${index + 1}`;
    while (taken.has(name)) name += `_${index + 1}`;
    taken.add(name);
    return name;
  });
}
