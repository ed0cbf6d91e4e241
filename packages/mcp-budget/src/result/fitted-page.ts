import { encodeText } from '@x/budget-core';
import {
  asString,
  blocksOf,
  type Fields,
  isOwnPage,
  isText,
  textOf,
} from '@x/tool-budget/internal';

/** JSON that is written into a string grows by its escapes, to twice its size at most. */
const MAX_ESCAPED_GROWTH = 2;
/** Room for the result's own brackets and fields. */
const FRAME_BYTES = 200;

/**
 * Whether a result of `bytes` is a page that result-store, evidence-stream or large-answer-store has
 * already fitted to the budget. It is over only by the escapes that it gets inside a message, which a
 * model does not see.
 */
export function isFittedPage(result: Fields, bytes: number, maxBytes: number): boolean {
  if (bytes > maxBytes * MAX_ESCAPED_GROWTH + FRAME_BYTES) return false;
  const [text, ...others] = blocksOf(result).map(textOf);
  if (!isText(text) || others.length > 0 || result.structuredContent !== undefined) return false;
  const page = encodeText(asString(text));
  return page.length <= maxBytes && isOwnPage(page);
}
