// Sorts and groups rows by their keys alone, so that jq never holds the rows.
import { Byte, INVALID, lineEnd, skipChildren, skipValue } from '@x/budget-core/internal';
import { DistinctRows } from '../data/distinct-rows';
import { compareScalars, type Scalar, scalarAt } from '../data/values';
import { fitsWell } from '../jq/footprint';
import type { Jq } from '../jq/jq';
import { type Filter, print, printStages } from '../program/filter';
import { needOf } from '../program/needs';
import { pluckPath, type Rows } from '../rewrite/rows';

/** jq takes about 5 s to sort this many objects. */
const MAX_KEYS_FOR_JQ = 100_000;
/** jq's exit code for an error while a program runs. */
const RUN_FAILED = 5;

/** What jq prints in the place of a value that is nested very deeply. */
const NOT_PRINTED = '<skipped: too deep>';

/** The key of `sort_by([.a, .b])` is an array in the array of the filter's outputs. */
const MAX_KEY_DEPTH = 2;

type PlainKey = Scalar | PlainKey[];

export interface Order {
  /** The rows that give an item, in the order of their keys. Equal ones keep their order. */
  starts: Int32Array;
  /** Where each run of equal keys ends. */
  ends: Int32Array;
}

interface Keys {
  distinct: DistinctRows;
  /** For each row, the number of its key. */
  numbers: Int32Array;
  /** Each key is the array of a filter's outputs, or null for a row that gives no item. */
  areWrapped: boolean;
}

/** `fails` if a stage or the key fails on some row, and nothing if the order cannot be found here. */
export function orderRows(rows: Rows, key: Filter, jq: Jq): Order | 'fails' | undefined {
  const keys = pluckKeys(rows, key) ?? computeKeys(rows, key, jq);
  if (typeof keys !== 'object') return keys;
  const classes = sortPlainKeys(keys) ?? sortWithJq(keys, jq);
  if (!classes) return undefined;

  const ranks = new Int32Array(keys.distinct.count).fill(-1);
  const ranked = classes.filter(([first = 0]) => !isAbsent(keys, first));
  for (const [rank, equal] of ranked.entries()) for (const number of equal) ranks[number] = rank;
  const rowRanks = keys.numbers.map((number) => ranks[number] as number);

  // A counting sort: each rank's place moves on from its start to its end.
  const places = new Int32Array(ranked.length + 1);
  for (const rank of rowRanks) if (rank >= 0) (places[rank + 1] as number)++;
  for (let rank = 1; rank < places.length; rank++) {
    (places[rank] as number) += places[rank - 1] as number;
  }
  const starts = new Int32Array(places.at(-1) as number);
  rowRanks.forEach((rank, row) => {
    if (rank >= 0) starts[(places[rank] as number)++] = rows.starts[row] as number;
  });
  return { starts, ends: places.subarray(0, -1) };
}

function pluckKeys(rows: Rows, key: Filter): Keys | undefined {
  const plucked = pluckPath(rows, key);
  if (!plucked) return undefined;
  const distinct = new DistinctRows(rows.json, 'all', Byte.Newline);
  return { distinct, numbers: plucked.map((start) => distinct.add(start)), areWrapped: false };
}

/**
 * Has jq work out the keys. It gives up on a row with several items, which has no single place in the
 * order, and on NaN (`. < .`), which would be printed as null.
 */
function computeKeys(
  { json, starts, stages }: Rows,
  key: Filter,
  jq: Jq,
): Keys | 'fails' | undefined {
  const seen = new DistinctRows(json, needOf([...stages, key], 'all'), Byte.Newline);
  const rowNumbers = starts.map((start) => seen.add(start));
  const keysOfRow = `[${printStages(stages)} | [${print(key)}]]`;
  const program = `inputs | ${keysOfRow} | if length > 1 or . < . then halt_error(1) else .[0] end`;
  const { exitCode, output } = seen.passTo(jq, program);
  if (exitCode !== 0) return exitCode === RUN_FAILED ? 'fails' : undefined;
  if (output.includes(NOT_PRINTED)) return undefined;

  const distinct = new DistinctRows(output, 'all', Byte.Newline);
  const keyNumbers: number[] = [];
  for (let at = 0; at < output.length; at = lineEnd(output, at)) keyNumbers.push(distinct.add(at));
  return {
    distinct,
    numbers: rowNumbers.map((row) => keyNumbers[row] as number),
    areWrapped: true,
  };
}

function isAbsent({ distinct, areWrapped }: Keys, number: number): boolean {
  return (
    areWrapped && distinct.sink.buffer[distinct.offsets[number] as number] !== Byte.OpenBracket
  );
}

/** The keys' numbers in order, with equal keys together, if they are made of scalars and arrays. */
function sortPlainKeys({ distinct }: Keys): number[][] | undefined {
  const { bytes } = distinct.sink;
  const values: PlainKey[] = [];
  for (const at of distinct.offsets.slice(0, -1)) {
    const value = plainKeyAt(bytes, at, 0);
    if (value === undefined) return undefined;
    values.push(value);
  }
  const compare = (a: number, b: number): number =>
    compareKeys(values[a] as PlainKey, values[b] as PlainKey);
  const classes: number[][] = [];
  for (const number of [...values.keys()].sort(compare)) {
    const last = classes.at(-1);
    if (last && compare(last[0] as number, number) === 0) last.push(number);
    else classes.push([number]);
  }
  return classes;
}

function plainKeyAt(json: Buffer, at: number, depth: number): PlainKey | undefined {
  if (json[at] !== Byte.OpenBracket) return scalarAt(json, at);
  if (depth === MAX_KEY_DEPTH) return undefined;
  const items: PlainKey[] = [];
  const end = skipChildren(json, at, (start) => {
    const item = plainKeyAt(json, start, depth + 1);
    if (item === undefined) return INVALID;
    items.push(item);
    return skipValue(json, start);
  });
  // An array that grew has spare room, which adds up over a million keys. A copy has none.
  return end === INVALID ? undefined : items.slice();
}

function compareKeys(a: PlainKey, b: PlainKey): number {
  if (!Array.isArray(a)) return Array.isArray(b) ? -1 : compareScalars(a, b);
  if (!Array.isArray(b)) return 1;
  for (let index = 0; index < a.length && index < b.length; index++) {
    const order = compareKeys(a[index] as PlainKey, b[index] as PlainKey);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/**
 * jq compares two literals as decimals, and any other two numbers as doubles. A computed key becomes
 * a literal when jq reads it back, which changes the order only if some number is not exactly a double.
 */
const REQUIRE_DOUBLES =
  'if any(.. | numbers; (. + 0 | tojson | fromjson) != .) then null | halt_error(1) end';

function sortWithJq({ distinct, areWrapped }: Keys, jq: Jq): number[][] | undefined {
  const { bytes } = distinct.sink;
  if (distinct.count > MAX_KEYS_FOR_JQ || !fitsWell(bytes)) return undefined;
  const keys = areWrapped ? `[inputs] | ${REQUIRE_DOUBLES}` : '[inputs]';
  const program = `${keys} | . as $keys | [range(length)] | group_by($keys[.])`;
  const { exitCode, output } = distinct.passTo(jq, program);
  return exitCode === 0 ? JSON.parse(output.toString()) : undefined;
}
