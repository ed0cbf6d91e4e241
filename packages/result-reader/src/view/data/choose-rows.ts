// Shows the members of one list or map: all of them if there is room, and otherwise the first.
import { utf8Bytes } from '@x/budget-core';
import { Byte, INVALID, readString, skipChildren, skipValue } from '@x/budget-core/internal';
import { labels } from '../../wording';
import { type Item, type Listing, MORE_BYTES, Priority } from '../listing';
import { chooseColumns } from './choose-columns';
import { type Column, columnsOf } from './columns';
import { writeKey, writePath } from './describe';
import type { Node } from './tree';
import { writeValue } from './values';

export interface Table {
  listing: Listing;
  columns: Column[];
}

interface Member {
  /** In a map. */
  key: string | undefined;
  start: number;
}

/** A row takes at least this much if it is to say which one it is. */
export const MIN_ROW_BYTES = 16;
/** Rows are taken apart value by value, which for more than this would take longer than all the rest. */
const MAX_TABLE_SOURCE_BYTES = 2 * 1024 * 1024;
const MIN_CELL_BYTES = 66;
const MAX_CELL_BYTES = 400;
const TITLE_BYTES = 50;
/** Among more rows than this, one is picked by its name. Rows without one are shown in full or not at all. */
const MAX_UNNAMED_ROWS = 50;

/** A table of the first `count` rows of a list. There is none if there is no room to tell them apart. */
export function chooseRows(
  list: Node,
  json: Buffer,
  {
    count,
    maxBytes,
    names,
  }: { count: number; maxBytes: number; names?: readonly string[] | undefined },
): Table | undefined {
  const { path, shape } = list.members as Node;
  const members = firstMembers(list, json, count);
  const all = columnsOf(
    json,
    members.map(({ start }) => start),
  );
  const keys = members.flatMap(({ key }) =>
    key === undefined ? [] : JSON.stringify(key.toWellFormed()),
  );
  const rowCount = members.length;
  const room = maxBytes - utf8Bytes(writePath(path) + keys.join()) - TITLE_BYTES;
  // A text may take a third of its row.
  const cellBytes = Math.min(MAX_CELL_BYTES, Math.max(MIN_CELL_BYTES, room / rowCount / 3));
  const { chosen, varying } = chooseColumns(json, all, { rowCount, maxBytes: room, cellBytes });
  const isNamed = keys.length > 0 || chosen.some(({ isName }) => isName);
  const least = isNamed || rowCount <= MAX_UNNAMED_ROWS ? 2 - Number(keys.length > 0) : varying;
  if (rowCount < count || chosen.length < Math.max(1, Math.min(least, varying))) return undefined;

  const headings = chosen.map(({ column: { heading, steps } }) => {
    const name = typeof steps[0] === 'number' ? names?.[steps[0]] : undefined;
    return writePath(heading) + (name ? ` (${writeKey(name)})` : '');
  });
  const title = labels.rows(
    chosen.length,
    all.length,
    keys.length > 0 ? ['key', ...headings] : headings,
  );
  const items = members.map((_, row) => ({
    text: `[${[keys[row] ?? [], ...chosen.map(({ cells }) => cells[row])].flat()}]`,
    priority: rowCount === shape.count ? Priority.Main : Priority.Extra,
  }));
  const opening = `${writePath(path)} ${title}\n`;
  return {
    listing: { opening, items, separator: '\n', total: shape.count, noun: 'row' },
    columns: chosen.map(({ column }) => column),
  };
}

/** The first members of a list or a map of scalars, as they are. */
export function chooseScalars(list: Node, json: Buffer, maxBytes: number): Listing {
  const total = list.members?.shape.count ?? 0;
  const [open, closing] = list.shape.values ? '{}' : '[]';
  const opening = `${writePath(list.path)}: ${open}`;
  let left = maxBytes - utf8Bytes(opening) - MORE_BYTES;
  const valueBytes = Math.max(MAX_CELL_BYTES / 2, left / total);
  const items: Item[] = [];
  for (const { key, start } of firstMembers(list, json, left / '0, '.length)) {
    const value = writeValue({ start, end: skipValue(json, start) }, json, valueBytes);
    const text = key === undefined ? value : `${writeKey(key)}:${value}`;
    left -= utf8Bytes(text) + ', '.length;
    if (left < 0) break;
    items.push({ text, priority: Priority.Main });
  }
  return { opening, items, separator: ', ', closing: closing as string, total, noun: '' };
}

/** The names of a list's columns, if its rows are tuples and a list of as many names stands beside it. */
export function findColumnNames(list: Node, json: Buffer): string[] | undefined {
  const { arrays, minLength: width, maxLength } = (list.members as Node).shape;
  if (arrays === 0 || width !== maxLength) return undefined;
  for (const sibling of list.parent?.fields ?? []) {
    if (sibling === list || sibling.shape.arrays !== 1 || sibling.shape.maxLength !== width)
      continue;
    const starts = firstMembers(sibling, json, width).map(({ start }) => start);
    for (const { cells, isList } of columnsOf(json, starts)) {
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
    members.push({ key: keyStart === start ? undefined : readString(json, keyStart), start });
    return end;
  });
  return members;
}
