import { Entry } from '@x/budget-core';
import { inTurns, type Work } from '@x/budget-core/internal';
import { hasThreads } from '../abilities';
import type { Document } from '../document/document';
import { load } from '../document/readable';
import { isCleanText } from '../formats/terminal';
import { deadlineSeconds, MAX_RANKED_BYTES, MIB } from '../limits';
import type { OpenResult } from '../open-result';
import { Refusal } from '../refusal';
import { type InputOf, inputBytes, type Requester, runOffThread } from '../runtime/run';
import { type Findings, type Haystack, type Search, scanMatches } from '../search/find';
import { type Hit, MAX_FEW_HITS } from '../search/hits';
import { gapsIn } from '../search/literal';
import { type Ranking, scanPassages } from '../search/passages';
import { isFragment } from '../search/patterns';
import { refusals } from '../wording';

export type StoredSearch = InputOf<'search'>;

/** The hits from `offset` on, as far as they have been described. */
export interface FoundPage extends Findings {
  offset: number;
  /** The hits just before and after them. */
  previous?: Hit | undefined;
  following?: Hit | undefined;
}

/**
 * For each so many bytes that it reads, a scan describes one more line for later pages. So a page costs
 * about the same in a result of any size. Most first pages are never followed, and look less far ahead.
 */
const BYTES_PER_LINE_AHEAD = { first: 64 * 1024, later: 2 * 1024 };
/** About what V8 takes for a hit or a line around it, beside its characters. */
const LINE_BYTES = 128;

/** A literal runs on this thread only if it is this simple, since a text can be slow to match it. */
const MAX_SIMPLE = { chars: 100, gaps: 6 };
/** What takes up to 20 ms is not worth a thread: a word or two in their own case, or another simple literal. */
const MAX_QUICK_BYTES = { plain: 512 * 1024, simple: 64 * 1024 };
/** To rank this much takes less time than to start a thread. */
const MAX_RANKED_HERE_BYTES = 2 * MIB;
/** Work that takes longer than this belongs on a thread, which has a deadline and is shared fairly. */
const MAX_HERE_MS = 400;

/** Runs the searches of one result on the thread that suits each, and keeps the hits of later pages. */
export class Finder {
  readonly result: OpenResult;
  readonly #requester: Requester;

  constructor(result: OpenResult, requester: Requester) {
    this.result = result;
    this.#requester = requester;
  }

  async haystackOf(document: Document): Promise<Pick<StoredSearch, keyof Haystack>> {
    const { source, value, units, items, leftOut } = document;
    if (units.layout.unit === 'lines') {
      return { source: units, sections: await this.result.sectionsOf(document) };
    }
    if (items) return { source, items };
    const hasText = leftOut?.some((at, i) => i % 2 === 1 && at !== leftOut[i - 1]);
    return { value, source: hasText ? source : undefined, leftOut };
  }

  /** The page that `search` asks for. A negative offset counts from the end. */
  async page(search: StoredSearch): Promise<FoundPage> {
    const { ref, cache } = this.result;
    const { path, pattern, isRegex, ignoreCase, before, after, maxBytes, limit } = search;
    const bytes = inputBytes(search);
    const asked = [path, pattern, isRegex, ignoreCase, before, after, maxBytes, bytes];
    const key = `hits ${JSON.stringify(asked)}`;
    let known = cache?.get(ref, key) as FoundPage | undefined;
    let { offset } = search;
    if (offset < 0) offset = Math.max(0, offset + (known?.total ?? (await this.count(search))));

    // A page needs the hit on either side of it. Among few hits, an excerpt depends on those before it.
    const [from, to] = [offset < MAX_FEW_HITS ? 0 : offset - 1, offset + limit + 1];
    const covers = ({ offset: first, hits, total }: FoundPage): boolean =>
      first <= from && first + hits.length >= Math.min(to, total);
    if (!known || offset === 0 || !covers(known)) {
      const bytesPerLine = BYTES_PER_LINE_AHEAD[offset === 0 ? 'first' : 'later'];
      const ahead = cache ? Math.floor(bytes / bytesPerLine / (1 + before + after)) : 0;
      const window = { offset: from, limit: to - from + ahead };
      known = { ...(await this.#find({ ...search, ...window })), offset: from };
      if (known.hits.length > 1) cache?.set(ref, key, known, heldBytes(known.hits));
    }
    const { total, hits } = known;
    const at = offset - known.offset;
    const sides = { previous: hits[at - 1], following: hits[at + limit] };
    return { total, offset: Math.min(offset, total), hits: hits.slice(at, at + limit), ...sides };
  }

  /** Only the count, within a share of the usual deadline. */
  async count(search: StoredSearch, share = 1): Promise<number> {
    return (await this.#find({ ...search, sections: undefined, offset: 0, limit: 0 }, share)).total;
  }

  /** The best passages for the pattern's words, unless the result is too large to rank. */
  async rank(search: StoredSearch): Promise<Ranking | undefined> {
    const bytes = inputBytes(search);
    if (bytes > MAX_RANKED_BYTES) return undefined;
    const here = bytes <= MAX_RANKED_HERE_BYTES && (await this.#runHere(scanPassages, search));
    return here || (hasThreads() ? runOffThread('rank', search, this.#requester) : undefined);
  }

  async #find(search: StoredSearch, share = 1): Promise<Findings> {
    const { value, isRegex, ignoreCase, pattern } = search;
    // On this thread, nothing could stop a regex that runs away.
    if (isRegex && !hasThreads()) throw new Refusal(refusals.noRegex);
    const gaps = gapsIn(pattern);
    const isShort = !isRegex && pattern.length <= MAX_SIMPLE.chars && gaps <= MAX_SIMPLE.gaps;
    const isSimple = isShort && !(value && isFragment(pattern));
    // A clean text is scanned in steps at any size, which is quicker than to copy it to a thread.
    const isClean = isSimple && (await this.#isCleanInMemory(search));
    const bytes = inputBytes(search);
    const isQuick =
      isSimple && bytes <= MAX_QUICK_BYTES[ignoreCase || gaps > 1 ? 'simple' : 'plain'];
    const isHere = isClean || isQuick || !hasThreads();
    const here = isHere && (await this.#runHere(scanMatches, { ...search, isClean }));
    return here || runOffThread('search', search, this.#requester, deadlineSeconds(bytes) * share);
  }

  async #isCleanInMemory({ value, source, path }: StoredSearch): Promise<boolean> {
    const { entry, ref, cache } = this.result;
    if (value || !source || !(entry instanceof Entry)) return false;
    const key = `is clean ${path} ${source.byteLength}`;
    const isClean = cache?.get(ref, key) ?? isCleanText((await load(source)).bytes);
    cache?.set(ref, key, isClean, 0);
    return isClean === true;
  }

  /** Runs a scan between other calls. Gives `undefined` for one that is better begun again on a thread. */
  async #runHere<T>(
    scan: (search: Search) => Work<T>,
    search: StoredSearch,
  ): Promise<T | undefined> {
    const value = search.value && (await load(search.value));
    const source = search.source && (await load(search.source));
    const maxMs = hasThreads() ? MAX_HERE_MS : Infinity;
    return inTurns(scan({ ...search, value, source }), this.#requester.signal, maxMs);
  }
}

function heldBytes(hits: readonly Hit[]): number {
  return hits
    .flatMap(({ path = '', text, owner, before = [], after = [] }) =>
      [path + text].concat(owner?.names ?? [], before, after),
    )
    .reduce((sum, line) => sum + LINE_BYTES + line.length * 2, 0);
}
