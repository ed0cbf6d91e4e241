export type { Backend, BackendRecord, ScopeQuota } from './backend';
export { BoundedStore, type BoundedStoreOptions, requireRoom } from './bounded-store';
export { type Clock, createManualClock, type ManualClock, monotonicClock } from './clock';
export { Entry, type EntryStore, type SavedEntry, type StoredEntry } from './entry/entry';
export { type Fragment, type FragmentRequest, readFragment } from './entry/fragment';
export {
  blocksLayout,
  detectLayout,
  type Format,
  jsonLinesLayout,
  type Layout,
  textLayout,
} from './entry/layout';
export { type ByteRange, type Reading, readFromBytes, readFromEntry } from './entry/reading';
export { locateUnit, readUnits, type Units, unitAt } from './entry/units';
export { BudgetError, type BudgetErrorCode, hasCode } from './errors';
export { fingerprint } from './fingerprint';
export { clipText, fitCount, fitText, fitTextEnd } from './fit';
export { jsonBytes } from './json/count';
export { RawJson } from './json/raw';
export {
  countFittingRecords,
  joinRecords,
  type WrittenRecords,
  writeFittingRecords,
  writeRecords,
} from './json/records';
export {
  INVALID,
  rootStart,
  skipChildren,
  skipKey,
  skipSpace,
  skipString,
  skipValue,
} from './json/scan';
export { copyUnescaped, readString, unescapeString } from './json/strings';
export { Byte, isCloser, isOpener, isSpace } from './json/syntax';
export { toJson } from './json/write';
export {
  clampInteger,
  clampViewBytes,
  DEFAULT_VIEW_BYTES,
  MAX_RESULT_BYTES,
  MIN_VIEW_BYTES,
  requireLimit,
} from './limits';
export { processWide } from './process-wide';
export { type ErrorHook, reportError } from './report-error';
export { estimateTokens, type TokenEstimate } from './tokens';
export {
  characterStart,
  contentStart,
  decodeText,
  encodeText,
  encodeWellFormed,
  utf8Bytes,
} from './utf8';
