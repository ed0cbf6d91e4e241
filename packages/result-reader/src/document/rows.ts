import { type ByteRange, decodeText, type Layout, type Units } from '@x/budget-core';
import {
  Byte,
  INVALID,
  isOpener,
  skipChildren,
  skipString,
  skipValue,
} from '@x/budget-core/internal';
import { cleanLine, withoutLineBreak } from '../formats/terminal';
import { compactJson, mendJson } from './compact';
import { foldJson, foldText } from './fold';

/** The first rows of a page, one per line. */
interface RowsText {
  columns: string[] | undefined;
  body: string;
}

/** Units worded as lines, of which a page shows as many as fit. */
export interface Rows {
  count: number;
  take(count: number): RowsText;
}

type Unit = Layout['unit'];

/** A flat object: its keys as they are spelled, and its values as a JSON array. */
interface FlatRow {
  keys: Buffer[];
  values: string;
}

/** Words units as rows, and stops once they are more than `maxBytes` can hold. */
export function toRows({ bytes, ranges }: Units, unit: Unit, maxBytes: number): Rows {
  const plain: string[] = [];
  const plainRows = (count: number): string[] => {
    for (const range of ranges.slice(plain.length, count)) plain.push(rowText(bytes, range, unit));
    return plain.slice(0, count);
  };

  const flat = unit === 'items' ? readTable(bytes, ranges, maxBytes) : [];
  const columns: string[] | undefined = flat[0]?.keys.map((key) =>
    JSON.parse(key.toString()).toWellFormed(),
  );

  // A plain row is longer than its array, so plain rows can add nothing to a table that is full.
  const tableChars = flat.reduce((sum, row) => sum + row.values.length + 1, 0);
  if (flat.length < ranges.length && tableChars <= maxBytes) {
    let chars = 0;
    for (const range of ranges) {
      if (chars > maxBytes) break;
      const row = rowText(bytes, range, unit);
      plain.push(row);
      chars += row.length + 1;
    }
  }

  return {
    count: Math.max(flat.length, plain.length),
    take(count: number): RowsText {
      if (count < 2 || count > flat.length) {
        return { columns: undefined, body: plainRows(count).join('\n') };
      }
      const lines = flat.slice(0, count).map((row) => row.values);
      return { columns, body: lines.join('\n') };
    },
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

/** The leading rows that are flat objects with the same keys in the same order. */
function readTable(bytes: Buffer, ranges: readonly ByteRange[], maxBytes: number): FlatRow[] {
  const rows: FlatRow[] = [];
  let chars = 0;
  for (const { start } of ranges) {
    const row = chars > maxBytes ? undefined : readFlatRow(bytes, start, rows[0]?.keys);
    if (!row) break;
    rows.push(row);
    chars += row.values.length + 1;
  }
  return rows;
}

function readFlatRow(bytes: Buffer, from: number, shared?: Buffer[]): FlatRow | undefined {
  if (bytes[from] !== Byte.OpenBrace) return undefined;
  const keys = shared ?? [];
  const values: string[] = [];
  const end = skipChildren(bytes, from, (keyStart, valueStart) => {
    if (!shared) keys.push(bytes.subarray(keyStart, skipString(bytes, keyStart)));
    const key = keys[values.length];
    if (!key || !startsWith(bytes, keyStart, key) || isOpener(bytes[valueStart])) return INVALID;
    const valueEnd = skipValue(bytes, valueStart);
    values.push(decodeText(bytes, valueStart, valueEnd));
    return valueEnd;
  });
  const isFlat = end !== INVALID && values.length > 0 && values.length === keys.length;
  return isFlat ? { keys, values: foldJson(mendJson(`[${values.join(',')}]`)) } : undefined;
}

/** Whether `token` stands at `at`. For a few bytes this beats a call of `Buffer.compare`. */
function startsWith(bytes: Buffer, at: number, token: Buffer): boolean {
  for (let i = 0; i < token.length; i++) if (bytes[at + i] !== token[i]) return false;
  return true;
}
