import { jsonBytes } from '@x/budget-core';
import { notes, writeReply } from '@x/result-reader';
import { prepareFirstReply, type Reply } from '@x/result-reader/internal';
import type { Call } from '../call';
import { NESTED_VIEW_KEY } from '../output-schema';
import { type Fields, withoutUndefined } from '../protocol';
import type { Contents } from './contents';
import type { Kept } from './keep';

/** The channel that carries a reply's body. A preview is short, so it goes in both. */
type Channel = 'content' | 'structuredContent' | 'both';

/** The result that shows `contents`, built by `embed`. */
export async function viewOf(
  call: Call,
  { entry, structured }: Contents,
  { custody, fields }: Kept,
  maxBytes: number,
  embed: (reply: Reply, isFull: boolean) => Fields,
): Promise<Fields> {
  const { previewBytes, prefix } = call.settings;
  const { isFull = false, ...reply } = await prepareFirstReply(entry, custody, {
    maxBytes,
    previewBytes: Math.min(previewBytes, maxBytes),
    measureReply: (shown) => jsonBytes(embed(shown, false)),
    measureFullReply: (shown) => jsonBytes(embed(shown, true)),
    prefix,
    fields,
    structured,
  });
  return embed(reply, isFull);
}

export function textOfReply({ receipt, body }: Reply): string {
  return writeReply(receipt, body);
}

/** A result that says only this. If the original had both channels, each gets at least the receipt. */
export function resultOf(
  { traits }: Call,
  reply: Reply,
  original: Fields,
  { links, carried }: Pick<Contents, 'links' | 'carried'>,
  channel: Channel = 'both',
): Fields {
  const contentOf = (shown: Reply): unknown[] => [
    { type: 'text', text: textOfReply(shown) },
    ...links,
  ];
  if (original.structuredContent === undefined) {
    return withoutUndefined({ content: contentOf(reply), ...carried });
  }
  const pointer = { receipt: { ...reply.receipt, note: notes.inChannel(channel) }, body: '' };
  const { receipt, body } = channel === 'content' ? pointer : reply;
  const view = withoutUndefined({
    receipt: JSON.parse(JSON.stringify(receipt)),
    preview: body || undefined,
  });
  const structuredContent = traits.usesViewKeys ? { [NESTED_VIEW_KEY]: view } : view;
  const content = contentOf(channel === 'structuredContent' ? pointer : reply);
  return withoutUndefined({ content, structuredContent, ...carried });
}
