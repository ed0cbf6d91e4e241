import { writeReply } from '@x/result-reader';
import type { Reply } from '@x/result-reader/internal';
import { type Contents, type Fields, withoutUndefined } from '@x/tool-budget/internal';
import type { Call } from '../call';
import { NESTED_VIEW_KEY } from '../output-schema';

export function textOfReply({ receipt, body }: Reply): string {
  return writeReply(receipt, body);
}

/** A tool result with the reply as text, and as structured content if the original had some. Hosts show either. */
export function resultOf(
  { traits }: Call,
  reply: Reply,
  original: Fields,
  { links, carried }: Pick<Contents, 'links' | 'carried'>,
): Fields {
  const content = [{ type: 'text', text: textOfReply(reply) }, ...links];
  if (original.structuredContent === undefined) return withoutUndefined({ content, ...carried });
  const { receipt, body } = reply;
  const view = withoutUndefined({
    receipt: JSON.parse(JSON.stringify(receipt)),
    preview: body || undefined,
  });
  const structuredContent = traits.usesViewKeys ? { [NESTED_VIEW_KEY]: view } : view;
  return withoutUndefined({ content, structuredContent, ...carried });
}
