// Outlines a Markdown text: its opening, its headings, the first failure that it reports, and its end.
import { beginningOf, endOf, GAP, LINE_SHARE, lineAt } from './excerpt';

interface Heading {
  level: number;
  title: string;
  /** The section's text, if that is one short line. A verdict often is. */
  line: string | undefined;
}

const FENCE_OR_HEADING = /^[ \t]*(`{3,}|~{3,})(.*)|^(#{1,6})[ \t]+(.+)/gm;

const ONE_SHORT_LINE = /\s{1,8}([^#`~\s].{0,59})[\r\n]\s{0,8}#{1,6} /y;

/** Badges, logos, comments and link definitions, which open many a README and say nothing. */
const DECORATION =
  /<!--.*?-->|&nbsp;|<\/?(?:a|b|br|div|h\d|img|p|picture|source|span|strong|sub)\b[^<>]*>|\[!\[[^\]\n]*\][[(][^)\]\n]*[)\]]\][[(][^)\]\n]*[)\]]|!\[[^\]\n]*\]\([^)\n]*\)|^\[[^\]\n]+\]: [^\n]*/gms;
const LINK = /\[([^[\]\n]*)\]\([^()\n]*\)/g;

/** How far from either end words are looked for. */
const MAX_DECORATION_CHARS = 8000;
const MAX_TITLE_CHARS = 50;
const HEADINGS_SHARE = 0.5;

/** At most `room` characters, or `undefined` if the text has no headings to speak of. */
export function outlineMarkdown(text: string, room: number, failureAt: number): string | undefined {
  const headings = text.includes('# ') ? findHeadings(text) : [];
  if (headings.length < 2) return undefined;
  const failure = failureAt < 0 ? '' : lineAt(text, failureAt, room * LINE_SHARE).line;
  const list = listHeadings(headings, (room - failure.length) * HEADINGS_SHARE);
  const middle = list.includes(failure) ? list : list + GAP + failure;
  const chars = Math.floor((room - middle.length - 2 * GAP.length) / 2);
  const reach = Math.max(MAX_DECORATION_CHARS, chars);
  const opening = beginningOf(wordsOf(beginningOf(text, reach)), chars);
  return [opening, middle, endOf(wordsOf(endOf(text, reach)), chars)].join(GAP);
}

function findHeadings(text: string): Heading[] {
  const headings: Heading[] = [];
  let openFence: string | undefined;
  for (const match of text.matchAll(FENCE_OR_HEADING)) {
    const [whole, fence, after = '', marks, title = ''] = match;
    if (marks && !openFence) {
      ONE_SHORT_LINE.lastIndex = match.index + whole.length;
      headings.push({ level: marks.length, title, line: ONE_SHORT_LINE.exec(text)?.[1] });
    }
    if (!fence || after.includes('```')) continue;
    if (!openFence) openFence = fence;
    else if (fence.startsWith(openFence) && after.trim() === '') openFence = undefined;
  }
  return headings;
}

/** The headings that fit, in their order. Those of a higher level are chosen first, and then the last one. */
function listHeadings(headings: Heading[], room: number): string {
  const last = headings.at(-1);
  const label = (count: number): string =>
    count === headings.length ? 'Headings: ' : `${count} of ${headings.length} headings: `;
  const titles = new Map<Heading, string>();
  let left = room - label(headings.length - 1).length;
  const byRank = headings.toSorted(
    (a, b) => a.level - b.level || Number(b === last) - Number(a === last),
  );
  for (const heading of byRank) {
    const words = wordsOf(beginningOf(heading.title, MAX_DECORATION_CHARS));
    const isLong = words.length > MAX_TITLE_CHARS;
    const name = isLong ? `${beginningOf(words, MAX_TITLE_CHARS)}…` : words;
    const line = wordsOf(heading.line ?? '').toWellFormed();
    const title = line ? `${name}: ${line}` : name;
    left -= title.length + ' | '.length;
    if (left < 0) break;
    titles.set(heading, title);
  }
  return label(titles.size) + headings.flatMap((heading) => titles.get(heading) ?? []).join(' | ');
}

function wordsOf(markdown: string): string {
  return markdown
    .replace(DECORATION, '')
    .replace(LINK, '$1')
    .replace(/\s{2,}/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}
