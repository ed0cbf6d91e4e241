import type { Fragment } from './entry/fragment';
import { BudgetError } from './errors';
import { utf8Bytes } from './utf8';

/** A page of a stored list: what `storeResult` or `expandResult` returns. */
interface ListPage<Item> {
  offset?: number | undefined;
  items: readonly Item[];
  fragment?: Fragment | undefined;
}

/** A page of an evidence stream: what `page()` returns, or its `text` parsed. */
interface SectionsPage<Evidence> {
  receipt: { sections: ReadonlyArray<{ section: string; offset: number }> };
  evidence: Evidence;
  fragment?: (Fragment & { section: string; offset: number }) | undefined;
}

/**
 * Turns consecutive pages back into whole records, also those that came in fragments. Pages of a stored
 * list give one array, and pages of an evidence stream an array for each section. Throws
 * `INVALID_ARGUMENT` if a page is missing, repeated or out of order, or if they end inside a record.
 */
export function joinPages<Item>(pages: readonly [ListPage<Item>, ...ListPage<unknown>[]]): Item[];
export function joinPages<Item = unknown>(pages: Iterable<ListPage<unknown>>): Item[];
export function joinPages<Evidence>(pages: Iterable<SectionsPage<Evidence>>): Required<Evidence>;
export function joinPages(
  pages: Iterable<ListPage<unknown> | SectionsPage<Record<string, unknown[]>>>,
): unknown[] | Record<string, unknown[]> {
  const list = new Joiner();
  const sections = new Map<string, Joiner>();
  const sectionNamed = (name: string): Joiner => {
    if (!sections.has(name)) sections.set(name, new Joiner());
    return sections.get(name) as Joiner;
  };

  let isStream = false;
  for (const page of pages) {
    if (!isPage(page))
      throw invalid('joinPages takes pages. One of these is not: was its ref gone?');
    if ('items' in page) {
      list.expect(page.offset ?? 0);
      list.add(page.items, page.fragment);
      continue;
    }
    isStream = true;
    const { receipt, evidence, fragment } = page;
    for (const { section, offset } of receipt.sections) sectionNamed(section).expect(offset);
    for (const [name, records] of Object.entries(evidence)) sectionNamed(name).add(records);
    if (fragment) sectionNamed(fragment.section).add([], fragment);
  }
  if (!isStream) return list.finish();
  return Object.fromEntries([...sections].map(([name, joiner]) => [name, joiner.finish()]));
}

/** The records of one list. */
class Joiner {
  readonly #records: unknown[] = [];
  /** The offset of the first record in the whole list. */
  #first: number | undefined;
  /** The fragments so far of the next record, and their length in bytes. */
  #json = '';
  #bytes = 0;

  /** Checks that a page which starts at this offset is the next one. */
  expect(offset: number): void {
    this.#first ??= offset - this.#records.length;
    if (offset !== this.#first + this.#records.length) throw outOfOrder();
  }

  add(records: readonly unknown[], fragment?: Fragment): void {
    if ((fragment?.byteOffset ?? 0) !== this.#bytes) throw outOfOrder();
    for (const record of records) this.#records.push(record);
    if (!fragment) return;
    this.#json += fragment.text;
    this.#bytes += utf8Bytes(fragment.text);
    if (this.#bytes < fragment.totalBytes) return;
    this.#records.push(JSON.parse(this.#json));
    this.#json = '';
    this.#bytes = 0;
  }

  finish(): unknown[] {
    if (this.#bytes > 0)
      throw invalid('The pages end inside a record. Read on to its last fragment.');
    return this.#records;
  }
}

function isPage(page: unknown): boolean {
  const { items, receipt } = Object(page);
  return Array.isArray(items) || Array.isArray(receipt?.sections);
}

function outOfOrder(): BudgetError {
  return invalid('A page is missing, repeated or out of order.');
}

function invalid(message: string): BudgetError {
  return new BudgetError('INVALID_ARGUMENT', message);
}
