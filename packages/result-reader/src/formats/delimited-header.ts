// Finds the header of a CSV or its kin. Prose and code have commas too, so this asks for evidence.
import { MAX_FRAME_BYTES } from './frame';
import { headLines } from './line-at';
import { looksNumeric, PLACEHOLDER } from './numbers';

/** Whether a row is a header. `data` means that the text is a table, but its first row is a row like the others. */
type Verdict = 'certain' | 'likely' | 'data' | 'no';

interface Header {
  separator: string;
  start: number;
  columns: number;
  verdict: Verdict;
}

interface Row {
  start: number;
  text: string;
  cells: string[];
}

const SEPARATORS = ['\t', ';', '|', ','];
/** The share of the rows that must be as wide as the header. */
const MIN_AGREEING_SHARE = 0.8;
const MIN_ROWS = 3;
const MAX_NAME_CHARS = 200;

/** The separator whose table begins first, or else has more columns. */
export function findHeader(head: Buffer): Header | undefined {
  const top = head.subarray(0, head.indexOf('\n', MAX_FRAME_BYTES) + 1 || head.length);
  const found = SEPARATORS.filter((separator) => top.includes(separator))
    .map((separator) => findHeaderBy(separator, head))
    .filter((header) => header !== undefined);
  const rank = ({ start, verdict }: Header): number =>
    start + (verdict === 'data' ? head.length : 0);
  return found.sort((a, b) => rank(a) - rank(b) || b.columns - a.columns)[0];
}

function findHeaderBy(separator: string, head: Buffer): Header | undefined {
  const all = roughRows(separator, head);
  const rows = all.filter(({ cells }) => cells.some(Boolean));
  const widths = rows.slice(rows.length >> 1).map(({ cells }) => cells.length);
  const columns = widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0;
  // A spreadsheet pads a title with separators, which leaves most of its cells empty.
  // A first column of row numbers has no name.
  const isFull = ({ cells }: Row): boolean =>
    cells.length === columns &&
    cells.filter((cell, i) => cell || (i === 0 && cells.at(-1))).length >= Math.max(2, columns / 2);
  let at = rows.findIndex(isFull);
  if (at < 0) return undefined;

  // A title can have a comma of its own. Then the row after it is the better header.
  const [first, second] = [rows[at] as Row, rows[at + 1]];
  // With a rule under its header, it is a drawn table or none.
  if (separator === '|' && /^[-:|\s]+$/.test(second?.text ?? '')) return undefined;
  const standsApart =
    all[all.indexOf(first) + 1] !== second ||
    hasSpacing(first, separator) !== hasSpacing(second, separator);
  if (
    second &&
    standsApart &&
    isFull(second) &&
    judge(second, rows.slice(at + 2), separator) === 'certain'
  )
    at++;

  const header = rows[at] as Row;
  const below = rows.slice(at + 1);
  const body = below.filter(({ cells }) => cells.length === columns);
  const isTooShort = body.length < (columns > 8 ? 1 : MIN_ROWS);
  if (
    header.start > MAX_FRAME_BYTES ||
    isTooShort ||
    body.length < below.length * MIN_AGREEING_SHARE
  ) {
    return undefined;
  }
  const verdict = judge(header, body, separator);
  const isClear =
    verdict === 'data'
      ? at === 0 && columns > 2 && !hasSpacing(header, separator)
      : verdict !== 'no';
  return isClear ? { separator, start: header.start, columns, verdict } : undefined;
}

function judge(header: Row, body: Row[], separator: string): Verdict {
  const names = header.cells.filter(Boolean);
  const isCode =
    /^\s*(?:\/\/|\/?\*|--|[-*+] |[[{(<])/.test(header.text) ||
    names.some(
      (name) =>
        name.length > MAX_NAME_CHARS || /[{}]|\s=\s|=>|^[-:]{3,}$/.test(name) || !isPaired(name),
    );
  if (isCode || body.length === 0) return 'no';

  const columnAt = (index: number): string[] =>
    body.map(({ cells }) => cells[index] ?? '').filter(Boolean);
  const isYear = (name: string): boolean => /^(?:19|20)\d\d(?:[-/]\d\d){0,2}$/.test(name);
  const numeric = names.filter(looksNumeric);
  // Years can name columns, as in `country,2023,2024`.
  const isTimeline =
    numeric.length > 1 &&
    numeric.every(isYear) &&
    numeric.length < header.cells.length &&
    new Set(numeric).size === numeric.length &&
    !header.cells.some((name, i) => isYear(name) && columnAt(i).every(isYear));
  if (numeric.length > 0 && !isTimeline) return 'data';

  const recurs = (name: string, index: number): boolean =>
    body.some((row) => row.cells[index] === name && row.text !== header.text);
  if (header.cells.some((name, index) => name !== '' && recurs(name, index))) return 'no';
  const hasNumbers = header.cells.some((name, index) => {
    const cells = columnAt(index);
    return (
      name !== '' &&
      !PLACEHOLDER.test(name) &&
      cells.length > 0 &&
      cells.filter(looksNumeric).length >= cells.length * 0.9
    );
  });
  if (hasNumbers) return 'certain';
  const isLikeItsCells = (name: string, index: number): boolean =>
    body.every(({ cells }) => cells[index]?.length === name.length);
  if (header.cells.every(isLikeItsCells)) return 'data';
  // With text alone, only the names can show it, and prose puts a space after each comma.
  const isName = (name: string): boolean =>
    /^[\p{L}_][\p{L}\d_]*(?:[ .-][\p{L}\d_]+){0,3}\??$/u.test(name);
  const isSpaced = hasSpacing(header, separator) && names.length < 4;
  return names.every(isName) && !isSpaced && !/^\s/.test(header.text) ? 'likely' : 'no';
}

/** A separator inside a call or a literal leaves the cells around it unbalanced. */
function isPaired(cell: string): boolean {
  return cell.split(/[([]/).length === cell.split(/[)\]]/).length && !/^['`]/.test(cell);
}

function hasSpacing(row: Row | undefined, separator: string): boolean {
  return row?.text.includes(`${separator} `) === true;
}

/** The first records, split without the parser: a quoted cell's separators and breaks are masked. */
function roughRows(separator: string, head: Buffer): Row[] {
  const quoted = new RegExp(
    `"(?<=(?:^|[\\n${separator}] ?)")[^"]*(?:""[^"]*)*(?:"(?= ?[\\n${separator}])|$)`,
    'g',
  );
  const marks = new RegExp(`[\\n${separator}]`, 'g');
  const masked = head.includes('"')
    ? Buffer.from(
        head.toString('latin1').replace(quoted, (cell) => cell.replace(marks, '\x1f')),
        'latin1',
      )
    : head;
  return headLines(masked).map(({ start, text }) => {
    const cells = text.split(separator).map((cell) => unmask(cell.trim()));
    return { start, text, cells };
  });
}

function unmask(cell: string): string {
  return cell.startsWith('"') ? cell.replace(/^"(.*)"$/s, '$1').replaceAll('\x1f', ',') : cell;
}
