// The view of Markdown that only wraps one fenced block, whose content its headings say nothing of.
import { clipText, fitCount } from '@x/budget-core';
import { lineEnd } from '@x/budget-core/internal';
import { PARTIAL_LIST_SHARE, type Room, type ViewBody } from '../view/body';
import { labels } from '../wording';
import { lineAt } from './line-at';

/** What lies between two fences. */
export interface FencedBlock {
  start: number;
  end: number;
  firstLine: number;
  lastLine: number;
}

/** As an accessibility tree, such as a browser's snapshot of a page, lists a heading. */
const TREE_HEADING =
  /^ *- '?heading(?: "(.*)")? .*?\[level=\d\](?:.*?\]'?)?(?:: (.+))?|^ *- '?heading "(.*)"/;
const TREE_TEXT = /^ *- (?:\w+ "(.*)"|\w+(?: \[[^\]]*\])*: (.+))/;
const MAX_LINE_BYTES = 100;
const MIN_LINES = 3;
const MAX_LINES = 60;

/** `above` is what to show before the block, and `below` after it. */
export function previewBlock(
  text: Buffer,
  block: FencedBlock,
  above: string,
  below: string[],
  room: Room,
): ViewBody {
  const { headings, count } = findTreeHeadings(text, block);
  const lines = count > 0 ? headings : firstLines(text, block);
  const bodyOf = (shown: number): ViewBody => {
    const title = labels.fencedBlock(block.firstLine, block.lastLine, count > 0);
    const more = shown < count && labels.moreFields(count - shown);
    const all = [above, title, ...lines.slice(0, shown), more, ...below];
    return { text: all.filter(Boolean).join('\n').toWellFormed(), shown: 0 };
  };
  const mostThatFit = (most: number, maxBytes: number): number =>
    fitCount(Math.min(most, lines.length), maxBytes, (shown) => room.sizeOf(bodyOf(shown)));
  if (count > 0 && mostThatFit(count, room.aimBytes) === count) return bodyOf(count);
  return bodyOf(
    Math.max(
      mostThatFit(MIN_LINES, room.maxBytes),
      mostThatFit(MAX_LINES, room.aimBytes * PARTIAL_LIST_SHARE),
    ),
  );
}

function firstLines(text: Buffer, { start, end }: FencedBlock): string[] {
  const lines: string[] = [];
  for (let at = start; at < end && lines.length < MAX_LINES; at = lineEnd(text, at))
    lines.push(clipText(lineAt(text, at), MAX_LINE_BYTES));
  return lines;
}

function findTreeHeadings(
  text: Buffer,
  { start, end, firstLine }: FencedBlock,
): { headings: string[]; count: number } {
  const headings: string[] = [];
  let [count, at, line] = [0, start, firstLine];
  if (!lineAt(text, start).startsWith('- ')) return { headings, count };
  for (
    let hit = text.indexOf('heading ', at);
    hit >= 0 && hit < end;
    hit = text.indexOf('heading ', hit + 1)
  ) {
    if (hit < at) continue;
    for (let next = lineEnd(text, at); next <= hit; next = lineEnd(text, at))
      [at, line] = [next, line + 1];
    const match = TREE_HEADING.exec(lineAt(text, at));
    if (match && ++count <= MAX_LINES) {
      const name = match.slice(1).find(Boolean) ?? textUnder(text, at);
      headings.push(`${line}: ${clipText(name, MAX_LINE_BYTES)}`);
    }
    [at, line] = [lineEnd(text, at), line + 1];
  }
  return { headings, count };
}

/** A heading with links or code in it has its words in its children. */
function textUnder(text: Buffer, start: number): string {
  const depth = lineAt(text, start).search(/\S/);
  let words = '';
  for (let at = lineEnd(text, start); words.length < MAX_LINE_BYTES; at = lineEnd(text, at)) {
    const source = lineAt(text, at);
    if (source.search(/\S/) <= depth) break;
    const own = TREE_TEXT.exec(source)?.slice(1).find(Boolean) ?? '';
    if (/[\p{L}\d]/u.test(own)) words += ` ${own}`;
  }
  return words.trim();
}
