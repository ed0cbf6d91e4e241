// Runs a search on the thread that suits it, and keeps the hits of the pages that follow.
import type { Document } from '../document/document';
import type { OpenResult } from '../document/open';
import { deadlineSeconds, MAX_INLINE_SEARCH_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { hasThreads } from '../runtime/abilities';
import { type InputOf, inputBytes, runInline, runOffThread, type Work } from '../runtime/run';
import { refusals } from '../wording';
import type { Findings, Haystack } from './find';
import type { Hit } from './hits';
import { isFragment, isPlain } from './patterns';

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

export function searchOf(
  { source, value, units, sections, leftOut }: Document,
  wanted: Omit<StoredSearch, keyof Haystack>,
): StoredSearch {
  const isJson = value !== undefined && !sections && units.layout.unit !== 'lines';
  const hasText = !isJson || leftOut?.some((at, i) => i % 2 === 1 && at !== leftOut[i - 1]);
  const haystack = { value: isJson ? value : undefined, source: hasText ? source : undefined };
  return { ...wanted, ...haystack, leftOut, sections };
}

/** The page that `search` asks for. A negative offset counts from the end. */
export async function findPage(
  search: StoredSearch,
  { ref, cache }: OpenResult,
  work: Work,
): Promise<FoundPage> {
  const { path, pattern, isRegex, ignoreCase, context, limit } = search;
  const key = `hits ${JSON.stringify([path, pattern, isRegex, ignoreCase, context])}`;
  const known = cache?.get(ref, key) as FoundPage | undefined;
  const offset =
    search.offset >= 0
      ? search.offset
      : Math.max(0, (known?.total ?? (await countMatches(search, work))) + search.offset);
  const pageIn = ({ total, hits, offset: first }: FoundPage): FoundPage => ({
    total,
    offset: Math.min(offset, total),
    hits: hits.slice(offset - first, offset - first + limit),
  });
  const reaches = (found: FoundPage): boolean =>
    found.offset + found.hits.length >= Math.min(offset + limit, found.total);
  if (known && offset > 0 && known.offset <= offset && reaches(known)) return pageIn(known);

  const bytesPerLine = BYTES_PER_LINE_AHEAD[offset === 0 ? 'first' : 'later'];
  const ahead = cache ? Math.floor(inputBytes(search) / bytesPerLine / (1 + 2 * context)) : 0;
  const found = { ...(await find({ ...search, offset, limit: limit + ahead }, work)), offset };
  if (found.hits.length > 1) cache?.set(ref, key, found, heldBytes(found.hits));
  return pageIn(found);
}

function heldBytes(hits: readonly Hit[]): number {
  return hits
    .flatMap(({ place, text, context }) =>
      [place + text].concat(context?.before ?? [], context?.after ?? []),
    )
    .reduce((sum, line) => sum + LINE_BYTES + line.length * 2, 0);
}

/** `share` is of the usual deadline. */
export async function countMatches(search: StoredSearch, work: Work, share = 1): Promise<number> {
  return (await find({ ...search, offset: 0, limit: 0 }, work, share)).total;
}

function find(search: StoredSearch, work: Work, share = 1): Promise<Findings> {
  const { value, isRegex, pattern } = search;
  const bytes = inputBytes(search);
  const isLinear = !isRegex && !(value && isFragment(pattern));
  const isQuick =
    isLinear && bytes <= MAX_INLINE_SEARCH_BYTES[isPlain(search) ? 'plain' : 'literal'];
  if (!isQuick && hasThreads()) {
    return runOffThread('search', search, work, deadlineSeconds(bytes) * share);
  }
  // On this thread, nothing could stop a regex that runs away.
  if (isRegex) throw new Refusal(refusals.noRegex);
  return runInline('search', search);
}
