import { BudgetError } from '@x/budget-core';

/** A named list of records. A stream is its sections, one after another. */
export interface EvidenceSection {
  /** Any string, unique in the stream. */
  section: string;
  records: unknown[];
}

/** A section as a stream takes it, which need not be able to change it. */
export interface ReadonlySection<Name extends string = string> {
  readonly section: Name;
  readonly records: readonly unknown[];
}

/** The place of one record in a stream. */
export interface EvidenceStreamPosition {
  sectionIndex: number;
  offset: number;
}

/** The records of one section that later pages hold. */
export interface OmittedSection {
  section: string;
  /** `item-limit` if `maxItems` ended the page, and otherwise `response-budget`. */
  reason: string;
  omittedCount: number;
}

/** The consecutive records that a page takes from one section. */
export interface Run extends EvidenceStreamPosition {
  count: number;
}

export function requireSections(sections: readonly ReadonlySection[]): void {
  const isSection = (candidate: ReadonlySection | undefined): boolean =>
    typeof candidate?.section === 'string' && Array.isArray(candidate.records);
  if (!Array.isArray(sections) || !sections.every(isSection)) {
    throw new BudgetError('INVALID_ARGUMENT', 'Each section needs a name and an array of records.');
  }
  if (
    sections.length > 1 &&
    new Set(sections.map(({ section }) => section)).size < sections.length
  ) {
    throw new BudgetError('INVALID_ARGUMENT', 'Two sections have the same name.');
  }
}

/** The first record at or after a position, or `undefined` at the end of the stream. */
export function seek(
  sections: readonly ReadonlySection[],
  sectionIndex: number,
  offset: number,
): EvidenceStreamPosition | undefined {
  for (let index = sectionIndex, at = offset; index < sections.length; index++, at = 0) {
    if (at < sectionAt(sections, index).records.length) return { sectionIndex: index, offset: at };
  }
  return undefined;
}

/** The first record after a run. */
export function seekAfter(
  sections: readonly ReadonlySection[],
  run: Run,
): EvidenceStreamPosition | undefined {
  return seek(sections, run.sectionIndex, run.offset + run.count);
}

export function sectionAt(sections: readonly ReadonlySection[], index: number): ReadonlySection {
  return sections[index] as ReadonlySection;
}

/** The runs that hold the first `count` records of a page. */
export function shortenRuns<R extends Run>(runs: readonly R[], count: number): R[] {
  const kept: R[] = [];
  let left = count;
  for (const run of runs) {
    if (left <= 0) break;
    kept.push(run.count <= left ? run : { ...run, count: left });
    left -= run.count;
  }
  return kept;
}

/** What lies at or after `next`, section by section. */
export function* listOmitted(
  sections: readonly ReadonlySection[],
  next: EvidenceStreamPosition | undefined,
  isItemLimit: boolean,
): Generator<OmittedSection> {
  const reason = isItemLimit ? 'item-limit' : 'response-budget';
  for (let at = next; at; at = seek(sections, at.sectionIndex + 1, 0)) {
    const { section, records } = sectionAt(sections, at.sectionIndex);
    yield { section, reason, omittedCount: records.length - at.offset };
  }
}
