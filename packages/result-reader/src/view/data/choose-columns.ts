// Chooses the columns that tell rows apart, by their values alone.
import { utf8Bytes } from '@x/budget-core';
import type { Column } from './columns';
import { writeValue } from './values';

export interface ShownColumn {
  column: Column;
  /** Each row's cell, as JSON. */
  cells: string[];
  /** What it adds to the table, with its heading. */
  bytes: number;
  /** Whether it has words that differ in most rows, as a name or a title does. */
  isName: boolean;
}

interface Candidate extends ShownColumn {
  kind: Kind;
  /** Whether every row has a short value of its own. */
  isUnique: boolean;
  score: number;
}

/**
 * How much a column of each kind of value helps to pick a row: at first, and as a factor for each
 * further one. Words help most, and a row has few that are alike. A second date or number adds little.
 */
const KINDS = {
  words: { first: 1, further: 0.92 },
  number: { first: 0.6, further: 0.75 },
  code: { first: 0.35, further: 0.6 },
  time: { first: 0.55, further: 0.4 },
  link: { first: 0.35, further: 0.4 },
} as const;
type Kind = keyof typeof KINDS;

/** In the order in which they are tried. A code is a hash, a UUID, or data in a string. */
const KIND_PATTERNS: ReadonlyArray<[Kind, RegExp]> = [
  ['time', /^"?(?:\d{4}[-/]\d\d[-/]\d\d|1\d{9}(?:\d{3})?\b)/],
  ['time', /^"(?:[A-Z][a-z]+,? )?(?:\d\d? [A-Z][a-z]{2}|[A-Z][a-z]{2} \d\d?,?) \d{4}\b/],
  ['number', /^(?:"?-?[\d.]+"?$|-?\d|true|false)/],
  ['link', /^"[a-z]+:\/\//],
  ['code', /^"(?:[{[]|(?=.*\d)[\w+=-]{20,}…?"$)/],
];

const EMPTY = /^(?:null|""|\[(?:(?:null|""),?)*\])$/;
/** A SHA-256 in hexadecimal, with its quotes. */
const MAX_ID_BYTES = 66;
/** A cell of a word or two is as brief as it needs to be. */
const SHORT_CELL_BYTES = 16;
/** A column that scores less is not worth its tokens, even where there is room. */
const MIN_SCORE = 0.085;
/** A value that makes up this share of another says the same. */
const ALIKE_SHARE = 0.75;
/** The usual length of a list that a tool returns, for which the scores are set. */
const USUAL_ROWS = 15;
/** What identifies a row comes early. Of the first few at the top that could, the shortest is taken. */
const ID_CANDIDATES = 3;

interface TableSize {
  rowCount: number;
  /** The number of rows by which a further column is judged to be worth its room. */
  costedRows: number;
  maxBytes: number;
  cellBytes: number;
}

/**
 * The columns for a table of at most `maxBytes`, in their own order, and how many there were that differ
 * between rows. One that identifies the rows is chosen first.
 */
export function chooseColumns(
  json: Buffer,
  columns: readonly Column[],
  { rowCount, costedRows, maxBytes, cellBytes }: TableSize,
): { chosen: ShownColumn[]; varying: number } {
  const candidates = columns.flatMap((column, index) => {
    const cells: string[] = [];
    for (let row = 0; row < rowCount; row++) cells.push(writeCell(json, column, row, cellBytes));
    return judge(column, cells, index / columns.length) ?? [];
  });
  const unique = candidates.filter(({ isUnique, kind }) => isUnique && kind !== 'link');
  const depth = Math.min(...unique.map(({ column }) => column.steps.length));
  const [id] = unique
    .filter(({ column }) => column.steps.length === depth)
    .slice(0, ID_CANDIDATES)
    .sort((a, b) => a.bytes - b.bytes);
  // A column helps about as much in any list, and costs more in a longer one.
  const minScore = MIN_SCORE * Math.sqrt(Math.max(1, costedRows / USUAL_ROWS));
  // In a short list, a further column of the same kind costs little.
  const length = Math.min(1, costedRows / USUAL_ROWS);

  const chosen: Candidate[] = [];
  let left = maxBytes - rowCount * '[]'.length;
  const rest = candidates.filter((candidate) => candidate !== id);
  const takeBest = (): Candidate | undefined => rest.sort((a, b) => b.score - a.score).shift();
  for (let next = id ?? takeBest(); next; next = takeBest()) {
    const candidate = next;
    if (chosen.length >= 2 && candidate.score < minScore) break;
    if (candidate.bytes > left || chosen.some((other) => repeats(candidate, other))) continue;
    chosen.push(candidate);
    left -= candidate.bytes;
    for (const other of rest) {
      if (other.kind === candidate.kind) other.score *= KINDS[other.kind].further ** length;
    }
  }
  return {
    chosen: candidates.filter((candidate) => chosen.includes(candidate)),
    varying: candidates.length,
  };
}

/** `undefined` for a column that is the same in all rows that have it. `position` runs from 0 to 1. */
function judge(column: Column, cells: string[], position: number): Candidate | undefined {
  const filled = cells.filter((cell) => !EMPTY.test(cell));
  const distinct = new Set(filled).size;
  const variants = distinct + Number(filled.length < cells.length);
  if (distinct < Math.min(2, filled.length) || variants < 2) return undefined;

  const kind = kindOf(filled);
  const bytes = utf8Bytes(`${column.heading}, ${cells.join()},`);
  const isUnique =
    distinct === cells.length &&
    cells.every((cell) => cell.length <= MAX_ID_BYTES && !cell.includes('…'));

  // A column is better if more rows differ in it and have it, if it comes early and near the top of a row,
  // where servers put what matters, and if it is short.
  const most = Math.min(cells.length, filled.length + 1);
  const spread = 0.4 + (distinct > 1 ? (0.6 * Math.log(variants)) / Math.log(most) : 0);
  const presence = (filled.length / cells.length) ** 0.15;
  const place = (1 - 0.3 * position) / (1 + 0.08 * column.steps.length);
  const brevity = (8 + Math.max(SHORT_CELL_BYTES, bytes / cells.length)) ** -0.35;
  const score = KINDS[kind].first * spread * presence * place * brevity;
  const isName = kind === 'words' && distinct * 2 > cells.length;
  return { column, cells, bytes, kind, isUnique, isName, score };
}

/** The most helpful kind among a few cells, not the first, which may be a heading. A list is judged by its first value. */
function kindOf(cells: readonly string[]): Kind {
  const kinds = [0.1, 0.3, 0.6, 0.9].map((share) => {
    const cell = cells[Math.round(share * (cells.length - 1))] ?? '';
    const value = /^\[(?:null,)*("(?:[^"\\]|\\.)*"|[^,\]]*)/.exec(cell)?.[1] ?? cell;
    return KIND_PATTERNS.find(([, pattern]) => pattern.test(value))?.[0] ?? 'words';
  });
  return kinds.reduce((best, kind) => (KINDS[kind].first > KINDS[best].first ? kind : best));
}

/** Whether a column only says again what another does: as a copy, with a short affix, or inside a link. */
function repeats(candidate: Candidate, other: Candidate): boolean {
  const plain = (cell: string): string => cell.toLowerCase().replace(/[^\p{L}\d.]/gu, '');
  return candidate.cells.every((cell, row) => {
    const [own, known] = [plain(cell), plain(other.cells[row] as string)];
    const isInside = candidate.kind === 'link' && known !== '' && own.includes(known);
    const [shorter, longer] = own.length < known.length ? [own, known] : [known, own];
    const isAlike = shorter.length >= longer.length * ALIKE_SHARE && longer.includes(shorter);
    return isAlike || isInside || EMPTY.test(cell);
  });
}

function writeCell(json: Buffer, { cells, isList }: Column, row: number, maxBytes: number): string {
  const values = cells[row] ?? [];
  if (!isList) return values[0] ? writeValue(values[0], json, maxBytes) : 'null';
  const texts: string[] = [];
  let left = maxBytes;
  for (const value of values) {
    if (left <= 0) return `[${texts},…]`;
    texts.push(value ? writeValue(value, json, Math.max(left, maxBytes / 2)) : 'null');
    left -= utf8Bytes(texts.at(-1) as string) + 1;
  }
  return `[${texts}]`;
}
