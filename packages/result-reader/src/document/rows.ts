import {
  Byte,
  type ByteRange,
  decodeText,
  INVALID,
  isOpener,
  type Layout,
  skipChildren,
  skipString,
  skipValue,
  type Units,
} from '@x/budget-core';
import { compactJson } from './compact';
import { blockAsJson } from './document';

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

type UnitKind = Pick<Layout, 'format' | 'unit'>;

/** A flat object: its keys as they are spelled, and its values as a JSON array. */
interface FlatRow {
  keys: Buffer[];
  values: string;
}

/** Words units as rows, and stops once they are more than `maxBytes` can hold. */
export function toRows({ bytes, ranges }: Units, kind: UnitKind, maxBytes: number): Rows {
  const plain: string[] = [];
  const plainRows = (count: number): string[] => {
    for (const range of ranges.slice(plain.length, count)) plain.push(rowText(bytes, range, kind));
    return plain.slice(0, count);
  };

  const mayShareKeys = kind.unit === 'items' && kind.format !== 'blocks';
  const flat = mayShareKeys ? readTable(bytes, ranges, maxBytes) : [];
  const columns: string[] | undefined = flat[0]?.keys.map((key) => JSON.parse(key.toString()));

  // A plain row is longer than its array, so plain rows can add nothing to a table that is full.
  const tableChars = flat.reduce((sum, row) => sum + row.values.length + 1, 0);
  if (flat.length < ranges.length && tableChars <= maxBytes) {
    let chars = 0;
    for (const range of ranges) {
      if (chars > maxBytes) break;
      const row = rowText(bytes, range, kind);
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

/** One unit as it is shown: a line without its break, or compact JSON. */
export function rowText(bytes: Buffer, { start, end }: ByteRange, kind: UnitKind): string {
  if (kind.unit === 'lines') return decodeText(bytes, start, withoutLineBreak(bytes, start, end));
  const source = bytes.subarray(start, end);
  const json = decodeText(compactJson(kind.format === 'blocks' ? blockAsJson(source) : source));
  return kind.unit === 'keys' ? `{${json}}` : json;
}

/** Where a line ends, before its LF or CRLF. */
export function withoutLineBreak(bytes: Buffer, start: number, end: number): number {
  if (end <= start || bytes[end - 1] !== Byte.Newline) return end;
  return end - 2 >= start && bytes[end - 2] === Byte.Return ? end - 2 : end - 1;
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
  return isFlat ? { keys, values: `[${values.join(',')}]` } : undefined;
}

/** Whether `token` stands at `at`. For a few bytes this beats a call of `Buffer.compare`. */
export function startsWith(bytes: Buffer, at: number, token: Buffer): boolean {
  for (let i = 0; i < token.length; i++) if (bytes[at + i] !== token[i]) return false;
  return true;
}
