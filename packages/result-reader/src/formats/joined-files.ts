// Several files in one text, each under a line with its name.
import { clipText, fitCount } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { PARTIAL_LIST_SHARE, type Room, type ViewBody } from '../view/body';
import { labels } from '../wording';
import type { Sections, TextFormat } from './format';
import { lineAt } from './line-at';

interface Part {
  name: string;
  line: number;
  start: number;
  isUnread: boolean;
}

interface Style {
  /** Captures the name, and then the mark of a file that could not be read. */
  header: RegExp;
  /** What comes before each header but the first. */
  separator: string;
}

const STYLES: readonly Style[] = [
  // The filesystem server's `read_multiple_files`. The name must be a path, or YAML's keys would pass.
  {
    header:
      /^((?:[A-Z]:\\|~?\/|\.\.?\/)[^:]+|[^\s:]*(?:[/\\][^\s:]+|\.[A-Za-z]\w{0,7})):(?:$|( Error\b))/,
    separator: '\n---\n',
  },
  // `head` and `tail`.
  { header: /^==> (.+) <==$/, separator: '\n' },
];
const MAX_NAME_BYTES = 100;

export const joinedFiles: TextFormat = {
  name: 'files',
  hasSections: true,
  read(text) {
    const style = STYLES.find(({ header }) => header.test(lineAt(text, 0)));
    const parts = style ? findParts(text, style) : [];
    if (parts.length < 2) return undefined;
    const paths = parts.map(({ name }) => name);
    const folder = sharedPart(paths, 'startsWith');
    const names = paths.map((path) => path.slice(folder.length));
    const ending = sharedPart(names, 'endsWith');
    const nameAt = (index: number): string =>
      clip((names[index] as string).slice(0, -ending.length || undefined));
    return {
      preview: (room) => preview(parts, nameAt, `${clip(folder)}*${clip(ending)}`, room),
      get sections(): Sections {
        return { starts: parts.map(({ start }) => start), labels: names.map(clip) };
      },
    };
  },
};

function findParts(text: Buffer, { header, separator }: Style): Part[] {
  const parts: Part[] = [];
  const mark = Buffer.from(separator);
  for (let start = 0, line = 1; start < text.length; start = lineEnd(text, start), line++) {
    const isAfterMark = mark.every((byte, i) => text[start - mark.length + i] === byte);
    if (start > 0 && !(isAfterMark && (text[start] as number) > Byte.Space)) continue;
    const [, name, error] = header.exec(lineAt(text, start)) ?? [];
    if (name) parts.push({ name, line, start, isUnread: error !== undefined });
  }
  return parts;
}

/** The folders that all paths begin with, or the steps that they end with. Each path keeps something. */
function sharedPart(paths: readonly string[], side: 'startsWith' | 'endsWith'): string {
  const [first = ''] = paths;
  const parts = [...first.matchAll(/[/\\]/g)].map(({ index }) =>
    side === 'startsWith' ? first.slice(0, index + 1) : first.slice(index),
  );
  const isShared = (part: string): boolean =>
    paths.every((path) => path !== part && path[side](part));
  return parts.sort((a, b) => b.length - a.length).find(isShared) ?? '';
}

function clip(name: string): string {
  return clipText(name, MAX_NAME_BYTES).toWellFormed();
}

function preview(
  parts: Part[],
  nameAt: (index: number) => string,
  template: string,
  room: Room,
): ViewBody {
  const unread = parts.filter(({ isUnread }) => isUnread).length;
  const most = Math.min(parts.length, Math.floor(room.aimBytes));
  const lines = parts.slice(0, most).map(({ line, isUnread }, i) => {
    const name = nameAt(i);
    return `${line}: ${isUnread ? labels.unread(name) : name}`;
  });
  const bodyOf = (count: number): ViewBody => {
    const rest = count < parts.length && [
      labels.moreFields(parts.length - count),
      unread > 0 && labels.unreadFiles(unread),
    ];
    const all = [
      labels.joinedFiles(parts.length, template),
      ...lines.slice(0, count),
      ...(rest || []),
    ];
    return { text: all.filter(Boolean).join('\n'), shown: 0 };
  };
  const mostThatFit = (maxBytes: number): number =>
    fitCount(most, maxBytes, (count) => room.sizeOf(bodyOf(count)));
  const isWhole = mostThatFit(room.aimBytes) === parts.length;
  return bodyOf(isWhole ? parts.length : mostThatFit(room.aimBytes * PARTIAL_LIST_SHARE));
}
