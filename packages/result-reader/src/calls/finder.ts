// Runs a search on the thread that suits it, and keeps the hits of the pages that follow.
import { Entry } from '@x/budget-core';
import { inTurns, type Work } from '@x/budget-core/internal';
import { hasThreads } from '../abilities';
import type { Document } from '../document/document';
import { load } from '../document/readable';
import { isCleanText } from '../formats/terminal';
import { deadlineSeconds, MAX_INLINE_SEARCH_BYTES, MAX_RANKED_BYTES, MIB } from '../limits';
import type { OpenResult } from '../open-result';
import { Refusal } from '../refusal';
import { type InputOf, inputBytes, type Requester, runOffThread } from '../runtime/run';
import { type Findings, type Haystack, type Search, scanMatches } from '../search/find';
import type { Hit } from '../search/hits';
import { gapsIn } from '../search/literal';
import { type Ranking, scanPassages } from '../search/passages';
import { isFragment } from '../search/patterns';
import { refusals } from '../wording';

export type StoredSearch = InputOf<'search'>;

/** The hits from `offset` on, as far as they have been described. */
export interface FoundPage extends Findings {
  offset: number;
}

/**
 * A scan describes one more line for each so many bytes that it reads, so a page costs about the
 * same in a result of any size. Most first pages are never followed, and get fewer.
 */
const BYTES_PER_LINE_AHEAD = { first: 64 * 1024, later: 2 * 1024 };

/** About what V8 takes for a hit or a line around it, beside its characters. */
const LINE_BYTES = 128;

/** A literal runs on this thread only if it is this simple, since a text can be slow to match it. */
const MAX_INLINE_CHARS = 100;
const MAX_INLINE_GAPS = { plain: 1, literal: 6 };
/** To rank this much takes less time than to start a thread. */
const MAX_RANKED_HERE_BYTES = 2 * MIB;
/** Work that takes longer than this belongs on a thread, which has a deadline and is shared fairly. */
const MAX_HERE_MS = 400;

export async function haystackOf(
  result: OpenResult,
  document: Document,
): Promise<Pick<StoredSearch, keyof Haystack>> {
  const { source, value, units, items, leftOut } = document;
  if (units.layout.unit === 'lines') {
    return { source: units, sections: await result.sectionsOf(document) };
  }
  if (items) return { source, items };
  const hasText = leftOut?.some((at, i) => i % 2 === 1 && at !== leftOut[i - 1]);
  return { value, source: hasText ? source : undefined, leftOut };
}

/** The page that `search` asks for. A negative offset counts from the end. */
export async function findPage(
  search: StoredSearch,
  result: OpenResult,
  requester: Requester,
): Promise<FoundPage> {
  const { ref, cache } = result;
  const { path, pattern, isRegex, ignoreCase, before, after, maxBytes, limit } = search;
  const asked = [path, pattern, isRegex, ignoreCase, before, after, maxBytes, inputBytes(search)];
  const key = `hits ${JSON.stringify(asked)}`;
  const known = cache?.get(ref, key) as FoundPage | undefined;
  const offset =
    search.offset >= 0
      ? search.offset
      : Math.max(
          0,
          (known?.total ?? (await countMatches(search, result, requester))) + search.offset,
        );
  const pageIn = ({ total, hits, offset: first }: FoundPage): FoundPage => ({
    total,
    offset: Math.min(offset, total),
    hits: hits.slice(offset - first, offset - first + limit),
  });
  const reaches = (found: FoundPage): boolean =>
    found.offset + found.hits.length >= Math.min(offset + limit, found.total);
  if (known && offset > 0 && known.offset <= offset && reaches(known)) return pageIn(known);

  const bytesPerLine = BYTES_PER_LINE_AHEAD[offset === 0 ? 'first' : 'later'];
  const ahead = cache ? Math.floor(inputBytes(search) / bytesPerLine / (1 + before + after)) : 0;
  const found = {
    ...(await find({ ...search, offset, limit: limit + ahead }, result, requester)),
    offset,
  };
  if (found.hits.length > 1) cache?.set(ref, key, found, heldBytes(found.hits));
  return pageIn(found);
}

function heldBytes(hits: readonly Hit[]): number {
  return hits
    .flatMap(({ path = '', text, owner, before = [], after = [] }) =>
      [path + text].concat(owner?.names ?? [], before, after),
    )
    .reduce((sum, line) => sum + LINE_BYTES + line.length * 2, 0);
}

/** Only the count, within a share of the usual deadline. */
export async function countMatches(
  search: StoredSearch,
  result: OpenResult,
  requester: Requester,
  share = 1,
): Promise<number> {
  const counting = { ...search, sections: undefined, offset: 0, limit: 0 };
  return (await find(counting, result, requester, share)).total;
}

/** The best passages for the pattern's words, unless the result is too large to rank. */
export async function rankPassages(
  search: StoredSearch,
  requester: Requester,
): Promise<Ranking | undefined> {
  const bytes = inputBytes(search);
  if (bytes > MAX_RANKED_BYTES) return undefined;
  const here = bytes <= MAX_RANKED_HERE_BYTES && (await runHere(scanPassages, search, requester));
  return here || (hasThreads() ? runOffThread('rank', search, requester) : undefined);
}

async function find(
  search: StoredSearch,
  result: OpenResult,
  requester: Requester,
  share = 1,
): Promise<Findings> {
  const { value, isRegex, ignoreCase, pattern } = search;
  // On this thread, nothing could stop a regex that runs away.
  if (isRegex && !hasThreads()) throw new Refusal(refusals.noRegex);
  const gaps = gapsIn(pattern);
  const isShort = !isRegex && pattern.length <= MAX_INLINE_CHARS && gaps <= MAX_INLINE_GAPS.literal;
  // A clean text is scanned in steps at any size, which is quicker than to copy it to a thread.
  const isClean = isShort && (await isCleanInMemory(search, result));
  const bytes = inputBytes(search);
  const isLinear = isShort && !(value && isFragment(pattern));
  const isPlain = !ignoreCase && gaps <= MAX_INLINE_GAPS.plain;
  const isQuick = isLinear && bytes <= MAX_INLINE_SEARCH_BYTES[isPlain ? 'plain' : 'literal'];
  const here =
    (isClean || isQuick || !hasThreads()) &&
    (await runHere(scanMatches, { ...search, isClean }, requester));
  return here || runOffThread('search', search, requester, deadlineSeconds(bytes) * share);
}

async function isCleanInMemory(
  { value, source, path }: StoredSearch,
  { entry, ref, cache }: OpenResult,
): Promise<boolean> {
  if (value || !source || !(entry instanceof Entry)) return false;
  const key = `is clean ${path} ${source.byteLength}`;
  const isClean = cache?.get(ref, key) ?? isCleanText((await load(source)).bytes);
  cache?.set(ref, key, isClean, 0);
  return isClean === true;
}

/** Runs a scan between other calls. Gives `undefined` for one that is better begun again on a thread. */
async function runHere<Result>(
  scan: (search: Search) => Work<Result>,
  search: StoredSearch,
  { signal }: Requester,
): Promise<Result | undefined> {
  const value = search.value && (await load(search.value));
  const source = search.source && (await load(search.source));
  return inTurns(scan({ ...search, value, source }), signal, hasThreads() ? MAX_HERE_MS : Infinity);
}
