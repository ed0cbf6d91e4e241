// Several files in one text, each under a line with its name.
import { clipText, decodeText, fitCount } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { PARTIAL_LIST_SHARE, type Room, type ViewBody } from '../view/body';
import { labels } from '../wording';
import type { TextFormat } from './format';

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
const MAX_HEADER_BYTES = 400;
const MAX_NAME_BYTES = 100;

export const joinedFiles: TextFormat = {
  name: 'files',
  hasSections: true,
  read(text) {
    const style = STYLES.find(({ header }) => header.test(lineAt(text, 0)));
    const parts = style ? findParts(text, style) : [];
    if (parts.length < 2) return undefined;
    const steps = parts.map(({ name }) => name.split(/(?=[/\\])|(?<=[/\\])/));
    const before = sharedSteps(steps);
    const after = sharedSteps(steps.map((path) => path.slice(before.length).reverse())).reverse();
    const namesOf = (end: number): string[] =>
      steps.map((path) => clip(path.slice(before.length, path.length - end).join('')));
    const template = `${clip(before.join(''))}*${clip(after.join(''))}`;
    return {
      preview: (room) => preview(parts, namesOf(after.length), template, room),
      sections: { starts: parts.map(({ start }) => start), labels: namesOf(0) },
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

function lineAt(text: Buffer, start: number): string {
  return decodeText(
    text,
    start,
    Math.min(lineEnd(text, start), start + MAX_HEADER_BYTES),
  ).trimEnd();
}

/** The steps that all paths begin with. Each path keeps at least one. */
function sharedSteps(paths: readonly string[][]): string[] {
  const [first = []] = paths;
  const end = first.findIndex((step, i) =>
    paths.some((path) => path[i] !== step || i === path.length - 1),
  );
  return first.slice(0, end);
}

function clip(name: string): string {
  return clipText(name, MAX_NAME_BYTES).toWellFormed();
}

function preview(parts: Part[], names: string[], template: string, room: Room): ViewBody {
  const unread = parts.filter(({ isUnread }) => isUnread).length;
  const lines = parts.map(({ line, isUnread }, i) => {
    const name = names[i] as string;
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
  const most = Math.min(parts.length, room.aimBytes);
  const mostThatFit = (maxBytes: number): number =>
    fitCount(most, maxBytes, (count) => room.sizeOf(bodyOf(count)));
  const isWhole = mostThatFit(room.aimBytes) === parts.length;
  return bodyOf(isWhole ? parts.length : mostThatFit(room.aimBytes * PARTIAL_LIST_SHARE));
}
