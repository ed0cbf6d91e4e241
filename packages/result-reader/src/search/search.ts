import { clipText } from '@x/budget-core';
import { clampInteger } from '@x/budget-core/internal';
import { type Document, load, loadJson } from '../document/document';
import { cleanText } from '../formats/terminal';
import {
  DEFAULT_PAGE_MATCHES,
  MAX_CONTEXT_LINES,
  MAX_INLINE_BYTES,
  MAX_PAGE_UNITS,
  SECOND_LOOK_SECONDS,
} from '../limits';
import { callOf } from '../receipt';
import { Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import { hasThreads } from '../runtime/abilities';
import { type JobOptions, runOffThread } from '../runtime/threads';
import { notes, refusals } from '../wording';
import { type Findings, findMatches, type Haystack, type Search } from './find';
import { joinHits } from './lines';
import { hasRegexSyntax, isFragment, isPlain } from './patterns';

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
  document: Document,
  path: string,
  args: SearchArguments,
  writer: ReplyWriter,
  signal: AbortSignal | undefined,
): Promise<Reply> {
  const search: Search = {
    ...(await haystackOf(document, path)),
    pattern: args.pattern,
    isRegex: args.regex === true,
    ignoreCase: args.ignore_case === true,
    offset: args.offset ?? 0,
    limit: clampInteger(args.limit, 1, MAX_PAGE_UNITS, DEFAULT_PAGE_MATCHES),
    context: clampInteger(args.context, 0, MAX_CONTEXT_LINES, 0),
  };
  if (search.offset < 0)
    search.offset = Math.max(0, (await count(search, { signal })) + search.offset);
  const { total, lines } = await find(search, { signal });
  const isContextUnused = search.context > 0 && lines.some((line) => /^\.\S*: /.test(line));
  const note =
    total === 0 ? await lookAgain(search, signal) : isContextUnused ? notes.noContext : undefined;

  const offset = Math.min(search.offset, total);
  const pageOf = (shown: number, body = joinHits(lines.slice(0, shown))): Reply => {
    const end = offset + shown;
    const next = end < total ? callOf('search', writer, { ...args, offset: end }) : undefined;
    return { receipt: { ref: args.ref, unit: 'matches', offset, shown, total, note, next }, body };
  };
  const shown = writer.fit(lines.length, pageOf);
  if (shown > 0 || lines[0] === undefined) return pageOf(shown);

  const hit = lines[0].split('\n').find((line) => !/^\d+- /.test(line)) ?? '';
  const clipped = clipText(hit, writer.maxBytes, (line) => writer.sizeOf(pageOf(1, line)));
  if (clipped === '') throw new Refusal(refusals.noRoom);
  return pageOf(1, clipped);
}

async function haystackOf(document: Document, path: string): Promise<Haystack> {
  const { source, value, units, sections, leftOut } = document;
  const isJson = value === undefined ? false : !sections && units.layout.unit !== 'lines';
  const json = value && isJson ? (await loadJson(value)).bytes : undefined;
  const hasText = !isJson || leftOut?.some((at, i) => i % 2 === 1 && at !== leftOut[i - 1]);
  const holds = sections || leftOut ? 'data' : 'output';
  const text = hasText ? cleanText((await load(source)).bytes, holds) : undefined;
  return { json, text, leftOut, sections, path };
}

async function find(search: Search, job: JobOptions): Promise<Findings> {
  const { json, text, isRegex, pattern } = search;
  const isSmall = (json?.length ?? 0) + (text?.length ?? 0) <= MAX_INLINE_BYTES / 4;
  const isLinear = !isRegex && !(json && isFragment(pattern)) && (isSmall || isPlain(search));
  if (!isLinear && hasThreads()) return runOffThread('search', search, job);
  // On this thread, nothing could stop a regex that runs away.
  if (isRegex) throw new Refusal(refusals.noRegex);
  return findMatches(search);
}

async function count(search: Search, job: JobOptions): Promise<number> {
  return (await find({ ...search, offset: 0, limit: 0 }, job)).total;
}

/** A zero must mean that there is none, so the readings that the model may have meant are tried. */
async function lookAgain(
  search: Search,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  const { pattern, isRegex, ignoreCase } = search;
  const mayBeRegex = !isRegex && hasRegexSyntax(pattern);
  const hasCase = !ignoreCase && pattern.toLowerCase() !== pattern.toUpperCase();
  const readings = [
    mayBeRegex && { isRegex: true, ignoreCase },
    hasCase && { isRegex, ignoreCase: true },
    mayBeRegex && hasCase && { isRegex: true, ignoreCase: true },
  ];
  const job = { seconds: SECOND_LOOK_SECONDS, signal };
  for (const reading of readings.filter((found) => found !== false)) {
    const total = await count({ ...search, ...reading }, job).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return 0;
    });
    if (total > 0) return notes.wouldMatch(total, reading);
  }
  const maySpan = isRegex
    ? /\.[*+]|[,}\]]"?\s*\\?[{["]/.test(pattern)
    : /",\s*"|\[\s*["\]]/.test(pattern);
  return search.json && maySpan ? notes.oneMember() : undefined;
}
