import { jsonBytes, toJson, utf8Bytes } from '@x/budget-core';
import { type Custody, describeSlice, firstView, notes, writeReply } from '@x/result-reader';
import type { Call } from '../call';
import type { Fields } from '../protocol';
import { isMarkedSecret } from '../secret';
import { type Contents, jsonEntry, takeApart } from './contents';
import { fits, resultBytes } from './size';

/** The blocks' other fields stand in the receipt up to this size, and get a ref beyond it. */
const MAX_INLINE_FIELDS_BYTES = 200;

/** The bounded form of a tool result, or `undefined` if it is within budget as it is. */
export function boundResult(call: Call, result: Fields): Promise<Fields> | undefined {
  const maxBytes = result.isError ? call.host.maxErrorBytes : call.host.maxBytes;
  const bytes = resultBytes(result);
  if (fits(result, bytes, maxBytes)) return undefined;

  return replaceResult(call, result, maxBytes).then((bounded) => {
    const savedBytes = Math.max(0, bytes - resultBytes(bounded));
    call.report({ type: 'bounded', tool: call.kind, savedBytes });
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
  const contents = takeApart(call.kind, {
    ...asResult,
    structuredContent: keepsData ? undefined : error.data,
  });

  return keepAll(call, contents, false).then((kept) => {
    const bounded = errorOf(
      writeView(call, contents, kept, maxBytes, (text) => jsonBytes(errorOf(text))),
    );
    call.report({
      type: 'bounded',
      tool: call.kind,
      savedBytes: Math.max(0, bytes - jsonBytes(bounded)),
    });
    return bounded;
  });
}

/** A result that says only this, in both channels if the original had both. */
export function resultOf(
  text: string,
  original: Fields,
  { media, carried }: Pick<Contents, 'media' | 'carried'>,
): Fields {
  const content = [{ type: 'text', text }, ...media];
  const structuredContent =
    original.structuredContent === undefined ? undefined : asStructured(text);
  return withoutUndefined({ content, structuredContent, ...carried });
}

interface Kept {
  custody: Custody;
  /** For the receipt. */
  fields: Fields;
}

async function replaceResult(call: Call, result: Fields, maxBytes: number): Promise<Fields> {
  const contents = takeApart(call.kind, result);
  const kept = await keepAll(call, contents, isMarkedSecret(result));
  const once =
    contents.cameTwice &&
    contents.entry.byteLength < maxBytes &&
    sendOnce(call, result, contents, kept.custody);
  if (once && fits(once, resultBytes(once), maxBytes)) return once;

  const sizeOf = (text: string): number => resultBytes(resultOf(text, result, contents));
  return resultOf(writeView(call, contents, kept, maxBytes, sizeOf), result, contents);
}

async function keepAll(call: Call, contents: Contents, isSecret: boolean): Promise<Kept> {
  const { entry, structured, blockFields } = contents;
  const isInline = jsonBytes(blockFields) <= MAX_INLINE_FIELDS_BYTES;
  const aside = {
    structured_ref: structured,
    blocks_ref: isInline ? undefined : jsonEntry(call.kind, blockFields),
  };
  const fields: Fields = {
    blocks: isInline && blockFields ? JSON.parse(toJson(blockFields)) : undefined,
  };

  // The main entry goes in last, so that its own parts can never evict it.
  for (const [name, part] of Object.entries(aside)) {
    if (!part) continue;
    const custody = await call.keep(part, isSecret);
    if (custody.ref === null) return { custody, fields: { blocks: fields.blocks } };
    fields[name] = custody.ref;
  }
  return { custody: await call.keep(entry, isSecret), fields };
}

/** The channel that the host shows carries the result whole, and the other just a receipt. */
function sendOnce(call: Call, result: Fields, contents: Contents, custody: Custody): Fields {
  const channel = result.isError ? 'content' : call.host.shows;
  const receipt = describeSlice(contents.entry, custody, 0, call.textBudget);
  const note = [
    notes.sentOnce(channel),
    custody.ref === null && notes.notKept(custody.reason, true),
  ];
  const text = writeReply({ ...receipt, note: note.filter(Boolean).join(' ') });
  return { ...result, ...resultOf(text, result, contents), [channel]: result[channel] };
}

/** A stored result gets a short preview. One that was not kept gets the whole budget. */
function writeView(
  call: Call,
  { entry, structured }: Contents,
  { custody, fields }: Kept,
  maxBytes: number,
  sizeOf: (text: string) => number,
): string {
  const { previewBytes, prefix } = call.settings;
  const textBytes = custody.ref === null ? maxBytes : Math.min(previewBytes, maxBytes);
  // The text must fit its own limit, and the result around it the budget.
  const measure = (text: string): number =>
    Math.max(utf8Bytes(text), sizeOf(text) - maxBytes + textBytes);
  return firstView(entry, custody, { maxBytes: textBytes, measure, prefix, fields, structured });
}

function asStructured(text: string): Fields {
  const [receipt = '', ...body] = text.split('\n');
  return withoutUndefined({ receipt: JSON.parse(receipt), preview: body.join('\n') || undefined });
}

function withoutUndefined(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
