// The work that can be long. Each export is a job: a plain function, which runs on whichever thread
// suits the size of its input. Only a worker has jq, so `worker.ts` adds the jobs that need it.
import { detectLayout, type Entry, type Layout } from '@x/budget-core';
import { findMainPart } from '../document/main-text';
import type { Section } from '../formats/sections';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { findSections } from '../formats/text/index';
import type { Step } from '../path';

export { understandPart as understand } from '../document/plan';
export { findKey } from '../document/select';
export { findMatches as search } from '../search/find';
export { findPassages as rank } from '../search/passages';
export { selectView as view } from '../view/select';

export function index({ entry }: { entry: Entry }): Layout {
  return detectLayout(entry.bytes);
}

export function sections({ text }: { text: Entry }): Section[] {
  return findSections(cleanText(text.bytes));
}

export function findMain({ value }: { value: Entry }): Step[] {
  return findMainPart(storedJson(value) as Entry).steps;
}
