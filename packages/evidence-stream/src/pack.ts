import {
  BudgetError,
  countFittingRecords,
  fitCount,
  jsonBytes,
  type Numeric,
} from '@x/budget-core';
import { countRecords, fillRuns } from './fill';
import { resolveMaxItems } from './limits';
import {
  type EvidenceStreamPosition,
  listOmitted,
  type OmittedSection,
  type ReadonlySection,
  type Run,
  requireSections,
  sectionAt,
  seek,
  seekAfter,
  shortenRuns,
} from './sections';

/** The records chosen for one page, and an account of what is left. */
export interface EvidencePage {
  /** The names of the sections that have records here, in stream order. */
  included: string[];
  /** The sections that have records at or after `next`. */
  omitted: OmittedSection[];
  /** This page's records, by section name. */
  records: Record<string, unknown[]>;
  /** For each included section, the offset of its first record here. */
  starts: Record<string, number>;
  /** Where the following page starts. Absent on the last page. */
  next?: EvidenceStreamPosition;
  /**
   * Set if the record at `next` is too large even for an empty page. Report it as an error, or use
   * `createEvidenceStream`, which delivers such a record in fragments.
   */
  unrepresentable?: { section: string; offset: number; bytes: number };
}

/**
 * Chooses the records of one page: from `start` up to the first that does not fit, so that
 * `envelopeBytes` plus the JSON of `page.records` is at most `budget`.
 *
 * @param budget Bytes, taken as given.
 * @param envelopeBytes What the rest of your reply takes, its cursor included.
 * @param maxItems The most records over all sections. Default: no limit.
 */
export function packEvidenceStream(
  sections: readonly ReadonlySection[],
  start: EvidenceStreamPosition,
  budget: number,
  envelopeBytes: number,
  maxItems?: Numeric,
): EvidencePage {
  requireSections(sections);
  requireBudget(budget);
  const numbers = [start?.sectionIndex, start?.offset, envelopeBytes];
  if (!numbers.every((number) => typeof number === 'number' && number >= 0)) {
    throw new BudgetError(
      'INVALID_ARGUMENT',
      'sectionIndex, offset and envelopeBytes must be numbers of at least 0.',
    );
  }
  const itemLimit = resolveMaxItems(maxItems);
  const first = seek(sections, Math.floor(start.sectionIndex), Math.floor(start.offset));
  const runs = fillRuns(sections, first, budget - envelopeBytes, itemLimit, countFittingRecords);
  const page = describePage(sections, runs, first, countRecords(runs) === itemLimit);

  if (first && runs.length === 0) {
    const { section, records } = sectionAt(sections, first.sectionIndex);
    const { offset } = first;
    page.unrepresentable = { section, offset, bytes: jsonBytes(records[offset]) };
  }
  return page;
}

/**
 * Moves records from the end of `page` back to the stream until `measure(page)` is at most
 * `budget`. It changes `page` in place, and calls `measure` O(log n) times.
 *
 * @returns `false`, with the page as it was, if no page that advances the stream fits.
 */
export function trimPageToBudget(
  page: EvidencePage,
  sections: readonly ReadonlySection[],
  budget: number,
  measure: (page: EvidencePage) => number,
): boolean {
  requireSections(sections);
  requireBudget(budget);
  const runs = runsOf(page, sections);
  const total = countRecords(runs);
  if (total === 0) return !page.next && measure(page) <= budget;

  const original = { ...page };
  const keep = (count: number): EvidencePage => {
    delete page.next;
    if (count === total) return Object.assign(page, original);
    return Object.assign(page, describePage(sections, shortenRuns(runs, count), undefined, false));
  };
  const kept = fitCount(total, budget, (count) => measure(keep(count)));
  keep(kept || total);
  return kept > 0;
}

function describePage(
  sections: readonly ReadonlySection[],
  runs: readonly Run[],
  start: EvidenceStreamPosition | undefined,
  isItemLimit: boolean,
): EvidencePage {
  const last = runs.at(-1);
  const next = last ? seekAfter(sections, last) : start;
  const omitted = [...listOmitted(sections, next, isItemLimit)];
  const page: EvidencePage = { included: [], omitted, records: {}, starts: {} };
  for (const { sectionIndex, offset, count } of runs) {
    const { section, records } = sectionAt(sections, sectionIndex);
    page.included.push(section);
    setOwn(page.records, section, records.slice(offset, offset + count));
    setOwn(page.starts, section, offset);
  }
  if (next) page.next = next;
  return page;
}

/** Assigning to `__proto__` would set the prototype instead of a field. */
function setOwn<T>(target: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperties(target, Object.getOwnPropertyDescriptors({ [key]: value }));
}

function runsOf(page: EvidencePage, sections: readonly ReadonlySection[]): Run[] {
  const indexes = new Map(sections.map(({ section }, index) => [section, index]));
  return page.included.map((name) => {
    const sectionIndex = indexes.get(name);
    const offset = page.starts[name];
    const count = page.records[name]?.length;
    if (sectionIndex === undefined || offset === undefined || count === undefined) {
      throw new BudgetError('INVALID_ARGUMENT', 'The page was not packed from these sections.');
    }
    return { sectionIndex, offset, count };
  });
}

function requireBudget(budget: number): void {
  if (typeof budget !== 'number' || Number.isNaN(budget)) {
    throw new BudgetError('INVALID_ARGUMENT', 'The budget must be a number.');
  }
}
