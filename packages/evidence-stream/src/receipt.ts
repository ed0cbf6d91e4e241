import { jsonBytes } from '@x/budget-core';
import {
  type EvidenceStreamPosition,
  listOmitted,
  type OmittedSection,
  type ReadonlySection,
  sectionAt,
} from './sections';

/** What a page says about itself. */
export interface EvidenceReceipt {
  /** `complete` on the last page. */
  state: 'partial' | 'complete';
  /** The sections that this page has records or a fragment of. */
  included: string[];
  /** Each section of the stream, also one without records. */
  sections: SectionProgress[];
  /** How many sections are not in `sections`, if listing them all would take a quarter of the budget. */
  moreSections?: number;
  /** What later pages hold. */
  omitted: OmittedSection[];
  /** Sums up the end of `omitted` if listing it all would take a quarter of the budget. */
  moreOmitted?: { sections: number; records: number };
  /** Continues the stream. Absent on the last page. */
  cursor?: string;
}

export interface SectionProgress {
  section: string;
  /** How many records it has in all. */
  total: number;
  /** How many of them earlier pages had. This page's records of the section start there. */
  offset: number;
}

/** Each of the receipt's two lists of sections may take this share of the budget. */
const LIST_SHARE = 0.25;

/** The part of a receipt that is the same however many records its page has. */
type Progress = Pick<EvidenceReceipt, 'sections' | 'moreSections'>;

export interface ReceiptBasis {
  sections: readonly ReadonlySection[];
  progress: Progress;
  maxBytes: number;
}

/** Where a page that begins at `start` stands in each section. */
export function describeProgress(
  sections: readonly ReadonlySection[],
  start: EvidenceStreamPosition | undefined,
  maxBytes: number,
): Progress {
  const current = start?.sectionIndex ?? 0;
  const progressOf = (index: number): SectionProgress => {
    const { section, records } = sectionAt(sections, index);
    const offset = index < current ? records.length : index === current ? (start?.offset ?? 0) : 0;
    return { section, total: records.length, offset };
  };
  // If they do not all fit, the page's own section and those after it matter most.
  const earlier: SectionProgress[] = [];
  const later: SectionProgress[] = [];
  let room = maxBytes * LIST_SHARE;
  for (let step = 0; step < sections.length; step++) {
    const isLater = current + step < sections.length;
    const progress = progressOf(isLater ? current + step : sections.length - 1 - step);
    room -= jsonBytes(progress) + 1;
    if (room < 0) break;
    (isLater ? later : earlier).push(progress);
  }
  const listed = [...earlier.reverse(), ...later];
  const moreSections = sections.length - listed.length;
  return moreSections > 0 ? { sections: listed, moreSections } : { sections: listed };
}

/** A receipt without its cursor. */
export function buildReceipt(
  { sections, progress, maxBytes }: ReceiptBasis,
  included: string[],
  next: EvidenceStreamPosition | undefined,
  isItemLimit = false,
): EvidenceReceipt {
  const receipt: EvidenceReceipt = {
    state: next ? 'partial' : 'complete',
    included,
    ...progress,
    omitted: [],
  };
  let room = maxBytes * LIST_SHARE;
  for (const omitted of listOmitted(sections, next, isItemLimit)) {
    if (room >= 0) room -= jsonBytes(omitted);
    if (room >= 0) receipt.omitted.push(omitted);
    else {
      receipt.moreOmitted ??= { sections: 0, records: 0 };
      receipt.moreOmitted.sections++;
      receipt.moreOmitted.records += omitted.omittedCount;
    }
  }
  return receipt;
}
