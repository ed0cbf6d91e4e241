// Shows the members of one list or map: all of them if there is room, and otherwise the first.
import { type ByteRange, utf8Bytes } from '@x/budget-core';
import { Byte, INVALID, readString, skipChildren, skipValue } from '@x/budget-core/internal';
import { labels } from '../../wording';
import { type Listing, listingOf, MORE_BYTES, Priority, takeWithin } from '../listing';
import { chooseColumns, type ShownColumn } from './choose-columns';
import { type Column, columnsOf } from './columns';
import { writeKey, writePath } from './describe';
import type { Shape } from './shape';
import type { Node } from './tree';
import { writeValue } from './values';

interface Table {
  listing: Listing;
  columns: Column[];
}

interface Member extends ByteRange {
  /** In a map. */
  key: string | undefined;
}

/** A row takes at least this much if it is to say which one it is. */
export const MIN_ROW_BYTES = 16;
/** Rows are taken apart value by value, which for more than this would take longer than all the rest. */
const MAX_TABLE_SOURCE_BYTES = 2 * 1024 * 1024;
/** A cell has room for a SHA-256 in hexadecimal, with its quotes. */
const MIN_CELL_BYTES = 66;
const MAX_CELL_BYTES = 400;
const TITLE_BYTES = 50;
/** Among more rows than this, one is picked by its name. Rows without one are shown in full or not at all. */
const MAX_UNNAMED_ROWS = 50;
/** Of so many rows, one in this many is laid out first. A prime is least likely to fall in step with the data. */
const SAMPLE_STEP = 7;

/** A long list shows its first 3 rows, or 8 or 20 if so many take only half of their room. */
const FIRST_ROWS = [20, 8];
const FEWEST_ROWS = 3;

/** How many of a list's first rows to show, if it has too many to show all. */
export function countFirstRows({ shape }: Node, maxBytes: number): number {
  const rowBytes = cellBytesOf(shape) / shape.count;
  const fit = (rows: number): boolean => rows < shape.count && rows * rowBytes <= maxBytes / 2;
  return FIRST_ROWS.find(fit) ?? FEWEST_ROWS;
}

/** About what the values of a shape take in a table, which leaves out a value that never varies. */
function cellBytesOf(shape: Shape): number {
  if (shape.distinct[0]?.count === shape.count) return 0;
  const own = shape.scalarBytes + (shape.nulls + shape.booleans) * 'null'.length + shape.count;
  return shape.inner.reduce((sum, inner) => sum + cellBytesOf(inner), own);
}

/** A table of the first `count` rows of a list. There is none if there is no room to tell them apart. */
export function chooseRows(
  list: Node,
  json: Buffer,
  count: number,
  maxBytes: number,
  names: readonly string[] | undefined,
): Table | undefined {
  const { path, shape } = list.members as Node;
  const members = firstMembers(list, json, count);
  if (members.length < count) return undefined;
  const keys = members.flatMap(({ key }) =>
    key === undefined ? [] : JSON.stringify(key.toWellFormed()),
  );
  const room = maxBytes - utf8Bytes(writePath(path) + keys.join()) - TITLE_BYTES;
  const isAll = count === shape.count;
  const layOut = (
    rows: Member[],
    bytes: number,
  ): { chosen: ShownColumn[]; total: number } | undefined => {
    const columns = columnsOf(json, rows);
    const { chosen, varying } = chooseColumns(json, columns, {
      rowCount: rows.length,
      costedRows: isAll ? count : FEWEST_ROWS,
      maxBytes: bytes,
      // A text may take a third of its row.
      cellBytes: Math.min(MAX_CELL_BYTES, Math.max(MIN_CELL_BYTES, room / count / 3)),
    });
    const isNamed = keys.length > 0 || chosen.some(({ isName }) => isName);
    const least = isNamed || count <= MAX_UNNAMED_ROWS ? 2 - Number(keys.length > 0) : varying;
    const isEnough = chosen.length >= Math.max(1, Math.min(least, varying));
    return isEnough ? { chosen, total: columns.length } : undefined;
  };
  // Many rows seldom have room, and to lay them all out would take most of a small view's time.
  const sample = members.filter((_, row) => row % SAMPLE_STEP === 0);
  if (count > MAX_UNNAMED_ROWS && !layOut(sample, room / SAMPLE_STEP + TITLE_BYTES))
    return undefined;
  const layout = layOut(members, room);
  if (!layout) return undefined;

  const { chosen, total } = layout;
  const headings = chosen.map(({ column: { heading, steps } }) => {
    const name = typeof steps[0] === 'number' ? names?.[steps[0]] : undefined;
    return writePath(heading) + (name ? ` (${writeKey(name)})` : '');
  });
  const cellsOf = chosen.map(({ cells }) => cells);
  if (keys.length > 0) {
    headings.unshift('key');
    cellsOf.unshift(keys);
  }
  const rows = members.map((_, row) => `[${cellsOf.map((cells) => cells[row])}]`);
  const opening = `${writePath(path)} ${labels.rows(chosen.length, total, headings)}\n`;
  const form = { opening, total: shape.count, noun: 'row' };
  return {
    listing: listingOf(rows, isAll ? Priority.Main : Priority.Extra, form),
    columns: chosen.map(({ column }) => column),
  };
}

/** The first members of a list or a map of scalars, as they are. */
export function chooseScalars(list: Node, json: Buffer, maxBytes: number): Listing {
  const total = list.members?.shape.count ?? 0;
  const [open, closing] = list.shape.values ? ['{', '}'] : ['[', ']'];
  const opening = `${writePath(list.path)}: ${open}`;
  const room = maxBytes - utf8Bytes(opening) - MORE_BYTES;
  const write = ({ key, ...value }: Member): string =>
    (key === undefined ? '' : `${writeKey(key)}:`) +
    writeValue(value, json, Math.max(MAX_CELL_BYTES / 2, room / total));
  const texts = takeWithin(firstMembers(list, json, room / '0, '.length), room, write, ', ');
  return listingOf(texts, Priority.Main, { opening, separator: ', ', closing, total });
}

/** The names of a list's columns, if its rows are tuples and a list of as many names stands beside it. */
export function findColumnNames(list: Node, json: Buffer): string[] | undefined {
  const { arrays, minLength: width, maxLength } = (list.members as Node).shape;
  if (arrays === 0 || width !== maxLength) return undefined;
  for (const sibling of list.parent?.fields ?? []) {
    if (sibling === list || sibling.shape.arrays !== 1 || sibling.shape.maxLength !== width)
      continue;
    for (const { cells, isList } of columnsOf(json, firstMembers(sibling, json, width))) {
      const names = cells.flatMap((cell) => {
        const start = cell?.[0]?.start ?? -1;
        return json[start] === Byte.Quote ? readString(json, start) : [];
      });
      if (!isList && new Set(names).size === width) return names;
    }
  }
  return undefined;
}

function firstMembers({ shape }: Node, json: Buffer, count: number): Member[] {
  const members: Member[] = [];
  skipChildren(json, shape.start, (keyStart, start) => {
    const end = skipValue(json, start);
    if (members.length >= count || end - shape.start > MAX_TABLE_SOURCE_BYTES) return INVALID;
    members.push({ key: keyStart === start ? undefined : readString(json, keyStart), start, end });
    return end;
  });
  return members;
}
