// How the cells of a table spell numbers. A column is read one way throughout, or not at all.
import { Byte } from '@x/budget-core/internal';
import type { JsonWriter } from './json-writer';

export const JSON_NUMBER: RegExp = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

/** Such as `1,234.5`, `1'234.5` or `.5`. */
const POINTS =
  /^[-−]?(?=\.?\d)(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\u00a0\u202f]\d{3})+)?(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
/** Such as `12,5` or `1.234,5`. */
const COMMAS =
  /^[-−]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.\u00a0\u202f]\d{3})+|[1-9]\d{0,2}(?: \d{3})+(?=,))(?:,\d+)?(?:[eE][+-]?\d+)?$/;

/** Addresses such as `192.168.100.200` would pass for numbers with dots between their thousands. */
const MAY_BE_ADDRESS = /^\d+(?:\.\d{3}){2,}$/;

/** Such as `$12.50`, `(40)`, `5%` or `3 kg`: an amount to a reader, but no number to jq. */
const AMOUNT =
  /^\(?[-−]?\p{Sc}? ?\p{Nd}[\p{Nd},]*(?:[.．]\p{Nd}+)?(?: ?[%\p{Sc}]| \p{L}{1,3})?[)-]?$/u;
/** What people and programs write where a number is missing. */
const PLACEHOLDER = /^(?:#?n\/a|na|nan|null|none|nil|\\N|[-–—?]|--)$/i;
const AMOUNT_SAMPLE = 200;
const MIN_AMOUNT_SHARE = 0.6;

const PLUS = 0x2b;
const MINUS = 0x2d;
const ZERO = 0x30;
const LETTER_E = 0x65;

export type DecimalMark = '.' | ',';

/** A column holds numbers in one spelling, or else text. If it looks like numbers, a cell says why not. */
export interface Reading {
  decimalMark?: DecimalMark;
  ambiguous?: string | undefined;
  obstacle?: string | undefined;
  /** Among numbers, a cell that is read as null. */
  placeholder?: string | undefined;
}

/** What the cells of a column have shown so far. */
export class Column {
  /** How many are not blank. */
  cells = 0;
  #amounts = 0;
  #isPoints = true;
  #isCommas = true;
  #mayBeAddresses = true;
  /** The first that is no JSON number, and the first with a point or a comma. */
  #odd: string | undefined;
  #marked: string | undefined;
  #placeholder: string | undefined;
  #placeholders = 0;

  add(padded: string): void {
    const mayBeNumbers = this.#isPoints || this.#isCommas;
    const cell = mayBeNumbers || this.cells < AMOUNT_SAMPLE ? padded.trim() : '';
    if (cell === '') return;
    const isDigits = isWholeNumber(cell);
    if (++this.cells <= AMOUNT_SAMPLE && (isDigits || AMOUNT.test(cell))) this.#amounts++;
    if (!isDigits && mayBeNumbers && PLACEHOLDER.test(cell)) {
      this.#placeholder ??= cell;
      this.#placeholders++;
      return;
    }
    this.#mayBeAddresses &&= MAY_BE_ADDRESS.test(cell);
    if (isDigits || !mayBeNumbers) return;

    const isPlain = this.#odd === undefined && JSON_NUMBER.test(cell);
    if (!isPlain) this.#odd ??= cell;
    if (this.#marked === undefined && /[.,]/.test(cell)) this.#marked = cell;
    this.#isPoints &&= isPlain || POINTS.test(cell);
    this.#isCommas &&= COMMAS.test(cell);
  }

  /** Where decimal commas are likely, `1.234` is no longer plain. */
  read(takesDecimalCommas: boolean, isBesideCommas: boolean): Reading {
    if (this.cells === this.#placeholders) return {};
    const placeholder = this.#placeholder;
    const ambiguous = this.#marked;
    if (this.#isPoints) {
      const isPlain = this.#odd === undefined;
      if (this.#isCommas && ambiguous && (isBesideCommas || !isPlain)) return { ambiguous };
      return { decimalMark: '.', placeholder };
    }
    if (!this.#isCommas) return { obstacle: this.#obstacle() };
    if (this.#mayBeAddresses) return {};
    return takesDecimalCommas ? { decimalMark: ',', placeholder } : { ambiguous };
  }

  /** Codes with leading zeros are text by nature, and need no excuse. */
  #obstacle(): string | undefined {
    const isAmounts = this.#amounts >= Math.min(this.cells, AMOUNT_SAMPLE) * MIN_AMOUNT_SHARE;
    return isAmounts && !/^0\d/.test(this.#odd ?? '') ? this.#odd : undefined;
  }
}

/** Digits alone, which every spelling reads alike. Most numbers are, and so need no regex. */
function isWholeNumber(cell: string): boolean {
  for (let i = 0; i < cell.length; i++) if (!isDigit(cell.charCodeAt(i))) return false;
  return cell.length === 1 || cell.charCodeAt(0) !== ZERO;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** Writes the JSON string from `start` to `end` as the number that it spells, or null if it has no digit. */
export function writeNumber(
  writer: JsonWriter,
  json: Buffer,
  start: number,
  end: number,
  decimalMark: DecimalMark,
): void {
  const mark = decimalMark.charCodeAt(0);
  const before = writer.length;
  let hasDigit = false;
  for (let at = start + 1; at < end - 1; at++) {
    const byte = json[at] as number;
    hasDigit ||= isDigit(byte);
    if (isDigit(byte) || byte === MINUS || byte === PLUS || (byte | 0x20) === LETTER_E)
      writer.byte(byte);
    else if (byte === mark)
      writer.ascii(isDigit(writer.bytes[writer.length - 1] ?? 0) ? '.' : '0.');
    else if (byte === 0xe2 && json[at + 1] === 0x88)
      writer.byte(MINUS); // U+2212
    else if (byte === Byte.Backslash && json[at + 1] === Byte.LetterU) at += 5;
  }
  if (hasDigit) return;
  writer.length = before;
  writer.ascii('null');
}

/** Whether a cell is a number or a date in any spelling, and so no column's name. */
export function looksNumeric(cell: string): boolean {
  return /^[-+−$€£]?\.?\d[\d.,:/'’\s%TZ+eE-]*$/.test(cell);
}
