import { utf8Bytes, type WrittenRecords, writeFittingRecords } from '@x/budget-core';
import { appendRecords, joinRecords, NO_RECORDS } from '@x/budget-core/internal';
import { type ReadonlySection, type Run, sectionAt } from './sections';

/** JSON text whose size is known, so that it need not be scanned again. */
export interface SizedText {
  text: string;
  bytes: number;
}

interface Taken {
  count: number;
  bytes: number;
  /** Records are written in batches. This is the text up to the end of each, for a shorter page to reuse. */
  beginnings: WrittenRecords[];
}

export interface WrittenRun extends Run {
  taken: Taken;
}

/** Writes the records that fit. */
export function takeWritten(
  records: readonly unknown[],
  start: number,
  end: number,
  maxBytes: number,
): Taken {
  let whole = NO_RECORDS;
  const beginnings = writeFittingRecords(records, start, end, maxBytes).map((batch) => {
    whole = appendRecords(whole, batch);
    return whole;
  });
  return { count: whole.count, bytes: whole.bytes, beginnings };
}

/** The members of a page's `evidence` object. */
export function writeEvidence(
  sections: readonly ReadonlySection[],
  runs: readonly WrittenRun[],
): SizedText {
  let text = '';
  let bytes = 0;
  for (const run of runs) {
    const { section, records } = sectionAt(sections, run.sectionIndex);
    const opening = `${bytes > 0 ? ',' : ''}${JSON.stringify(section)}:[`;
    const written = textOfRun(records, run);
    text += `${opening}${written.text}]`;
    bytes += utf8Bytes(opening) + written.bytes + 1;
  }
  return { text, bytes };
}

/** A shortened run writes only its last, partly kept batch again. */
function textOfRun(
  records: readonly unknown[],
  { offset, count, taken }: WrittenRun,
): WrittenRecords {
  const kept = taken.beginnings.findLast((beginning) => beginning.count <= count) ?? NO_RECORDS;
  if (kept.count === count) return kept;
  const rest = writeFittingRecords(records, offset + kept.count, offset + count, Infinity);
  return appendRecords(kept, joinRecords(rest));
}
