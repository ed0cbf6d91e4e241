// Puts words before a server's command, and takes them away again.
import type { Edit, Node } from 'jsonc-parser';
import { endOf, nodeAt, sourceOf } from './jsonc';
import type { Server } from './servers';
import { cut, insert, lineStartOf, prependItems, removeFirstItems, replace } from './splice';

/**
 * If we add `args` to an entry, its list opens with a space. If we fill an empty list, it does not.
 * That is how `removeWords` knows whether to leave `[]` or nothing, with no record kept.
 */
const ADDED_ARGS = '"args": [ ';

export function prependWords(text: string, { launch }: Server, words: string[]): Edit[] {
  const command = nodeAt(launch, 'command') as Node;
  const quoted = words.map((word) => JSON.stringify(word));
  if (command.type === 'array') return [prependItems(text, command, quoted)];

  const items = [...quoted.slice(1), sourceOf(text, command)];
  const args = nodeAt(launch, 'args');
  const lineStart = lineStartOf(text, command.parent as Node) ?? ' ';
  return [
    replace(command, quoted[0] as string),
    args
      ? prependItems(text, args, items)
      : insert(endOf(command), `,${lineStart}${ADDED_ARGS}${items.join(', ')} ]`),
  ];
}

/** Puts `words` in place of the first `count`. Both are at least two. */
export function replaceWords(text: string, server: Server, count: number, words: string[]): Edit[] {
  const old = server.words as [Node, Node, ...Node[]];
  const [first = '', ...rest] = words.map((word) => JSON.stringify(word));
  const removal = cut(text, old[1].offset, endOf(old[count - 1] as Node));
  const items = rest.join(`,${lineStartOf(text, old[1]) ?? ' '}`);
  return [replace(old[0], first), { ...removal, content: removal.content + items }];
}

export function removeWords(text: string, { launch, words }: Server, count: number): Edit[] {
  const command = nodeAt(launch, 'command') as Node;
  if (command.type === 'array') return [removeFirstItems(text, command, count)];

  const args = nodeAt(launch, 'args') as Node;
  const member = args.parent as Node;
  const wasAdded =
    words.length === count + 1 &&
    text.startsWith(ADDED_ARGS, member.offset) &&
    /^,\s*$/.test(text.slice(endOf(command), member.offset));
  return [
    replace(command, sourceOf(text, words[count] as Node)),
    wasAdded ? cut(text, endOf(command), endOf(args)) : removeFirstItems(text, args, count),
  ];
}
