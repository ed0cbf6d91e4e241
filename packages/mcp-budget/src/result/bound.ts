import { jsonBytes } from '@x/budget-core';
import { type Custody, describeSlice, notes, writeReply } from '@x/result-reader';
import type { Call } from '../call';
import { type Fields, withoutUndefined } from '../protocol';
import { isMarkedSecret } from '../secret';
import { type Contents, takeApart } from './contents';
import { keepAll } from './keep';
import { fits, resultBytes } from './size';
import { resultOf, writeView } from './view';

/** The bounded form of a tool result, or `undefined` if it is within budget as it is. */
export function boundResult(call: Call, result: Fields): Promise<Fields> | undefined {
  const maxBytes = result.isError ? call.host.maxErrorBytes : call.host.maxBytes;
  const bytes = resultBytes(result);
  if (fits(result, bytes, maxBytes)) return undefined;

  return replaceResult(call, result, maxBytes).then((bounded) => {
    reportSaving(call, bytes - resultBytes(bounded));
    return bounded;
  });
}

/** The same for a JSON-RPC error, which is how a low-level server reports a thrown one. */
export function boundError(call: Call, error: Fields): Promise<Fields> | undefined {
  const maxBytes = call.host.maxErrorBytes;
  const asResult = { content: [{ type: 'text', text: error.message }] };
  const bytes = jsonBytes(error);
  if (fits(asResult, bytes, maxBytes)) return undefined;

  // Clients act on small `data`, such as the URL of an elicitation.
  const keepsData = jsonBytes(error.data) <= maxBytes / 4;
  const errorOf = (message: string): Fields =>
    withoutUndefined({ code: error.code, message, data: keepsData ? error.data : undefined });
  const structuredContent = keepsData ? undefined : error.data;
  const contents = takeApart(call.kind, { ...asResult, structuredContent }, maxBytes);

  return keepAll(call, contents, maxBytes, false).then((kept) => {
    const bounded = errorOf(
      writeView(call, contents, kept, maxBytes, (text) => jsonBytes(errorOf(text))),
    );
    reportSaving(call, bytes - jsonBytes(bounded));
    return bounded;
  });
}

async function replaceResult(call: Call, result: Fields, maxBytes: number): Promise<Fields> {
  const contents = takeApart(call.kind, result, maxBytes);
  const kept = await keepAll(call, contents, maxBytes, isMarkedSecret(result));
  const once = contents.cameTwice && sendOnce(call, result, contents, kept.custody, maxBytes);
  if (once) return once;

  const sizeOf = (text: string): number => resultBytes(resultOf(text, result, contents));
  return resultOf(writeView(call, contents, kept, maxBytes, sizeOf), result, contents);
}

/** If that fits, the channel that the host shows carries it whole, and the other a receipt. */
function sendOnce(
  call: Call,
  result: Fields,
  contents: Contents,
  custody: Custody,
  maxBytes: number,
): Fields | undefined {
  const channel = result.isError ? 'content' : call.host.shows;
  // Structured content has no indentation, so it can fit where the text cannot.
  if (channel === 'content' && contents.entry.byteLength > maxBytes) return undefined;
  const receipt = describeSlice(contents.entry, custody, 0, call.textBudget);
  const note = [
    notes.sentOnce(channel),
    custody.ref === null && notes.notKept(custody.reason, true),
  ];
  const text = writeReply({ ...receipt, note: note.filter(Boolean).join(' ') });
  const once = { ...result, ...resultOf(text, result, contents), [channel]: result[channel] };
  return fits(once, resultBytes(once), maxBytes) ? once : undefined;
}

function reportSaving(call: Call, bytes: number): void {
  call.report({ type: 'bounded', tool: call.kind, savedBytes: Math.max(0, bytes) });
}
