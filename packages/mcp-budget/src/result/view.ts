import { utf8Bytes } from '@x/budget-core';
import { describeSlice, firstView, writeReply } from '@x/result-reader';
import type { Call } from '../call';
import { NESTED_VIEW_KEY } from '../output-schema';
import { type Fields, withoutUndefined } from '../protocol';
import type { Contents } from './contents';
import type { Kept } from './keep';

/** A stored result gets a short preview. One that was not kept gets the whole budget. */
export function writeView(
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
  const budget = { maxBytes: textBytes, measure, prefix };

  // Long names in both channels can fill a small budget. The kind goes first, then the preview.
  const unnamed = { ...fields, kind: undefined };
  for (const shownFields of [fields, unnamed]) {
    const view = firstView(entry, custody, { ...budget, fields: shownFields, structured });
    if (measure(view) <= textBytes) return view;
  }
  return writeReply({ ...describeSlice(entry, custody, 0, budget), ...unnamed });
}

/** A result that says only this, in both channels if the original had both. */
export function resultOf(
  { traits }: Call,
  text: string,
  original: Fields,
  { links, carried }: Pick<Contents, 'links' | 'carried'>,
): Fields {
  const content = [{ type: 'text', text }, ...links];
  const view = original.structuredContent === undefined ? undefined : asStructured(text);
  const structuredContent = view && traits.usesViewKeys ? { [NESTED_VIEW_KEY]: view } : view;
  return withoutUndefined({ content, structuredContent, ...carried });
}

function asStructured(text: string): Fields {
  const [receipt = '', ...body] = text.split('\n');
  return withoutUndefined({ receipt: JSON.parse(receipt), preview: body.join('\n') || undefined });
}
