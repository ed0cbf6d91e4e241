import { clipText, decodeText, fitCount } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { HEAD_BYTES } from '../limits';
import { PARTIAL_LIST_SHARE, type Room, type ViewBody } from '../view/body';
import { labels } from '../wording';
import { type FencedBlock, previewBlock } from './fenced-block';
import type { Sections, TextFormat } from './format';

interface Heading {
  level: number;
  line: number;
  start: number;
  /** Unlike a comment, it has no other such line next to it, and a blank one or several marks. */
  standsAlone: boolean;
}

const DECLARATION =
  /^(?:(?:async )?def \w+\(|class \w+[:(]|import [\w.]+\n|from [\w.]+ import |use \w+[:;]|sub \w+ ?\{|__\w+__ =)/;
const DECLARATION_WEIGHT = 50;
const HASH = 0x23;
const MARKS = new Set([...'#`~=-'].map((mark) => mark.charCodeAt(0)));
const MAX_HEADING_BYTES = 100;
/** In a long list, about six words tell a heading from the others. */
const SHORT_HEADING_BYTES = 40;
/** As in `1: A` and a line break. */
const MIN_LINE_BYTES = 5;
const MAX_BEGINNING_BYTES = 220;
/** With this share in one fenced block and few headings, a text is only that block's wrapper. */
const MIN_BLOCK_SHARE = 0.8;
const MAX_WRAPPER_HEADINGS = 8;

export const markdown: TextFormat = {
  name: 'markdown',
  hasSections: true,
  read(text) {
    const head = text.toString('latin1', 0, HEAD_BYTES * 2);
    if (head.startsWith('#!') || !/^#{1,6} \S|\S\n(?:===|---)/m.test(head)) return undefined;
    const { headings, codeLines, lines, block } = readHeadings(text);
    const alone = headings.filter(({ standsAlone }) => standsAlone);
    if (alone.length < 2 || alone.length * 2 <= headings.length || codeLines * 8 > lines)
      return undefined;
    return {
      preview: (room) =>
        block && headings.length <= MAX_WRAPPER_HEADINGS
          ? previewWrapper(text, headings, block, room)
          : preview(text, headings, room),
      get sections(): Sections {
        return {
          starts: headings.map(({ start }) => start),
          labels: headings.map((heading) => titleOf(text, heading)),
        };
      },
    };
  },
};

/** Also counts the lines outside fences that end as code does, since `#` starts comments too. */
function readHeadings(text: Buffer): {
  headings: Heading[];
  codeLines: number;
  lines: number;
  block: FencedBlock | undefined;
} {
  const headings: Heading[] = [];
  let fence = '';
  let opened = { start: 0, firstLine: 0 };
  let block: FencedBlock | undefined;
  const close = (end: number, lastLine: number): void => {
    if (end - opened.start > text.length * MIN_BLOCK_SHARE) block = { ...opened, end, lastLine };
  };
  let [line, codeLines, previous, beforePrevious] = [0, 0, -1, -1];
  for (
    let start = 0, end = 0;
    start < text.length;
    [beforePrevious, previous, start] = [previous, start, end]
  ) {
    end = lineEnd(text, start);
    line++;
    let at = start;
    while (text[at] === Byte.Space) at++;
    if (!MARKS.has(text[at] ?? 0)) {
      if (!fence && at - start < 4) codeLines += weighCode(text, at, end, at - start);
      continue;
    }
    if (text[at] === HASH) {
      const level = fence || at > start ? 0 : levelAt(text, start);
      const isSetOff = level > 1 || start - previous === 1 || text[end] === Byte.Newline;
      const standsAlone = isSetOff && text[previous] !== HASH && text[end] !== HASH;
      if (level > 0) headings.push({ level, line, start, standsAlone });
      continue;
    }
    if (text[at + 1] === Byte.Space) continue;
    const source = decodeText(text, at, Math.min(end, at + MAX_HEADING_BYTES * 4)).trimEnd();
    const marks = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(source)?.[0];
    if (marks && (!fence || (source === marks && marks.startsWith(fence)))) {
      if (fence) close(start, line - 1);
      else opened = { start: end, firstLine: line + 1 };
      fence = fence ? '' : marks;
    }
    if (fence || marks || at > start) continue;

    if (/^(?:={3,}|-{3,})$/.test(source) && isTitle(text, beforePrevious, previous, start)) {
      const level = source.startsWith('=') ? 1 : 2;
      headings.push({ level, line: line - 1, start: previous, standsAlone: true });
    }
  }
  if (fence) close(text.length, line);
  return { headings, codeLines, lines: line, block };
}

/** The level of the line at `start` if it is marks, a space and a title, or else 0. */
function levelAt(text: Buffer, start: number): number {
  let at = start;
  while (text[at] === HASH) at++;
  const level = at - start;
  while (text[at] === Byte.Space) at++;
  return level <= 6 && at > start + level && (text[at] ?? 0) > Byte.Space ? level : 0;
}

/** Whether the line from `start` to `end` is a short paragraph of its own. */
function isTitle(text: Buffer, before: number, start: number, end: number): boolean {
  const opensParagraph = before < 0 || start - before === 1;
  return (
    start >= 0 &&
    opensParagraph &&
    end - start > 1 &&
    end - start <= MAX_HEADING_BYTES &&
    !MARKS.has(text[start] ?? 0)
  );
}

/** A line that only code begins so counts for many that merely end as code does. */
function weighCode(text: Buffer, start: number, end: number, indent: number): number {
  const beginning = text.toString('latin1', start, Math.min(end, start + 40));
  if (indent === 0 && DECLARATION.test(beginning)) return DECLARATION_WEIGHT;
  const last = text[end - 2];
  const endsAsCode = last === 0x3b || last === Byte.OpenBrace || last === Byte.CloseBrace;
  return Number(endsAsCode || /^[\w.-]+ ?[:+]?= ?\S|^\t/.test(beginning));
}

/** A link's address is longer than its words, and says less. */
function titleOf(text: Buffer, { start }: Heading, maxBytes = MAX_HEADING_BYTES): string {
  const end = Math.min(lineEnd(text, start), start + MAX_HEADING_BYTES * 4);
  const words = decodeText(text, start, end)
    .trimEnd()
    .replace(/^#+ | #+$|<\/?a\b[^>]*>/g, '')
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1');
  return clipText(words.trim(), maxBytes).toWellFormed();
}

/** All headings down to some level, as deep as fits, and with room to spare the first lines. */
function preview(text: Buffer, headings: Heading[], room: Room): ViewBody {
  let titleBytes = MAX_HEADING_BYTES;
  const bodyOf = (shown: Heading[], beginning = ''): ViewBody => {
    const lines = shown.map((heading) => writeHeading(text, heading, titleBytes));
    const list = [labels.headings(shown.length, headings.length), ...lines];
    return { text: [beginning, ...list].filter(Boolean).join('\n'), shown: 0 };
  };
  const downTo = (level: number): Heading[] => headings.filter((heading) => heading.level <= level);
  const fits = (shown: Heading[], maxBytes: number): boolean =>
    shown.length * MIN_LINE_BYTES <= maxBytes && room.sizeOf(bodyOf(shown)) <= maxBytes;

  // The first level with more than a title is the table of contents, and may take all the room.
  let level = [1, 2, 3, 4, 5].find((depth) => downTo(depth).length > 2) ?? 6;
  const contents = downTo(level);
  if (!fits(contents, room.aimBytes)) titleBytes = SHORT_HEADING_BYTES;
  if (!fits(contents, room.maxBytes)) {
    const sizeOf = (count: number): number => room.sizeOf(bodyOf(contents.slice(0, count)));
    return bodyOf(
      contents.slice(
        0,
        fitCount(
          Math.min(contents.length, Math.floor(room.aimBytes / MIN_LINE_BYTES)),
          room.aimBytes * PARTIAL_LIST_SHARE,
          sizeOf,
        ),
      ),
    );
  }
  while (level < 6 && fits(downTo(level + 1), room.aimBytes)) level++;

  const shown = downTo(level);
  const beginning = beginningOf(text);
  return room.sizeOf(bodyOf(shown, beginning)) <= room.aimBytes
    ? bodyOf(shown, beginning)
    : bodyOf(shown);
}

function previewWrapper(
  text: Buffer,
  headings: Heading[],
  block: FencedBlock,
  room: Room,
): ViewBody {
  const beginning = beginningOf(text.subarray(0, block.start));
  const unseen = headings.filter(
    (heading) => heading.start < block.start && !beginning.includes(titleOf(text, heading)),
  );
  const below = headings.filter(({ start }) => start >= block.end);
  const write = (heading: Heading): string => writeHeading(text, heading);
  const above = [beginning, ...unseen.map(write)].filter(Boolean).join('\n');
  return previewBlock(text, block, above, below.map(write), room);
}

/** An underlined heading gets no marks, since a search for it as shown would then find nothing. */
function writeHeading(text: Buffer, heading: Heading, maxBytes?: number): string {
  const marks = text[heading.start] === HASH ? `${'#'.repeat(heading.level)} ` : '';
  return `${heading.line}: ${marks}${titleOf(text, heading, maxBytes)}`;
}

/** It stops before a fence that it would leave open, which would make code of the rest of the view. */
function beginningOf(text: Buffer): string {
  const top = decodeText(text, 0, Math.min(text.length, MAX_BEGINNING_BYTES * 2));
  const clipped = clipText(top.replace(/\n+/g, '\n'), MAX_BEGINNING_BYTES).replace(
    /\n.{0,20}…$/,
    '',
  );
  let open: RegExpExecArray | undefined;
  for (const found of clipped.matchAll(/^ *(`{3,}(?=[^`\n]*$)|~{3,}).*/gm)) {
    if (!open) open = found;
    else if (found[0].trim() === found[1] && found[1].startsWith(open[1] as string))
      open = undefined;
  }
  return clipped.slice(0, open?.index).trimEnd().toWellFormed();
}
