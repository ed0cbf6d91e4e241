import { jsonBytes } from '@x/budget-core';
import {
  type EvidenceSection,
  type EvidenceStreamPosition,
  listOmitted,
  type OmittedSection,
} from './sections';

/** What a page says about itself. */
export interface EvidenceReceipt {
  /** `complete` on the last page. */
  state: 'partial' | 'complete';
  /** The sections that this page has records or a fragment of. */
  included: string[];
  /** What later pages hold. */
  omitted: OmittedSection[];
  /** Sums up the end of `omitted` if listing it all would take a quarter of the budget. */
  moreOmitted?: { sections: number; records: number };
  /** Continues the stream. Absent on the last page. */
  cursor?: string;
}

const OMITTED_SHARE = 0.25;

/** A receipt without its cursor. */
export function buildReceipt(
  sections: readonly EvidenceSection[],
  included: string[],
  next: EvidenceStreamPosition | undefined,
  isItemLimit: boolean,
  maxBytes: number,
): EvidenceReceipt {
  const receipt: EvidenceReceipt = { state: next ? 'partial' : 'complete', included, omitted: [] };
  let room = maxBytes * OMITTED_SHARE;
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
