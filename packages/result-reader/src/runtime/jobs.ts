// The work that can be long. Each job is a plain function, which runs on whichever thread suits its size.
import { detectLayout, type Entry, type Layout } from '@x/budget-core';
import { findMainPart } from '../document/main-text';
import { understandPart } from '../document/plan';
import { findKey } from '../document/select';
import type { Section } from '../formats/sections';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { findSections } from '../formats/text/index';
import type { Step } from '../path';
import type { runQuery } from '../query/job';
import type { adviseNarrowing } from '../query/narrow';
import { findMatches } from '../search/find';
import { findPassages } from '../search/passages';
import { selectView } from '../view/select';

function index({ entry }: { entry: Entry }): Layout {
  return detectLayout(entry.bytes);
}

function sections({ text }: { text: Entry }): Section[] {
  return findSections(cleanText(text.bytes));
}

function findMain({ value }: { value: Entry }): Step[] {
  return findMainPart(storedJson(value) as Entry).steps;
}

/** jq is not among these, since only a worker has it. */
export const JOBS: {
  index: typeof index;
  findKey: typeof findKey;
  findMain: typeof findMain;
  sections: typeof sections;
  understand: typeof understandPart;
  view: typeof selectView;
  search: typeof findMatches;
  rank: typeof findPassages;
} = {
  index,
  findKey,
  findMain,
  sections,
  understand: understandPart,
  view: selectView,
  search: findMatches,
  rank: findPassages,
};

export type Jobs = typeof JOBS & { query: typeof runQuery; narrow: typeof adviseNarrowing };
