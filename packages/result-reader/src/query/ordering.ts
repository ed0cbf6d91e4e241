// Sorts and groups rows by their keys alone, so that jq never holds the rows.
import { Byte, lineEnd, skipValue } from '@x/budget-core/internal';
import { DistinctRows } from './distinct-rows';
import { type Filter, pipeOf, print, stagesOf } from './filter';
import { fitsWell } from './footprint';
import { mended } from './input';
import type { Jq } from './jq';
import { needOf } from './needs';
import { pluck, type Rows } from './rows';
import { compareScalars, type Scalar, scalarAt } from './values';

/** jq takes about 5 s to sort this many. */
const MAX_KEYS_FOR_JQ = 250_000;
/** jq's exit code for an error while a program runs. */
const RUN_FAILED = 5;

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

function pluckKeys({ json, starts, stages }: Rows, key: Filter): Keys | undefined {
  let plucked = stages.length === 0 ? starts : undefined;
  for (const stage of stagesOf(key)) plucked &&= pluck({ json, starts: plucked }, stage);
  if (!plucked) return undefined;
  const distinct = new DistinctRows(json, 'all', Byte.Newline);
  return { distinct, numbers: plucked.map((start) => distinct.add(start)), areWrapped: false };
}

/** A row with several items has no one place, and NaN, which is less than itself, prints as null. */
function computeKeys(
  { json, starts, stages }: Rows,
  key: Filter,
  jq: Jq,
): Keys | 'fails' | undefined {
  const seen = new DistinctRows(json, needOf([...stages, key], 'all'), Byte.Newline);
  const rowNumbers = starts.map((start) => seen.add(start));
  const keysOfRow = `[${print(pipeOf(...stages))} | [${print(key)}]]`;
  const program = `inputs | ${keysOfRow} | if length > 1 or . < . then halt_error(1) else .[0] end`;
  const { exitCode, output } = jq.run(program, { flags: ['-n'], input: mended(seen.sink.bytes) });
  if (exitCode !== 0) return exitCode === RUN_FAILED ? 'fails' : undefined;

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

/** The keys' numbers in order, with equal keys together, if each is one scalar. */
function sortPlainKeys(keys: Keys): number[][] | undefined {
  const { sink, offsets, count } = keys.distinct;
  const { bytes } = sink;
  const values: Scalar[] = [];
  const present: number[] = [];
  for (let number = 0; number < count; number++) {
    const isPresent = !isAbsent(keys, number);
    const at = (offsets[number] as number) + (keys.areWrapped && isPresent ? 1 : 0);
    const value = scalarAt(bytes, at);
    if (value === undefined || bytes[skipValue(bytes, at)] === Byte.Comma) return undefined;
    values.push(value);
    if (isPresent) present.push(number);
  }
  const compare = (a: number, b: number): number =>
    compareScalars(values[a] as Scalar, values[b] as Scalar);
  const classes: number[][] = [];
  for (const number of present.sort(compare)) {
    const last = classes.at(-1);
    if (last && compare(last[0] as number, number) === 0) last.push(number);
    else classes.push([number]);
  }
  return classes;
}

function sortWithJq({ distinct }: Keys, jq: Jq): number[][] | undefined {
  const { bytes } = distinct.sink;
  if (distinct.count > MAX_KEYS_FOR_JQ || !fitsWell(bytes)) return undefined;
  const program = '[inputs] as $keys | [range($keys | length)] | group_by($keys[.])';
  const { exitCode, output } = jq.run(program, { flags: ['-n'], input: mended(bytes) });
  return exitCode === 0 ? JSON.parse(output.toString()) : undefined;
}
