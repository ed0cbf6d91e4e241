import { utf8Bytes, type WrittenRecords, writeFittingRecords } from '@x/budget-core';
import { joinRecords, writeRecords } from '@x/budget-core/internal';
import { type EvidenceSection, type Run, sectionAt } from './sections';

/** JSON text whose size is known, so that it need not be scanned again. */
export interface SizedText {
  text: string;
  bytes: number;
}

export interface WrittenRun extends Run {
  taken: { batches: WrittenRecords[] };
}

/** Writes the records that fit, keeping the batches so that a page can reuse their text. */
export function takeWritten(
  records: readonly unknown[],
  start: number,
  end: number,
  maxBytes: number,
): { count: number; bytes: number; batches: WrittenRecords[] } {
  const batches = writeFittingRecords(records, start, end, maxBytes);
  const { count, bytes } = joinRecords(batches);
  return { count, bytes, batches };
}

/** The members of a page's `evidence` object. */
export function writeEvidence(
  sections: readonly EvidenceSection[],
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
function textOfRun(records: readonly unknown[], run: WrittenRun): WrittenRecords {
  const end = run.offset + run.count;
  const kept: WrittenRecords[] = [];
  let at = run.offset;
  for (const batch of run.taken.batches) {
    if (at >= end) break;
    kept.push(at + batch.count <= end ? batch : writeRecords(records, at, end));
    at += batch.count;
  }
  return joinRecords(kept);
}
