// When text is a number. A table's column is read one way throughout, or not at all.
import type { JsonWriter } from './json-writer';

export type DecimalMark = '.' | ',';

/** Such as `-12.50`, which JSON takes as it is. */
const PLAIN = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const SPELLINGS: Record<DecimalMark, RegExp> = {
  // Such as `1,234.5`, `1'234.5`, `+.5` or `1e-05`.
  '.': /^[-+−]?(?=\.?\d)(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\u00a0\u202f]\d{3})+)?(?:\.\d+)?(?:[eE][+-]?\d+)?$/,
  // Such as `12,5` or `1.234,5`.
  ',': /^[-+−]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.\u00a0\u202f]\d{3})+|[1-9]\d{0,2}(?: \d{3})+(?=,))(?:,\d+)?(?:[eE][+-]?\d+)?$/,
};
const ORNAMENTS: Record<DecimalMark, RegExp> = { '.': /^\+|[,'’\s]/g, ',': /^\+|[.\s]/g };
/** What only passes for a number: an id or a hash such as `3E12`, a phone number, an IP address. */
const CODE = /^(?:\d+[eE]\d+|\+\d{7,}|\d+(?:\.\d{3}){3})$/;

/** Such as `$12.50`, `(40)`, `5%` or `3 kg`: an amount to a reader, but no number to jq. */
const AMOUNT =
  /^\(?[-−]?\p{Sc}? ?\p{Nd}[\p{Nd},]*(?:[.．]\p{Nd}+)?(?: ?[%\p{Sc}]| \p{L}{1,3})?[)-]?$/u;
/** What people and programs write where a number is missing. */
export const PLACEHOLDER: RegExp = /^(?:#?n\/a|na|nan|null|none|nil|\\N|[-–—?]|--)$/i;
/** A column looks like numbers if this share of its first cells are amounts. */
const AMOUNT_SAMPLE = 200;
const MIN_AMOUNT_SHARE = 0.6;

function isNumber(text: string, mark: DecimalMark): boolean {
  return SPELLINGS[mark].test(text) && !CODE.test(text);
}

/** The number that a text spells, as JSON with the same digits. */
export function jsonNumber(text: string, mark: DecimalMark): string | undefined {
  if (mark === '.' && PLAIN.test(text)) return text;
  if (!isNumber(text, mark)) return undefined;
  const bare = text.replace(ORNAMENTS[mark], '').replace(mark, '.').replace('−', '-');
  return bare.replace(/(?<!\d)\./, '0.');
}

/** Two spellings of one number, such as the versions 1.1 and 1.10, which jq would take for equal. */
export function findTwins(numbers: () => Iterable<string>): [string, string] | undefined {
  // One of the two is not the shortest spelling, so only those need to be held.
  const longer = new Map<number, string>();
  for (const text of numbers()) if (String(Number(text)) !== text) longer.set(Number(text), text);
  for (const text of longer.size > 0 ? numbers() : []) {
    const twin = longer.get(Number(text)) ?? text;
    // Rounding leaves -0.0 beside 0.0, which a Map holds for one key.
    if (twin !== text && Object.is(Number(twin), Number(text))) return [text, twin];
  }
  return undefined;
}

/** The values under one name in XML or stanzas. They are numbers if JSON takes all of them as they are. */
export class Field {
  /** Dropped at the first value that is no number. */
  #numbers: Set<string> | undefined = new Set();
  #isNumbers: boolean | undefined;

  add(value: string): this {
    const text = this.#numbers && value.trim();
    if (text && PLAIN.test(text)) this.#numbers?.add(text);
    else if (text) this.#numbers = undefined;
    return this;
  }

  /** Call it only once all values have been added. */
  write(value: string, writer: JsonWriter): void {
    const numbers = this.#numbers;
    this.#isNumbers ??= !!numbers?.size && !findTwins(() => numbers);
    if (this.#isNumbers) writer.ascii(value.trim() || 'null');
    else writer.string(value);
  }
}

/** How a column is read. */
export interface ColumnType {
  /** The decimal mark of its numbers. Without one, it holds text. */
  mark?: DecimalMark;
  /** A cell whose mark could be for decimals or for thousands. */
  ambiguous?: string | undefined;
  /** A cell that is no number, in a column that otherwise looks like numbers. */
  obstacle?: string | undefined;
}

/** What the cells of a column have shown so far. */
export class ColumnSurvey {
  /** How many are not blank. */
  cells = 0;
  /** The longest that JSON would not take for a number as it is. */
  respelled = '';
  placeholder = '';
  #placeholders = 0;
  #amounts = 0;
  /** The first that is no number with a decimal point, and whether all are with a decimal comma. */
  #obstacle: string | undefined;
  #isCommas = true;
  /** The first with a point or a comma. */
  #marked: string | undefined;
  /** For either mark, the fewest decimals of any number, and the most of one that ends in 0. */
  readonly #points = { fewest: Infinity, padded: 0 };
  readonly #commas = { fewest: Infinity, padded: 0 };

  add(padded: string): void {
    const mayBeNumbers = this.#obstacle === undefined || this.#isCommas;
    const cell = mayBeNumbers || this.cells < AMOUNT_SAMPLE ? padded.trim() : '';
    if (cell === '') return;
    const isPlain = PLAIN.test(cell);
    if (++this.cells <= AMOUNT_SAMPLE && (isPlain || AMOUNT.test(cell))) this.#amounts++;
    if (!isPlain && PLACEHOLDER.test(cell)) {
      this.placeholder ||= cell;
      this.#placeholders++;
      return;
    }
    if (isPlain && !cell.includes('.')) {
      this.#points.fewest = this.#commas.fewest = 0;
      return;
    }
    if (!isPlain && this.#obstacle === undefined && !isNumber(cell, '.')) this.#obstacle = cell;
    if (!isPlain && cell.length > this.respelled.length && jsonNumber(cell, '.') !== cell)
      this.respelled = cell;
    if (this.#marked === undefined && /[.,]/.test(cell)) this.#marked = cell;
    this.#isCommas &&= isNumber(cell, ',');
    countDecimals(this.#points, cell, '.');
    if (this.#isCommas) countDecimals(this.#commas, cell, ',');
  }

  /** Whether {@link findTwins} is worth its pass: one number ends in 0, and another has fewer decimals. */
  mayHaveTwins(mark: DecimalMark): boolean {
    const { fewest, padded } = mark === '.' ? this.#points : this.#commas;
    return fewest < padded;
  }

  /** Whether its cells are numbers only if a comma is the decimal mark. */
  get needsCommas(): boolean {
    return this.#isCommas && this.#obstacle !== undefined;
  }

  /** `isBesideCommas` says that the table has decimal commas, beside which `1.234` may mean 1234. */
  read(takesCommas: boolean, isBesideCommas: boolean): ColumnType {
    if (this.cells === this.#placeholders) return {};
    const ambiguous = this.#marked;
    if (this.needsCommas) return takesCommas ? { mark: ',' } : { obstacle: this.#obstacle };
    if (this.#obstacle === undefined) {
      const isDoubtful = this.#isCommas && ambiguous && (isBesideCommas || this.respelled);
      return isDoubtful ? { ambiguous } : { mark: '.' };
    }
    const isAmounts = this.#amounts >= Math.min(this.cells, AMOUNT_SAMPLE) * MIN_AMOUNT_SHARE;
    return isAmounts ? { obstacle: this.#obstacle } : {};
  }
}

function countDecimals(seen: { fewest: number; padded: number }, cell: string, mark: string): void {
  const decimals = cell.length - (cell.indexOf(mark) + 1 || cell.length);
  if (decimals < seen.fewest) seen.fewest = decimals;
  if (decimals > seen.padded && cell.endsWith('0')) seen.padded = decimals;
}

/** Whether a cell is a number or a date in any spelling, and so no column's name. */
export function looksNumeric(cell: string): boolean {
  return /^[-+−$€£]?\.?\d[\d.,:/'’\s%TZ+eE-]*$/.test(cell);
}
