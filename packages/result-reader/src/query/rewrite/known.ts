// A filter's input, where that is known before jq runs.
import { skipValue } from '@x/budget-core/internal';
import { Part } from '../data/parts';
import { MISSING } from '../data/values';
import type { Filter } from '../program/filter';
import { countOf, type Rows, rowsOf } from './rows';

export type Known = Part | Rows;

/** The code for one item takes some hundred bytes, and a program's length is limited. */
const MAX_FEW_ITEMS = 24;

export function isIterable(known: Known): boolean {
  return !(known instanceof Part) || known.isArray || known.isObject;
}

export function arrayRows(known: Known): Rows | undefined {
  if (!(known instanceof Part)) return known;
  return known.isArray ? rowsOf(known) : undefined;
}

export function lengthOf(known: Known): number | undefined {
  if (known instanceof Part) return isIterable(known) ? known.length : undefined;
  return known.isAligned ? countOf(known) : undefined;
}

/** The items of `.[]`, if they are so large and so few that each is worth rewriting for separately. */
export function fewLargeItems(known: Known, largeBytes: number): Known[] | undefined {
  if (known instanceof Part) {
    const { json, starts } = known;
    const areFew = starts.length <= MAX_FEW_ITEMS && json.length > starts.length * largeBytes;
    return areFew ? Array.from(starts, (start) => Part.at(json, start)) : undefined;
  }
  if (!known.groups || known.stages.length > 0) return undefined;
  const { ends, stages } = known.groups;
  if (ends.length > MAX_FEW_ITEMS || !exceed(known, ends.length * largeBytes)) return undefined;
  return Array.from(ends, (end, index) => {
    const starts = known.starts.subarray(ends[index - 1] ?? 0, end);
    return { ...known, starts, groups: undefined, stages };
  });
}

/** Whether the rows together take more than so many bytes. */
function exceed({ json, starts }: Rows, maxBytes: number): boolean {
  let bytes = 0;
  return starts.some((start) => {
    if (start !== MISSING) bytes += skipValue(json, start) - start;
    return bytes > maxBytes;
  });
}

/** The outcome of `reverse`, an index or a slice, which only pick rows. */
export function rearrange(known: Known, { kind, name, step }: Filter): Known | undefined {
  const picks = kind === 'step' ? typeof step !== 'string' : name === 'reverse/0';
  const rows = picks ? arrayRows(known) : undefined;
  if (!rows?.isAligned || rows.groups) return undefined;
  const { json, starts, stages } = rows;
  if (typeof step === 'object') return { ...rows, starts: starts.subarray(step.from, step.to) };
  if (typeof step !== 'number') return { ...rows, starts: starts.toReversed() };
  return stages.length === 0 ? Part.at(json, starts.at(step) ?? MISSING) : undefined;
}
