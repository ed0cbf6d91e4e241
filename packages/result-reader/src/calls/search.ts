// `search_result`: which scans a call takes, and the reply for what they found.
import { clipText } from '@x/budget-core';
import { clampInteger } from '@x/budget-core/internal';
import type { Document } from '../document/document';
import { DEFAULT_PAGE_MATCHES, MAX_CONTEXT_LINES, MAX_PAGE_UNITS } from '../limits';
import { formatPath, parsePath } from '../path';
import { callOf } from '../receipt';
import { Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import type { Hit } from '../search/hits';
import { joinHits } from '../search/page';
import { isFragment, looksLikeRegex, maySpanMembers } from '../search/patterns';
import { hasSeveralWords } from '../search/words';
import { joinNotes, notes, refusals } from '../wording';
import type { Finder, FoundPage, StoredSearch } from './finder';

/** The arguments of `search_result`, named as the model names them. */
export interface SearchArguments {
  ref: string;
  pattern: string;
  regex: true | undefined;
  ignore_case: true | undefined;
  path: string | undefined;
  offset: number | undefined;
  limit: number | undefined;
  context: number | undefined;
  before: number | undefined;
  after: number | undefined;
}

/** The share of the usual deadline for a count that is only for a note. */
const SECOND_LOOK_SHARE = 0.2;

/** One page of `search_result` in the document at `args.path`. `lead` begins the reply's note. */
export async function searchResult(
  finder: Finder,
  document: Document,
  args: SearchArguments,
  writer: ReplyWriter,
  lead?: string,
): Promise<Reply> {
  const linesOf = (count: number | undefined): number =>
    clampInteger(count ?? args.context, 0, MAX_CONTEXT_LINES, 0);
  const wanted = {
    path: formatPath(parsePath(args.path ?? '.')),
    pattern: args.pattern,
    isRegex: args.regex === true,
    ignoreCase: args.ignore_case === true,
    offset: args.offset ?? 0,
    limit: clampInteger(args.limit, 1, MAX_PAGE_UNITS, DEFAULT_PAGE_MATCHES),
    before: linesOf(args.before),
    after: linesOf(args.after),
    maxBytes: writer.maxBytes,
  };
  const search = { ...wanted, ...(await finder.haystackOf(document)) };
  const found = await finder.page(search);

  /** If one string of HTML has all the matches, the reply is that of a search of its readable text. */
  const inReadableText = async ([hit]: Hit[]): Promise<Reply | undefined> => {
    if (!hit?.isSource || !hit.path) return undefined;
    const inner = await finder.result.at(parsePath(hit.path));
    if (!inner.isConverted) return undefined;
    if ((await finder.count({ ...wanted, source: inner.source })) !== found.total) return undefined;
    const note = joinNotes(notes.allIn(hit.path), inner.note);
    return searchResult(finder, inner, { ...args, path: hit.path }, writer, note);
  };
  if (found.total > 0) {
    const readable = await unlessRefused(inReadableText(found.hits));
    if (readable) return readable;
    const hasContext = wanted.before + wanted.after > 0;
    const isUnused = hasContext && found.hits.some(({ line }) => line === undefined);
    const inSource = found.hits.some(({ isSource }) => isSource) && notes.inSource;
    return pageOfHits(found, joinNotes(lead, inSource, isUnused && notes.noContext), args, writer);
  }
  if (document.isConverted) {
    const inSource = await finder.page({ ...wanted, source: document.source });
    const note = joinNotes(lead, notes.foundInSource);
    if (inSource.total > 0) return pageOfHits(inSource, note, args, writer);
  }

  const advice = await lookAgain(finder, search);
  const isWords = !wanted.isRegex && !isFragment(args.pattern) && hasSeveralWords(args.pattern);
  const ranking = isWords ? await unlessRefused(finder.rank(search)) : undefined;
  const { passages = [], missing = [] } = ranking ?? {};
  if (!advice && passages.every((passage) => passage.path === passages[0]?.path)) {
    const readable = await unlessRefused(inReadableText(passages));
    if (readable) return readable;
  }
  const pageOf = (count: number): Reply => {
    const outcome = count > 0 ? notes.passages(missing) : document.isConverted && notes.notInSource;
    const note = joinNotes(lead, outcome, advice);
    const body = passages.slice(0, count).map((passage) => joinHits([passage]));
    const receipt = { ref: args.ref, unit: 'matches', offset: 0, shown: 0, total: 0 } as const;
    return { receipt: { ...receipt, note }, body: body.join('\n\n') };
  };
  return pageOf(writer.fit(passages.length, pageOf));
}

function pageOfHits(
  { total, offset, hits, previous, following }: FoundPage,
  note: string | undefined,
  args: SearchArguments,
  writer: ReplyWriter,
): Reply {
  const bodyOf = (shown: number): string =>
    joinHits(hits.slice(0, shown), previous, hits[shown] ?? following);
  const pageOf = (shown: number, body = bodyOf(shown)): Reply => {
    const end = offset + shown;
    const next = end < total ? callOf('search', writer, { ...args, offset: end }) : undefined;
    return { receipt: { ref: args.ref, unit: 'matches', offset, shown, total, note, next }, body };
  };
  const shown = writer.fit(hits.length, pageOf);
  if (shown > 0 || hits.length === 0) return pageOf(shown);

  // What is around the match gives way before the match does.
  const { path, line, text, matchAt = 0 } = hits[0] as Hit;
  const bare = pageOf(1, joinHits([{ path, line, text }]));
  if (writer.fits(bare)) return bare;
  const hit = joinHits([{ path, line, text: matchAt > 0 ? `…${text.slice(matchAt)}` : text }]);
  const clipped = clipText(hit, writer.maxBytes, (piece) => writer.sizeOf(pageOf(1, piece)));
  if (clipped === '') throw new Refusal(refusals.noRoom);
  return pageOf(1, clipped);
}

/** For the scans after the one that was asked for, whose answer stands if they are refused. */
function unlessRefused<T>(scan: Promise<T>): Promise<T | undefined> {
  return scan.catch((error) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/** A zero must mean that there is none, so the readings that the model may have meant are tried. */
async function lookAgain(finder: Finder, search: StoredSearch): Promise<string | undefined> {
  const { pattern, isRegex, ignoreCase } = search;
  const mayBeRegex = !isRegex && looksLikeRegex(pattern);
  const hasCase = !ignoreCase && pattern.toLowerCase() !== pattern.toUpperCase();
  const readings = [
    mayBeRegex && { isRegex: true, ignoreCase },
    hasCase && { isRegex, ignoreCase: true },
    mayBeRegex && hasCase && { isRegex: true, ignoreCase: true },
  ];
  for (const reading of readings.filter((found) => found !== false)) {
    const total = await unlessRefused(finder.count({ ...search, ...reading }, SECOND_LOOK_SHARE));
    if (total) return notes.wouldMatch(total, reading);
  }
  return search.value && maySpanMembers(search) ? notes.oneMember() : undefined;
}
