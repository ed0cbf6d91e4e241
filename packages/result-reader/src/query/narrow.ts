// After a query has run out of time or memory, suggests a slice of its input that is small enough.
import type { Entry } from '@x/budget-core';
import { isOpener, rootStart } from '@x/budget-core/internal';
import { asLines } from '../document/document';
import { findMainPart, isLongText, textIn } from '../document/main-text';
import { storedJson } from '../formats/stored';
import { JQ_MEMORY_BYTES } from '../limits';
import { formatPath, type Step } from '../path';
import { refusals } from '../wording';
import { footprintOf } from './jq/footprint';
import { print, printStages, stagesOf } from './program/filter';
import { parseProgram } from './program/parse';

export interface NarrowJob {
  input: Entry;
  /** The path from the stored result to `input`. */
  steps: readonly Step[];
  program: string;
}

/** jq takes a few seconds to sort this many objects, and the shortest deadline is ten. */
const MAX_SLICE_UNITS = 50_000;
/** A slice takes this share of jq's memory, which leaves a program room to work. */
const MEMORY_SHARE = 1 / 4;

export function adviseNarrowing({ input, steps, program }: NarrowJob): string {
  const json = storedJson(input);
  const main = json ? findMainPart(json) : { steps: [], part: input };
  const { bytes } = main.part;
  const isString = json !== undefined && !isOpener(bytes[rootStart(bytes)]);
  if (isString && !isLongText(bytes)) return '';
  const { count } = (isString ? asLines(textIn(main.part)) : main.part).layout;

  const footprint = bytes.length + (json ? footprintOf(bytes, 0) : 0);
  const fitting = Math.floor((count * JQ_MEMORY_BYTES * MEMORY_SHARE) / footprint);
  const size = Math.min(fitting, count >> 1, MAX_SLICE_UNITS);
  if (size < 1) return refusals.searchInstead;
  const path = formatPath([...steps, ...main.steps, { from: 0, to: size }]);
  const advice = [refusals.narrow(path, count)];
  if (main.steps.length > 0 || isString) {
    // A slice of a string is its lines, for which the program was not written.
    const rest = isString ? undefined : withoutSteps(program, main.steps);
    advice.push(rest ? refusals.programForSlice(rest) : refusals.sliceIsInput);
  }
  return advice.join(' ');
}

/** The program for the part at these steps, if it begins by going there. */
function withoutSteps(program: string, steps: readonly Step[]): string | undefined {
  const filter = parseProgram(program);
  const stages = filter ? stagesOf(filter) : [];
  if (!steps.every((step, index) => stages[index]?.step === step)) return undefined;
  // The model's own spelling is easier to read, where a `|` divides it at the right place.
  const rest = printStages(stages.slice(steps.length));
  const tail = program.slice(program.indexOf('|') + 1).trim();
  const parsed = parseProgram(tail);
  return parsed && print(parsed) === rest ? tail : rest;
}
