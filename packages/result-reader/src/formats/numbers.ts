// How the cells of a table spell numbers. A column is read one way throughout, or not at all.

export const JSON_NUMBER: RegExp = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

export interface Spelling {
  decimalMark: '.' | ',';
  pattern: RegExp;
}

const PLAIN: Spelling = { decimalMark: '.', pattern: JSON_NUMBER };
/** Such as `1,234.5`, `1'234.5` or `.5`. */
const POINTS: Spelling = {
  decimalMark: '.',
  pattern:
    /^[-−]?(?=\.?\d)(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\u00a0\u202f]\d{3})+)?(?:\.\d+)?(?:[eE][+-]?\d+)?$/,
};
/** Such as `12,5` or `1.234,5`. */
const COMMAS: Spelling = {
  decimalMark: ',',
  pattern:
    /^[-−]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.\u00a0\u202f]\d{3})+|[1-9]\d{0,2}(?: \d{3})+(?=,))(?:,\d+)?(?:[eE][+-]?\d+)?$/,
};

/** Addresses such as `192.168.100.200` would pass for numbers with dots between their thousands. */
const MAY_BE_ADDRESS = /^\d+(?:\.\d{3}){2,}$/;

/** Such as `$12.50`, `(40)`, `5%` or `3 kg`: an amount to a reader, but no number to jq. */
const AMOUNT =
  /^\(?[-−]?\p{Sc}? ?\p{Nd}[\p{Nd},]*(?:[.．]\p{Nd}+)?(?: ?[%\p{Sc}]| \p{L}{1,3})?[)-]?$/u;
const AMOUNT_SAMPLE = 200;
const MIN_AMOUNT_SHARE = 0.6;

/** Finds the first non-empty cell of a column that passes a test. */
export type FindCell = (test: (cell: string) => boolean) => string | undefined;

/** A column holds numbers in one spelling, or else text. If it looks like numbers, a cell says why not. */
export interface Column {
  spelling?: Spelling;
  ambiguous?: string | undefined;
  obstacle?: string | undefined;
}

export function readColumns(columns: readonly FindCell[], takesDecimalCommas: boolean): Column[] {
  const read = columns.map((find) => readColumn(find, takesDecimalCommas));
  if (!read.some(({ spelling }) => spelling === COMMAS)) return read;
  // Beside decimal commas, `1.234` is no longer plain.
  return columns.map((find, index) => {
    const column = read[index] as Column;
    const ambiguous =
      column.spelling === PLAIN && isAll(find, COMMAS) && find((cell) => cell.includes('.'));
    return ambiguous ? { ambiguous } : column;
  });
}

function readColumn(find: FindCell, takesDecimalCommas: boolean): Column {
  if (find(() => true) === undefined) return {};
  if (isAll(find, PLAIN)) return { spelling: PLAIN };
  const [isPoints, isCommas] = [isAll(find, POINTS), isAll(find, COMMAS)];
  if (!isPoints && !isCommas) return { obstacle: findObstacle(find) };
  const ambiguous = find((cell) => /[.,]/.test(cell));
  if (isPoints) return isCommas && ambiguous ? { ambiguous } : { spelling: POINTS };
  if (!find((cell) => !MAY_BE_ADDRESS.test(cell))) return {};
  return takesDecimalCommas ? { spelling: COMMAS } : { ambiguous };
}

/** Codes with leading zeros are text by nature, and need no excuse. */
function findObstacle(find: FindCell): string | undefined {
  let [cells, amounts] = [0, 0];
  find((cell) => {
    amounts += Number(AMOUNT.test(cell));
    return ++cells === AMOUNT_SAMPLE;
  });
  if (amounts < cells * MIN_AMOUNT_SHARE) return undefined;
  const obstacle = find((cell) => !JSON_NUMBER.test(cell));
  return /^0\d/.test(obstacle ?? '') ? undefined : obstacle;
}

function isAll(find: FindCell, { pattern }: Spelling): boolean {
  return find((cell) => !pattern.test(cell)) === undefined;
}

/** The cell as JSON, with all of its digits. */
export function asJsonNumber(cell: string, spelling: Spelling): string {
  if (spelling === PLAIN) return cell;
  const isPoints = spelling.decimalMark === '.';
  return cell
    .replace(isPoints ? /[^\d.eE+−-]/g : /[^\d,eE+−-]/g, '')
    .replace(',', '.')
    .replace('−', '-')
    .replace(/^(-?)\./, '$10.');
}

/** Whether a cell is a number or a date in any spelling, and so no column's name. */
export function looksNumeric(cell: string): boolean {
  return /^[-+−$€£]?\.?\d[\d.,:/'’\s%TZ+eE-]*$/.test(cell);
}
