// Describes an array that is too large for jq to hold. Its *rows* are values in the input, and its
// items are what jq will make of them, a few at a time.
import type { Part } from '../data/parts';
import { keyFinder } from '../data/values';
import type { Jq } from '../jq/jq';
import { type Filter, stagesOf } from '../program/filter';
import { sift } from '../shortcuts/sift';

export interface Rows {
  json: Buffer;
  /** Where each row begins. */
  starts: Int32Array;
  /** If the rows come as arrays: where each ends in `starts`, and the stages that its rows go through. */
  groups?: { ends: Int32Array; stages: Filter[] } | undefined;
  /** What jq does to each row or group, to get the array's items. */
  stages: Filter[];
  /**
   * jq finishes a `map` before it goes on, so an error there must come before any later one. For each
   * `map` that has not yet been run to its end, this is the number of stages up to that end.
   */
  unchecked: number[];
  /** Whether each row or group is known to give exactly one item. */
  isAligned: boolean;
}

export function rowsOf({ json, starts }: Part): Rows {
  return { json, starts, stages: [], unchecked: [], isAligned: true };
}

/** Whether the items are the rows themselves. */
export function areBare({ stages, groups }: Rows): boolean {
  return stages.length === 0 && !groups;
}

/** How many rows there are, or how many groups if they are grouped. */
export function countOf({ starts, groups }: Rows): number {
  return (groups?.ends ?? starts).length;
}

/** The rows after `.[] | stages`. Leading keys and `select`s are applied now, and the rest by jq. */
export function applyStages(rows: Rows, stages: readonly Filter[], jq: Jq): Rows {
  const [stage, ...rest] = stages;
  if (!stage) return rows;
  let { starts } = rows;
  if (areBare(rows)) {
    const plucked = pluck(rows, stage);
    if (plucked) return applyStages({ ...rows, starts: plucked }, rest, jq);
    const condition = stage.name === 'select/1' ? stage.operands[0] : undefined;
    const sifted = condition && sift(rows.json, starts, condition, jq);
    starts = sifted?.starts ?? starts;
    if (sifted?.isExact) return applyStages({ ...rows, starts }, rest, jq);
  }
  return { ...rows, starts, stages: [...rows.stages, ...stages], isAligned: false };
}

/** The rows after `map(stages)`, which runs to its end before anything sees an item. */
export function mapRows(rows: Rows, stages: readonly Filter[], jq: Jq): Rows {
  const mapped = applyStages(rows, stages, jq);
  const { length } = mapped.stages;
  return length > rows.stages.length
    ? { ...mapped, unchecked: [...rows.unchecked, length] }
    : mapped;
}

/** Where each row's value for a filter begins, if that is a path of keys which no row fails on. */
export function pluckPath(rows: Rows, path: Filter): Int32Array | undefined {
  let plucked = areBare(rows) ? rows.starts : undefined;
  for (const stage of stagesOf(path)) plucked &&= pluck({ ...rows, starts: plucked }, stage);
  return plucked;
}

/** The same for one key. */
function pluck({ json, starts }: Rows, { step }: Filter): Int32Array | undefined {
  if (typeof step !== 'string') return undefined;
  const find = keyFinder(json, step);
  const plucked = new Int32Array(starts.length);
  for (let row = 0; row < starts.length; row++) {
    const start = find(starts[row] as number);
    if (start === undefined) return undefined;
    plucked[row] = start;
  }
  return plucked;
}
