// Edits of a list or an object, where each removal takes back exactly what its insertion wrote.
// jsonc-parser's own `modify` cannot do that: it either ignores the file's layout or reformats the
// neighbouring lines, and its removals take comments with them.
import type { Edit, Node } from 'jsonc-parser';
import { endOf, tokensBetween } from './jsonc';

export function replace(node: Node, content: string): Edit {
  return { offset: node.offset, length: node.length, content };
}

export function insert(offset: number, content: string): Edit {
  return { offset, length: 0, content };
}

/** The line break and indent before a node, if it starts its line. */
export function lineStartOf(text: string, { offset }: Node): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const lineBreak = /\r\n$|[\r\n]$/.exec(text.slice(Math.max(0, start - 2), start))?.[0];
  return lineBreak && lineBreak + text.slice(start, offset);
}

/** `items` are JSON texts. */
export function prependItems(text: string, list: Node, items: string[]): Edit {
  const first = list.children?.[0];
  if (!first) return insert(list.offset + 1, items.join(', '));
  const separator = `,${lineStartOf(text, first) ?? ' '}`;
  return insert(first.offset, items.map((item) => item + separator).join(''));
}

export function removeFirstItems(text: string, list: Node, count: number): Edit {
  const items = list.children as Node[];
  const last = items[count - 1] as Node;
  const end = items[count]?.offset ?? (commaAfter(text, last) ?? endOf(last) - 1) + 1;
  return cut(text, (items[0] as Node).offset, end);
}

/** The object must have a member already. The new one goes above any comment on that member. */
export function prependMember(text: string, object: Node, key: string, value: unknown): Edit {
  const first = object.children?.[0] as Node;
  const lineStart = lineStartOf(text, first);
  const name = JSON.stringify(key);
  if (!lineStart) return insert(first.offset, `${name}:${JSON.stringify(value)},`);

  const gap = tokensBetween(text, object.offset + 1, first.offset);
  const lineEnd = gap.find((token) => /^[\r\n]/.test(token.text))?.offset ?? first.offset;
  const outer = (object.parent && lineStartOf(text, object.parent)) ?? '';
  const step = (outer && lineStart.slice(outer.length)) || '  ';
  const body = JSON.stringify(value, null, step).replaceAll('\n', lineStart);
  return insert(lineEnd, `${lineStart}${name}: ${body},`);
}

export function removeMember(text: string, member: Node): Edit[] {
  const start = member.offset - (lineStartOf(text, member)?.length ?? 0);
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
  // A line comment just before it still needs the line break, if more follows on this line.
  const isLineShared = !/^,?[ \t]*([\r\n]|$)/.test(text.slice(endOf(member)));
  const edits = [cut(text, isLineShared ? member.offset : start, endOf(member))];
  return comma === undefined ? edits : [...edits, cut(text, comma, comma + 1)];
}

/** Removes a range of the text, except for any comments, which a person wrote. */
export function cut(text: string, from: number, to: number): Edit {
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const comments = tokensBetween(text, from, to)
    .filter((token) => token.text.startsWith('/'))
    .map((token) => token.text + (token.text.startsWith('//') ? lineBreak : ' '));
  return { offset: from, length: to - from, content: comments.join('') };
}

function commaAfter(text: string, node: Node): number | undefined {
  const siblings = node.parent?.children ?? [];
  const end = siblings[siblings.indexOf(node) + 1]?.offset ?? endOf(node.parent as Node);
  return tokensBetween(text, endOf(node), end).find((token) => token.text === ',')?.offset;
}
