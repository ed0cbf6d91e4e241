// A frame is the text around data: a title, a code fence, or tags and a warning. A guard is a frame
// with tags, by which a server marks the data as untrusted.

export interface Frame {
  before: string;
  after: string;
}

/** A first view shows a frame whole, so each side of it is short. */
export const MAX_FRAME_BYTES = 2000;

const FENCE = /(?:^|\n)[ \t]*(```+|~~~+)[^\n`]*\n\s*$/;
const OPENING_TAG = /(?<!\w)<([A-Za-z][\w:.-]*)(?:\s[^<>]*)?>\s*$/;
const CLOSING_TAGS = /<\/([A-Za-z][\w:.-]*)>/g;

/** HTML's own tags, which are never a guard or the root of XML data. */
const PAGE_TAGS =
  /^(?:html|head|body|div|p|span|a|pre|code|script|style|template|svg|table|details|section|main|ul|center)$/i;

export function isPageTag(name: string): boolean {
  return PAGE_TAGS.test(name);
}

/** If `before` ends by opening a fence or a tag, where that is closed. */
export function findCloser(before: string, text: Buffer, from: number): number | undefined {
  const fence = FENCE.exec(before)?.[1];
  const tag = OPENING_TAG.exec(before)?.[1];
  const at = fence ? text.indexOf(`\n${fence}`, from) : tag ? text.lastIndexOf(`</${tag}>`) : -1;
  return at >= from ? at : undefined;
}

export function isInTags(before: string): boolean {
  return OPENING_TAG.test(before);
}

/**
 * Whether the text before data is prose. It is not if it is the code that the data stands in, or more
 * data that did not parse. A fence or a tag next to the data settles that.
 */
export function isProseBefore(before: string): boolean {
  if (FENCE.test(`${before}\n`) || isInTags(before)) return true;
  const isCode =
    /(?:[=([{]|=>|\b(?:default|return|yield)|":)$/.test(
      before.replace(/={3,}$|(?<=^|\n)sep=.$|,+$/, ''),
    ) ||
    /^\s*(?:import|export|const|let|var|def|class|function|module\.exports|from \S+ import|#include)\b/m.test(
      before,
    );
  return !isCode && !holdsData(before);
}

export function isProseAfter(after: string): boolean {
  if (/^(?:```|~~~|<\/)/.test(after)) return true;
  return !/^[;,)\]}]|^\.\w|^as const/.test(after) && !holdsData(after);
}

function holdsData(text: string): boolean {
  return (
    text
      .replace(/^```.*?^```/gms, '')
      .split(/\n(?=\s*[[{])/)
      .some(opensData) || !isBalanced(text)
  );
}

export function opensData(text: string): boolean {
  return /^\s*[[{]\s*["'[{]/.test(text);
}

export function isBalanced(text: string): boolean {
  return text.match(/[[{]/g)?.length === text.match(/[\]}]/g)?.length;
}

/** Whether a frame puts tags around its data, as servers do to mark it untrusted. */
export function isGuard({ before, after }: Frame): boolean {
  return [...after.matchAll(CLOSING_TAGS)].some(([, name]) => before.includes(`<${name}`));
}

/** The guard around a text that has no value, from the two ends of that text. */
export function findGuard(head: string, tail: string): Frame | undefined {
  for (const { 1: name = '', index } of [...tail.matchAll(CLOSING_TAGS)].reverse()) {
    const line = new RegExp(`^<${name.replaceAll('.', '\\.')}(?:\\s[^<>]*)?>\\r?$`, 'm');
    const opening = isPageTag(name) ? null : line.exec(head);
    if (!opening) continue;
    const end = opening.index + opening[0].length;
    const isMarkup = /^\s*</.test(head) && (opening.index > 0 || /^\s*</.test(head.slice(end)));
    if (!isMarkup) return { before: tidy(head.slice(0, end)), after: tidy(tail.slice(index)) };
  }
  return undefined;
}

export function tidy(text: string): string {
  return text.replaceAll('\r\n', '\n').trim().toWellFormed();
}
