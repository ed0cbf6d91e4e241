import { clipText } from '@x/budget-core';
import { clampInteger } from '@x/budget-core/internal';
import type { Document } from '../document/document';
import type { OpenResult } from '../document/open';
import {
  DEFAULT_PAGE_MATCHES,
  MAX_CONTEXT_LINES,
  MAX_PAGE_UNITS,
  SECOND_LOOK_SHARE,
} from '../limits';
import { callOf } from '../receipt';
import { Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import type { Work } from '../runtime/run';
import { notes, refusals } from '../wording';
import { countMatches, findPage, type StoredSearch, searchOf } from './finder';
import type { Hit } from './hits';
import { joinHits } from './page';
import { hasRegexSyntax } from './patterns';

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
}

/** One page of `search_result`. `path` is where `document` lies, as a hit is to spell it. */
export async function searchResult(
  result: OpenResult,
  document: Document,
  path: string,
  args: SearchArguments,
  writer: ReplyWriter,
  work: Work,
): Promise<Reply> {
  const search = searchOf(document, {
    path,
    pattern: args.pattern,
    isRegex: args.regex === true,
    ignoreCase: args.ignore_case === true,
    offset: args.offset ?? 0,
    limit: clampInteger(args.limit, 1, MAX_PAGE_UNITS, DEFAULT_PAGE_MATCHES),
    context: clampInteger(args.context, 0, MAX_CONTEXT_LINES, 0),
  });
  const { total, offset, hits } = await findPage(search, result, work);
  const isContextUnused = search.context > 0 && hits.some(({ context }) => !context);
  const note =
    total === 0 ? await lookAgain(search, work) : isContextUnused ? notes.noContext : undefined;

  const pageOf = (shown: number, body = joinHits(hits.slice(0, shown))): Reply => {
    const end = offset + shown;
    const next = end < total ? callOf('search', writer, { ...args, offset: end }) : undefined;
    return { receipt: { ref: args.ref, unit: 'matches', offset, shown, total, note, next }, body };
  };
  const shown = writer.fit(hits.length, pageOf);
  if (shown > 0 || hits.length === 0) return pageOf(shown);

  const { place, text } = hits[0] as Hit;
  const hit = joinHits([{ place, text }]);
  const clipped = clipText(hit, writer.maxBytes, (line) => writer.sizeOf(pageOf(1, line)));
  if (clipped === '') throw new Refusal(refusals.noRoom);
  return pageOf(1, clipped);
}

/** A zero must mean that there is none, so the readings that the model may have meant are tried. */
async function lookAgain(search: StoredSearch, work: Work): Promise<string | undefined> {
  const { pattern, isRegex, ignoreCase } = search;
  const mayBeRegex = !isRegex && hasRegexSyntax(pattern);
  const hasCase = !ignoreCase && pattern.toLowerCase() !== pattern.toUpperCase();
  const readings = [
    mayBeRegex && { isRegex: true, ignoreCase },
    hasCase && { isRegex, ignoreCase: true },
    mayBeRegex && hasCase && { isRegex: true, ignoreCase: true },
  ];
  for (const reading of readings.filter((found) => found !== false)) {
    const total = await countMatches({ ...search, ...reading }, work, SECOND_LOOK_SHARE).catch(
      (error) => {
        if (!(error instanceof Refusal)) throw error;
        return 0;
      },
    );
    if (total > 0) return notes.wouldMatch(total, reading);
  }
  const maySpan = isRegex
    ? /\.[*+]|[,}\]]"?\s*\\?[{["]/.test(pattern)
    : /",\s*"|\[\s*["\]]/.test(pattern);
  return search.value && maySpan ? notes.oneMember() : undefined;
}
