// For the other context-budget packages. Any release may change it.
export { requireRoom } from './bounded-store';
export { monotonicClock } from './clock';
export { blocksLayout, jsonLinesLayout, lineEnd, textLayout } from './entry/layout';
export { unitAt } from './entry/units';
export * from './index';
export { RawJson } from './json/raw';
export { joinRecords, writeRecords } from './json/records';
export {
  INVALID,
  rootStart,
  skipChildren,
  skipKey,
  skipSpace,
  skipString,
  skipValue,
} from './json/scan';
export { readString, unescapeString } from './json/strings';
export { Byte, isCloser, isOpener, isSpace } from './json/syntax';
export {
  clampInteger,
  clampViewBytes,
  DEFAULT_VIEW_BYTES,
  MAX_RESULT_BYTES,
  MIN_VIEW_BYTES,
  requireLimit,
} from './limits';
export { processWide } from './process-wide';
export { reportError } from './report-error';
export { characterStart, contentStart, encodeWellFormed } from './utf8';
