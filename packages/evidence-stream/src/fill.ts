import { jsonBytes } from '@x/budget-core';
import {
  type EvidenceStreamPosition,
  type ReadonlySection,
  type Run,
  sectionAt,
  seekAfter,
} from './sections';

/** Takes the records from `start` to `end` that fit `maxBytes`, commas included. */
type TakeRecords<Taken> = (
  records: readonly unknown[],
  start: number,
  end: number,
  maxBytes: number,
) => Taken;

/**
 * Takes records in order up to the first that does not fit. `maxBytes` covers the JSON object that
 * holds them by section name.
 */
export function fillRuns<Taken extends { count: number; bytes: number }>(
  sections: readonly ReadonlySection[],
  start: EvidenceStreamPosition | undefined,
  maxBytes: number,
  maxItems: number,
  take: TakeRecords<Taken>,
): Array<Run & { taken: Taken }> {
  const runs: Array<Run & { taken: Taken }> = [];
  let room = maxBytes - '{'.length;
  let itemsLeft = maxItems;
  for (let at = start; at && itemsLeft > 0; ) {
    const { sectionIndex, offset } = at;
    const { section, records } = sectionAt(sections, sectionIndex);
    room -= jsonBytes(section) + ':[],'.length;
    const taken = take(records, offset, Math.min(records.length, offset + itemsLeft), room);
    if (taken.count === 0) break;

    const run = { sectionIndex, offset, count: taken.count, taken };
    runs.push(run);
    room -= taken.bytes;
    itemsLeft -= taken.count;
    at = offset + taken.count < records.length ? undefined : seekAfter(sections, run);
  }
  return runs;
}

export function countRecords(runs: readonly Run[]): number {
  return runs.reduce((sum, run) => sum + run.count, 0);
}
