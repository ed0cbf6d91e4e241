import { notes, writeReply } from '@x/result-reader';
import type { Reply } from '@x/result-reader/internal';
import { type Contents, type Fields, withoutUndefined } from '@x/tool-budget/internal';
import type { Call } from '../call';
import { NESTED_VIEW_KEY } from '../output-schema';

/** The channel that carries a reply's body. A preview is short, so it goes in both. */
type Channel = 'content' | 'structuredContent' | 'both';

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
