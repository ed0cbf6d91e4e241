import { utf8Bytes } from '@x/budget-core';
import { writeReply } from '@x/result-reader';
import { firstReply, type Reply } from '@x/result-reader/internal';
import type { Call } from '../call';
import { NESTED_VIEW_KEY } from '../output-schema';
import { type Fields, withoutUndefined } from '../protocol';
import type { Contents } from './contents';
import type { Kept } from './keep';

/** A stored result gets a short preview. One that was not kept gets the whole budget. */
export function makeView(
  call: Call,
  { entry, structured }: Contents,
  { custody, fields }: Kept,
  maxBytes: number,
  sizeOf: (reply: Reply) => number,
): Reply {
  const { previewBytes, prefix } = call.settings;
  const textBytes = custody.ref === null ? maxBytes : Math.min(previewBytes, maxBytes);
  // The text must fit its own limit, and the result around it the budget.
  const measureReply = (reply: Reply): number =>
    Math.max(utf8Bytes(textOfReply(reply)), sizeOf(reply) - maxBytes + textBytes);
  return firstReply(entry, custody, {
    maxBytes: textBytes,
    measureReply,
    prefix,
    fields,
    structured,
  });
}

export function textOfReply({ receipt, body }: Reply): string {
  return writeReply(receipt, body);
}

/** A result that says only this, in both channels if the original had both. */
export function resultOf(
  { traits }: Call,
  reply: Reply,
  original: Fields,
  { links, carried }: Pick<Contents, 'links' | 'carried'>,
): Fields {
  const content = [{ type: 'text', text: textOfReply(reply) }, ...links];
  if (original.structuredContent === undefined) return withoutUndefined({ content, ...carried });
  const view = withoutUndefined({
    receipt: JSON.parse(JSON.stringify(reply.receipt)),
    preview: reply.body || undefined,
  });
  const structuredContent = traits.usesViewKeys ? { [NESTED_VIEW_KEY]: view } : view;
  return withoutUndefined({ content, structuredContent, ...carried });
}
