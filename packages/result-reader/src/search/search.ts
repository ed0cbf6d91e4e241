import { clampInteger, clipText, fitCount, type StoredEntry } from '@x/budget-core';
import { load, resolveBlocks } from '../document/document';
import { Refusal } from '../refusal';
import { type ReplyBudget, replyBytes, writeReply } from '../reply';
import { runOffThread } from '../threads';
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
  entry: StoredEntry,
  args: SearchArguments,
  budget: ReplyBudget,
): Promise<string> {
  const { bytes, layout } = resolveBlocks(await load(entry));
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
  const tool = `${budget.prefix ?? ''}search_result`;
  const pageOf = (shown: number, body = lines.slice(0, shown).join('\n')): string => {
    const hasMore = offset + shown < total;
    const next = hasMore ? { tool, arguments: { ...args, offset: offset + shown } } : undefined;
    const receipt = { ref: args.ref, unit: 'matches', offset, shown, total, next } as const;
    return writeReply(receipt, body);
  };
  const shown = fitCount(lines.length, budget.maxBytes, (count) =>
    replyBytes(budget, pageOf(count)),
  );
  if (shown > 0 || lines[0] === undefined) return pageOf(shown);

  const clipped = clipText(lines[0], budget.maxBytes, (line) =>
    replyBytes(budget, pageOf(1, line)),
  );
  if (clipped === '') throw new Refusal(refusals.noRoom);
  return pageOf(1, clipped);
}
