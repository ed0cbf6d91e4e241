// Lays rows out as a table: one column for each place where a row has a scalar, however deep.
import type { ByteRange } from '@x/budget-core';
import { Byte, isOpener, readString, skipChildren, skipValue } from '@x/budget-core/internal';
import { dataViewOf } from '../../byte-sink';
import { extendPath, type Step } from '../../path';
import { isSame } from './tokens';

export interface Column {
  /** The way from a row. `null` stands for the items of an array. */
  steps: ReadonlyArray<Step | null>;
  /** The jq program that gives its cell of a row. */
  heading: string;
  /** Whether a cell is a list, because the way leads through an array that has several items. */
  isList: boolean;
  /** For each row, where its values are. An item that lacks the field leaves a hole. */
  cells: Array<Array<ByteRange | undefined> | undefined>;
}

interface Place {
  children: Map<Step | null, Place>;
  /** The keys of the latest object here. The next mostly has the same, which then need no decoding. */
  keys: Array<ByteRange & { name: string }>;
  /** The most items that an array here has had. */
  maxLength: number;
  cells: Column['cells'];
}

const MAX_DEPTH = 8;
const MAX_PLACES = 2000;
/** A cell shows only the beginning of a list. */
const MAX_CELL_VALUES = 40;

/** The columns of these rows, in the order in which they first occur. */
export function columnsOf(json: Buffer, rows: readonly ByteRange[]): Column[] {
  const newPlace = (): Place => ({ children: new Map(), keys: [], maxLength: 0, cells: [] });
  const root = newPlace();
  const view = dataViewOf(json);
  let places = 0;

  const keyAt = ({ keys }: Place, index: number, start: number, end: number): string => {
    const key = keys[index];
    if (key && isSame(view, key, start, end)) return key.name;
    keys[index] = { start, end, name: readString(json, start) };
    return keys[index].name;
  };

  /** `item` is the index in the one array that the way has led through, or -1 after several. */
  const visit = (place: Place, at: number, row: number, depth: number, item?: number): number => {
    if (!isOpener(json[at])) {
      const value = { start: at, end: skipValue(json, at) };
      const values = place.cells[row] ?? [];
      if (values.length < MAX_CELL_VALUES) values[Math.max(values.length, item ?? 0)] = value;
      place.cells[row] = values;
      return value.end;
    }
    const isArray = json[at] === Byte.OpenBracket;
    let index = 0;
    const end = skipChildren(json, at, (keyStart, start) => {
      // A row that is an array is a tuple, whose items are columns.
      const step = isArray ? (depth === 0 ? index : null) : keyAt(place, index, keyStart, start);
      const inner = step === null ? (item === undefined ? index : -1) : item;
      let child = place.children.get(step);
      if (!child && depth < MAX_DEPTH && places++ < MAX_PLACES) {
        child = newPlace();
        place.children.set(step, child);
      }
      const isWanted = step !== null || index < MAX_CELL_VALUES;
      index++;
      return child && isWanted
        ? visit(child, start, row, depth + 1, inner)
        : skipValue(json, start);
    });
    if (isArray) place.maxLength = Math.max(place.maxLength, index);
    return end;
  };
  for (const [row, { start }] of rows.entries()) visit(root, start, row, 0);
  return collect(root, [], '.', false);
}

function collect(place: Place, steps: Column['steps'], path: string, isList: boolean): Column[] {
  const { cells, children, maxLength } = place;
  const own = { steps, heading: isList ? `[${path}]` : path, isList, cells };
  const inner = [...children].flatMap(([step, child]) => {
    const isEach = step === null && maxLength > 1;
    const longer = isEach ? `${path}[]` : extendPath(path, step ?? 0);
    return collect(child, [...steps, step], longer, isList || isEach);
  });
  return cells.length > 0 ? [own, ...inner] : inner;
}
