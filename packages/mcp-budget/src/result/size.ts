import { toJson } from '@x/budget-core';
import { hasTooManyLines } from '@x/result-reader/internal';
import { asString, blocksOf, type Fields, fieldsOf, isText, textOf } from '@x/tool-budget/internal';
import type { Call } from '../call';

/** A line break takes two bytes in JSON, so a result this small has few enough lines. */
const FEW_LINES_BYTES = 4000;

/** A character takes up to six bytes as an escape, and a result can have it as text and as structured content. */
const MAX_BYTES_PER_CHAR = 12;

/** No host lets more characters through, unless the tool declares a size. */
const MAX_UNCUT_CHARS = 65_536;

/** Whether a result of this size is within the budget, in bytes and in lines. */
export function fits(result: Fields, bytes: number, maxBytes: number): boolean {
  if (bytes > maxBytes) return false;
  if (bytes < FEW_LINES_BYTES) return true;
  return !hasTooManyLines(blocksOf(result).map(textOf).filter(isText).map(asString));
}

/** Whether the host would give the model all of a result of this size, if we did nothing. */
export function isShownWhole(call: Call, result: Fields, bytes: number): boolean {
  const { isUncut, shows } = call.client.host;
  const { declaredChars } = call;
  const maxChars = Math.max(MAX_UNCUT_CHARS, declaredChars);
  if (!isUncut || bytes > maxChars * MAX_BYTES_PER_CHAR) return false;

  const { structuredContent } = result;
  const texts = blocksOf(result).map(writtenBlock);
  const structured = structuredContent === undefined ? undefined : toJson(structuredContent);
  const isError = Boolean(result.isError);
  // Most hosts show the text or the structured content. If the other is too large to be a copy of it,
  // it has data that the model would never get.
  const showsStructured = texts.length === 0 || (shows === 'structuredContent' && !isError);
  const shown = (showsStructured && structured) || texts.join('\n');
  if (bytes > Math.max(shown.length * MAX_BYTES_PER_CHAR, declaredChars)) return false;
  return isUncut({ texts, structured, json: () => toJson(result), isError, declaredChars });
}

/** Each host has its own label for a resource or a link. The block's JSON stands in for that. */
function writtenBlock(block: unknown): string {
  const text = textOf(block);
  if (!isText(text)) return toJson(block);
  const { type, resource } = fieldsOf(block);
  const label = resource ? toJson({ type, resource: { ...fieldsOf(resource), text: '' } }) : '';
  return label + asString(text);
}
