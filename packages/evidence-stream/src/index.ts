export { type AsJson, type Base64Bytes, BudgetError, joinPages } from '@x/budget-core';
export { isBlankCursor } from './blank-cursor';
export { decodeEvidenceCursor, type EvidenceCursorPayload, encodeEvidenceCursor } from './cursor';
export {
  clampResponseBytes,
  DEFAULT_RESPONSE_BYTES,
  EVIDENCE_STREAM_PROTOCOL,
  MAX_RESPONSE_BYTES,
  MIN_RESPONSE_BYTES,
} from './limits';
export { type EvidencePage, packEvidenceStream, trimPageToBudget } from './pack';
export type { EvidenceFragment } from './page';
export type { EvidenceReceipt, SectionProgress } from './receipt';
export type {
  EvidenceSection,
  EvidenceStreamPosition,
  OmittedSection,
  ReadonlySection,
} from './sections';
export type { CursorKeys } from './signer';
export {
  createEvidenceStream,
  type Evidence,
  type EvidenceStream,
  type EvidenceStreamOptions,
  type PageJson,
  type PageOptions,
  type StreamPage,
} from './stream';
