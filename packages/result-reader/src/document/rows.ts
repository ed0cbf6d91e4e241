import { type ByteRange, decodeText, type Layout, type Units } from '@x/budget-core';
import {
  Byte,
  INVALID,
  isOpener,
  skipChildren,
  skipString,
  skipValue,
} from '@x/budget-core/internal';
import { startsWith } from '../byte-sink';
import { cleanLine, withoutLineBreak } from '../formats/terminal';
import { compactJson, mendJson } from './compact';
import { foldJson, foldText } from './fold';

/** The first rows of a page, one per line. */
interface RowsText {
  columns: string[] | undefined;
  body: string;
}

/** Units (items, keys or lines) written one to a line. Flat objects with the same keys become arrays under `columns`. */
export interface PageRows {
  count: number;
  take(count: number): RowsText;
}

type Unit = Layout['unit'];

/** Writes units as rows, and stops once they are more than `maxBytes` can hold. */
export function toRows({ bytes, ranges }: Units, unit: Unit, maxBytes: number): PageRows {
  const writeAll = (
    some: readonly ByteRange[],
    write: (range: ByteRange) => string | undefined,
  ): string[] => {
    const rows: string[] = [];
    let chars = 0;
    for (const range of some) {
      const row = chars > maxBytes ? undefined : write(range);
      if (row === undefined) break;
      rows.push(row);
      chars += row.length + 1;
    }
    return rows;
  };
  const keys: Buffer[] = [];
  const flat = unit === 'items' ? writeAll(ranges, ({ start }) => flatRow(bytes, start, keys)) : [];
  // A plain row is longer than its array, so if the arrays fill the page, only a lone row is shown plain.
  const isTable =
    flat.length === ranges.length || flat.reduce((sum, row) => sum + row.length + 1, 0) > maxBytes;
  const plain = writeAll(isTable ? ranges.slice(0, 1) : ranges, (range) =>
    rowText(bytes, range, unit),
  );
  const columns: string[] =
    flat.length < 2 ? [] : keys.map((key) => JSON.parse(key.toString()).toWellFormed());

  return {
    count: Math.max(flat.length, plain.length),
    take: (count) =>
      count < 2 || count > flat.length
        ? { columns: undefined, body: plain.slice(0, count).join('\n') }
        : { columns, body: flat.slice(0, count).join('\n') },
  };
}

/** One unit as it is shown. */
export function rowText(bytes: Buffer, range: ByteRange, unit: Unit): string {
  return (unit === 'lines' ? foldText : foldJson)(wholeRow(bytes, range, unit));
}

/** One unit with nothing folded: a line without its break, or compact JSON. */
export function wholeRow(bytes: Buffer, { start, end }: ByteRange, unit: Unit): string {
  if (unit === 'lines')
    return cleanLine(decodeText(bytes, start, withoutLineBreak(bytes, start, end))).toWellFormed();
  const source = bytes.subarray(start, end);
  const json = mendJson(decodeText(compactJson(source)));
  return unit === 'keys' ? `{${json}}` : json;
}

/** The values of a flat object as a JSON array, if it has these keys in this order. The first row fills `keys`. */
function flatRow(bytes: Buffer, from: number, keys: Buffer[]): string | undefined {
  if (bytes[from] !== Byte.OpenBrace) return undefined;
  const isFirst = keys.length === 0;
  const values: string[] = [];
  const end = skipChildren(bytes, from, (keyStart, valueStart) => {
    if (isFirst) keys.push(bytes.subarray(keyStart, skipString(bytes, keyStart)));
    const key = keys[values.length];
    if (!key || !startsWith(bytes, keyStart, key) || isOpener(bytes[valueStart])) return INVALID;
    const valueEnd = skipValue(bytes, valueStart);
    values.push(decodeText(bytes, valueStart, valueEnd));
    return valueEnd;
  });
  const isFlat = end !== INVALID && values.length > 0 && values.length === keys.length;
  return isFlat ? foldJson(mendJson(`[${values.join(',')}]`)) : undefined;
}
