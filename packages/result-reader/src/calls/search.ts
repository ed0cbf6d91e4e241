import { clipText } from '@x/budget-core';
import { clampInteger } from '@x/budget-core/internal';
import type { Document } from '../document/document';
import {
  DEFAULT_PAGE_MATCHES,
  MAX_CONTEXT_LINES,
  MAX_PAGE_UNITS,
  SECOND_LOOK_SHARE,
} from '../limits';
import type { OpenResult } from '../open-result';
import { parsePath } from '../path';
import { callOf } from '../receipt';
import { Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import type { Requester } from '../runtime/run';
import type { Hit } from '../search/hits';
import { joinHits } from '../search/page';
import { hasRegexSyntax, isFragment } from '../search/patterns';
import { hasSeveralWords } from '../search/words';
import { joinNotes, notes, refusals } from '../wording';
import {
  countMatches,
  type FoundPage,
  findPage,
  haystackOf,
  rankPassages,
  type StoredSearch,
} from './finder';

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

/**
 * One page of `search_result`. `path` is where `document` lies, as a hit is to spell it. `lead` begins
 * the reply's note.
 */
export async function searchResult(
  result: OpenResult,
  document: Document,
  path: string,
  args: SearchArguments,
  writer: ReplyWriter,
  requester: Requester,
  lead?: string,
): Promise<Reply> {
  const linesOf = (count: number | undefined): number =>
    clampInteger(count ?? args.context, 0, MAX_CONTEXT_LINES, 0);
  const wanted = {
    path,
    pattern: args.pattern,
    isRegex: args.regex === true,
    ignoreCase: args.ignore_case === true,
    offset: args.offset ?? 0,
    limit: clampInteger(args.limit, 1, MAX_PAGE_UNITS, DEFAULT_PAGE_MATCHES),
    before: linesOf(args.before),
    after: linesOf(args.after),
    maxBytes: writer.maxBytes,
  };
  const search = { ...wanted, ...(await haystackOf(result, document)) };
  const found = await findPage(search, result, requester);

  /** If one string of HTML has all the matches, the reply is that of a search of its readable text. */
  const inReadableText = async ([hit]: Hit[]): Promise<Reply | undefined> => {
    if (!hit?.isSource || !hit.path) return undefined;
    const inner = await result.at(parsePath(hit.path));
    if (!inner.isConverted) return undefined;
    const total = await countMatches({ ...wanted, source: inner.source }, result, requester);
    if (total !== found.total) return undefined;
    const note = joinNotes(notes.allIn(hit.path), inner.note);
    return searchResult(
      result,
      inner,
      hit.path,
      { ...args, path: hit.path },
      writer,
      requester,
      note,
    );
  };
  if (found.total > 0) {
    const readable = await inReadableText(found.hits).catch(orIfRefused(undefined));
    if (readable) return readable;
    const hasContext = wanted.before + wanted.after > 0;
    const isUnused = hasContext && found.hits.some(({ line }) => line === undefined);
    const inSource = found.hits.some(({ isSource }) => isSource) && notes.inSource;
    return pageOfHits(found, joinNotes(lead, inSource, isUnused && notes.noContext), args, writer);
  }
  if (document.isConverted) {
    const inSource = await findPage({ ...wanted, source: document.source }, result, requester);
    const note = joinNotes(lead, notes.foundInSource);
    if (inSource.total > 0) return pageOfHits(inSource, note, args, writer);
  }

  const advice = await lookAgain(search, result, requester);
  const isWords = !wanted.isRegex && !isFragment(args.pattern) && hasSeveralWords(args.pattern);
  const ranking = isWords && (await rankPassages(search, requester).catch(orIfRefused(undefined)));
  const { passages = [], missing = [] } = ranking || {};
  if (!advice && passages.every((passage) => passage.path === passages[0]?.path)) {
    const readable = await inReadableText(passages).catch(orIfRefused(undefined));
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
  { total, offset, hits }: FoundPage,
  note: string | undefined,
  args: SearchArguments,
  writer: ReplyWriter,
): Reply {
  const pageOf = (shown: number, body = joinHits(hits.slice(0, shown))): Reply => {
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

/** What follows the search that was asked for is a courtesy, so that search stands if it is refused. */
function orIfRefused<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof Refusal) return fallback;
    throw error;
  };
}

/** A zero must mean that there is none, so the readings that the model may have meant are tried. */
async function lookAgain(
  search: StoredSearch,
  result: OpenResult,
  requester: Requester,
): Promise<string | undefined> {
  const { pattern, isRegex, ignoreCase } = search;
  const mayBeRegex = !isRegex && hasRegexSyntax(pattern);
  const hasCase = !ignoreCase && pattern.toLowerCase() !== pattern.toUpperCase();
  const readings = [
    mayBeRegex && { isRegex: true, ignoreCase },
    hasCase && { isRegex, ignoreCase: true },
    mayBeRegex && hasCase && { isRegex: true, ignoreCase: true },
  ];
  for (const reading of readings.filter((found) => found !== false)) {
    const other = { ...search, ...reading };
    const total = await countMatches(other, result, requester, SECOND_LOOK_SHARE).catch(
      orIfRefused(0),
    );
    if (total > 0) return notes.wouldMatch(total, reading);
  }
  const maySpan = isRegex
    ? /\.[*+]|[,}\]]"?\s*\\?[{["]/.test(pattern)
    : /",\s*"|\[\s*["\]]|(?:\d|true|false|null)\s*[,\]}]/.test(pattern);
  return search.value && maySpan ? notes.oneMember() : undefined;
}
