export type { Backend, BackendRecord, ScopeQuota } from './backend';
export { BoundedStore, type BoundedStoreOptions } from './bounded-store';
export { type Clock, createManualClock, type ManualClock } from './clock';
export {
  Entry,
  type EntryCache,
  type EntryStore,
  type SavedEntry,
  type Source,
  type StoredEntry,
} from './entry/entry';
export { type Fragment, type FragmentRequest, readFragment } from './entry/fragment';
export { detectLayout, type Layout } from './entry/layout';
export { type ByteRange, type Reading, readFromBytes, readFromEntry } from './entry/reading';
export { locateUnit, readUnits, type Units } from './entry/units';
export { BudgetError, type BudgetErrorCode, hasCode } from './errors';
export { fingerprint } from './fingerprint';
export { clipText, fitCount, fitText, fitTextEnd } from './fit';
export { joinPages } from './join-pages';
export type { AsJson, Base64Bytes } from './json/meaning';
export { countFittingRecords, type WrittenRecords, writeFittingRecords } from './json/records';
export { jsonBytes, toJson } from './json/write';
export type { Numeric } from './options';
export type { ErrorHook } from './report-error';
export { estimateTokens, type TokenEstimate } from './tokens';
export { decodeText, encodeText, utf8Bytes } from './utf8';
