// For the other context-budget packages. Any release may change it.
export {
  type AsyncEntryStore,
  type BackendOptions,
  createBackendEntries,
  readIfKept,
} from './backend-entries';
export { monotonicClock } from './clock';
export { blocksLayout, jsonLinesLayout, lineEnd, textLayout } from './entry/layout';
export * from './index';
export { countPlain } from './json/count';
export { type IsPlain, isList, meaningOf, unreadable } from './json/meaning';
export { writePlain } from './json/plain';
export { RawJson } from './json/raw';
export { appendRecords, joinRecords, NO_RECORDS, writeBatches } from './json/records';
export {
  INVALID,
  onlyValue,
  rootStart,
  skipChildren,
  skipKey,
  skipSpace,
  skipString,
  skipValue,
} from './json/scan';
export { bytesBeforeSign, decodeString, readString, unescapeString } from './json/strings';
export { Byte, isCloser, isOpener, isSpace } from './json/syntax';
export { JsonText } from './json/text';
export { countInSteps, writeJson, writeWithin } from './json/write';
export {
  clampInteger,
  clampViewBytes,
  DEFAULT_TTL_MS,
  DEFAULT_VIEW_BYTES,
  MAX_RESULT_BYTES,
  MIN_VIEW_BYTES,
  requireLimit,
  resolveLimits,
} from './limits';
export { MIB, shareOfHeap, shareOfMemory } from './memory';
export { MemoryEntries } from './memory-entries';
export { ignoreMissing, unlessMissing } from './missing-file';
export { readNumber, readOptions, type WithNumerics, wrongType } from './options';
export { processWide } from './process-wide';
export { reportError } from './report-error';
export { requireRoom } from './room';
export { DEFAULT_SCOPE, requireScope, type ScopePath, scopeIdOf } from './scope';
export { atOnce, inTurns, nextTurn, STEP, slicesOf, type Work } from './turns';
export { characterStart, contentStart, writeCodePoint } from './utf8';
