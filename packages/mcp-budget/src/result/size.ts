import { toJson } from '@x/budget-core';
import { hasTooManyLines } from '@x/result-reader/internal';
import { asString, blocksOf, type Fields, isText, textOf } from '@x/tool-budget/internal';

/** A line break takes two bytes in JSON, so a result this small has few enough lines. */
const FEW_LINES_BYTES = 4000;

/** A character takes up to six bytes as an escape, and a result can have it in both channels. */
const MAX_BYTES_PER_CHAR = 12;

/** Whether a result of this size is within the budget, in bytes and in lines. */
export function fits(result: Fields, bytes: number, maxBytes: number): boolean {
  if (bytes > maxBytes) return false;
  if (bytes < FEW_LINES_BYTES) return true;
  return !hasTooManyLines(blocksOf(result).map(textOf).filter(isText).map(asString));
}

/** Whether it is within a declared size, which Claude Code holds against the channel it shows. */
export function fitsDeclared(result: Fields, bytes: number, maxChars: number): boolean {
  if (bytes <= maxChars) return true;
  if (bytes > maxChars * MAX_BYTES_PER_CHAR) return false;
  const { structuredContent } = result;
  const shown = structuredContent === undefined ? blocksOf(result) : [structuredContent];
  const charsOf = (part: unknown): number => {
    const text = part === structuredContent ? undefined : textOf(part);
    return (isText(text) ? asString(text) : toJson(part)).length;
  };
  return shown.reduce<number>((sum, part) => sum + charsOf(part), 0) <= maxChars;
}
