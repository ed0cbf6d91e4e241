// The work that can be long. Each job is a plain function, which runs on whichever thread suits its size.
import { detectLayout, type Entry, type Layout } from '@x/budget-core';
import { understandPart } from '../document/plan';
import { findKey } from '../document/select';
import type { runQuery } from '../query/job';
import type { adviseNarrowing } from '../query/narrow';
import { findMatches } from '../search/find';
import { makeView } from '../view/view';

function index({ entry }: { entry: Entry }): Layout {
  return detectLayout(entry.bytes);
}

/** jq is not among these, since only a worker has it. */
export const JOBS: {
  index: typeof index;
  findKey: typeof findKey;
  understand: typeof understandPart;
  view: typeof makeView;
  search: typeof findMatches;
} = { index, findKey, understand: understandPart, view: makeView, search: findMatches };

export type Jobs = typeof JOBS & { query: typeof runQuery; narrow: typeof adviseNarrowing };
