import type { Entry } from '@x/budget-core';
import { isOpener, rootStart } from '@x/budget-core/internal';
import { asLines } from '../document/document';
import { findMainPart, isLongText, textIn } from '../document/main-text';
import { formatPath, type Step } from '../document/path';
import { SAFE_QUERY_BYTES } from '../limits';
import { refusals } from '../wording';

/** jq holds about 400,000 small objects, and half that leaves a program room to work. */
const MAX_SLICE_UNITS = 200_000;

/** Advice for an input that was too much: a slice of its largest part that is small enough. */
export function adviseNarrowing(input: Entry, steps: readonly Step[]): string {
  const isText = input.layout.unit === 'lines';
  const main = isText ? { steps: [], part: input } : findMainPart(input);
  const isString = !isText && !isOpener(main.part.bytes[rootStart(main.part.bytes)]);
  if (isString && !isLongText(main.part.bytes)) return '';
  const { byteLength, layout } = isString ? asLines(textIn(main.part)) : main.part;

  const fitting = Math.floor((layout.count * SAFE_QUERY_BYTES) / byteLength);
  const size = Math.min(fitting, layout.count >> 1, MAX_SLICE_UNITS);
  if (size < 1) return refusals.searchInstead;
  const path = formatPath([...steps, ...main.steps, { from: 0, to: size }]);
  return refusals.narrow(path, layout.count);
}
