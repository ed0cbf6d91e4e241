import { jsonBytes } from '@x/budget-core';
import { inTurns } from '@x/budget-core/internal';
import { describeSlice, notes } from '@x/result-reader';
import type { Reply } from '@x/result-reader/internal';
import {
  bytesUpTo,
  type Contents,
  countJson,
  type Fields,
  isMarkedSecret,
  type Kept,
  keepAll,
  takeApart,
  viewOf,
  withoutUndefined,
} from '@x/tool-budget/internal';
import type { Call } from '../call';
import type { Rewrite } from '../protocol';
import { divide } from './audience';
import { isFittedPage } from './fitted-page';
import { fits, isShownWhole } from './size';
import { resultOf, textOfReply } from './view';

/** The bounded form of a tool result, unless it is within budget or the host shows it whole. */
export function boundResult(call: Call, result: Fields): Rewrite {
  const budgetOf = (): number => (result.isError ? call.client.host.maxErrorBytes : call.maxBytes);
  const { forModel } = divide(call, result);
  if (fits(forModel, bytesUpTo(forModel, budgetOf()), budgetOf())) return undefined;

  // The tool's definition may take a request to the server, so small results do without it.
  return call.learnTraits().then(async () => {
    if (isForWidget(call)) return undefined;
    const { forModel, rejoin } = divide(call, result);
    const bytes = await inTurns(countJson(forModel), call.signal);
    if (fits(forModel, bytes, budgetOf()) || isShownWhole(call, forModel, bytes)) return undefined;
    if (!call.client.host.isUncut && isFittedPage(forModel, bytes, budgetOf())) return undefined;

    const contents = await takeApart(call, forModel, budgetOf());
    const kept = await keepAll(call, contents, budgetOf(), isMarkedSecret(result));
    const bounded = await replaceResult(call, forModel, contents, kept, budgetOf());
    call.reportSaving(bytes, jsonBytes(bounded), kept.custody);
    return rejoin(bounded);
  });
}

/** The same for a JSON-RPC error, which is how a low-level server reports a thrown one. */
export function boundError(call: Call, error: Fields): Rewrite {
  const maxBytes = call.client.host.maxErrorBytes;
  const asResult = { content: [{ type: 'text', text: error.message }] };
  if (fits(asResult, bytesUpTo(error, maxBytes), maxBytes)) return undefined;

  // Clients act on small `data`, such as the URL of an elicitation.
  const keepsData = bytesUpTo(error.data, maxBytes) <= maxBytes / 4;
  const errorOf = (reply: Reply): Fields =>
    withoutUndefined({
      code: error.code,
      message: textOfReply(reply),
      data: keepsData ? error.data : undefined,
    });
  const structuredContent = keepsData ? undefined : error.data;

  return call.learnTraits().then(async () => {
    if (isForWidget(call)) return undefined;
    const bytes = await inTurns(countJson(error), call.signal);
    const contents = await takeApart(call, { ...asResult, structuredContent }, maxBytes);
    const kept = await keepAll(call, contents, maxBytes, false);
    const bounded = await viewOf<Fields>(call, contents, kept, {
      maxBytes,
      embed: errorOf,
      measure: jsonBytes,
    });
    call.reportSaving(bytes, jsonBytes(bounded), kept.custody);
    return bounded;
  });
}

function isForWidget({ client, traits }: Call): boolean {
  return client.mayShowWidgets && traits.isAppOnly;
}

async function replaceResult(
  call: Call,
  result: Fields,
  contents: Contents,
  kept: Kept,
  maxBytes: number,
): Promise<Fields> {
  const once = contents.cameTwice && sendOnce(call, result, contents, kept, maxBytes);
  if (once) return once;

  const embed = (reply: Reply): Fields => resultOf(call, reply, result, contents);
  return viewOf<Fields>(call, contents, kept, { maxBytes, embed, measure: jsonBytes });
}

function shownChannel({ client }: Call, result: Fields): 'content' | 'structuredContent' {
  return result.isError ? 'content' : client.host.shows;
}

/**
 * For a result that has its data twice, as `content` and as `structuredContent`: the copy that the host
 * shows, with a receipt in place of the other. Nothing if even that is over the budget.
 */
function sendOnce(
  call: Call,
  result: Fields,
  contents: Contents,
  { custody, fields }: Kept,
  maxBytes: number,
): Fields | undefined {
  const channel = shownChannel(call, result);
  // Structured content has no indentation, so it can fit where the text cannot.
  if (channel === 'content' && contents.entry.byteLength > maxBytes) return undefined;
  const receipt = describeSlice(contents.entry, custody, 0, call.textBudget);
  const note = [
    notes.sentOnce(channel),
    custody.ref === null && notes.notKept(custody.reason, true),
  ];
  const labelled = { ...receipt, meta_ref: fields.meta_ref, note: note.filter(Boolean).join(' ') };
  const once = {
    ...resultOf(call, { receipt: labelled, body: '' }, result, contents),
    [channel]: result[channel],
  };
  return fits(once, bytesUpTo(once, maxBytes), maxBytes) ? once : undefined;
}
