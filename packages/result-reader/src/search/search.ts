import { clipText } from '@x/budget-core';
import { clampInteger } from '@x/budget-core/internal';
import { type Document, load, loadJson } from '../document/document';
import { callOf } from '../receipt';
import { Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import { runOffThread } from '../runtime/threads';
import { refusals } from '../wording';
import { findMatches, isPlainSearch, type Search } from './find';

/** The arguments of `search_result`, named as the model names them. */
export interface SearchArguments {
  ref: string;
  pattern: string;
  regex: true | undefined;
  ignore_case: true | undefined;
  offset: number | undefined;
}

/** One page of `search_result`. */
export async function searchResult(
  { value, source }: Document,
  args: SearchArguments,
  writer: ReplyWriter,
): Promise<Reply> {
  const { bytes, layout } = await (value ? loadJson(value) : load(source));
  const search: Search = {
    bytes,
    layout,
    pattern: args.pattern,
    isRegex: args.regex === true,
    ignoreCase: args.ignore_case === true,
    offset: clampInteger(args.offset, 0, Infinity, 0),
  };
  const { total, lines } = isPlainSearch(search)
    ? findMatches(search)
    : await runOffThread('search', search);

  const offset = Math.min(search.offset, total);
  const pageOf = (shown: number, body = lines.slice(0, shown).join('\n')): Reply => {
    const end = offset + shown;
    const next = end < total ? callOf('search', writer, { ...args, offset: end }) : undefined;
    return { receipt: { ref: args.ref, unit: 'matches', offset, shown, total, next }, body };
  };
  const shown = writer.fit(lines.length, pageOf);
  if (shown > 0 || lines[0] === undefined) return pageOf(shown);

  const clipped = clipText(lines[0], writer.maxBytes, (line) => writer.sizeOf(pageOf(1, line)));
  if (clipped === '') throw new Refusal(refusals.noRoom);
  return pageOf(1, clipped);
}
