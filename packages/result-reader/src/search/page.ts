// Words hits as `grep -n` would: `12: ` before a line that matches, and `11- ` before one around it.
import { labels } from '../wording';
import type { Hit } from './hits';

/**
 * The body of a page of hits, in which nothing stands twice. The lines around a hit stop at the next one,
 * also if that is the last of the page before or the first of the page after, so no match goes unmarked.
 */
export function joinHits(hits: readonly Hit[], pageBefore?: Hit, pageAfter?: Hit): string {
  const folded = foldHits(hits);
  const lines: string[] = [];
  let lastShown = pageBefore ? lastLineOf(pageBefore) : 0;
  for (const [index, hit] of folded.entries()) {
    const { path, line = 0, owner, before = [], after = [] } = hit;
    const [previous = pageBefore, next = pageAfter] = [folded[index - 1], folded[index + 1]];
    if (!previous || !precedes(previous, hit)) lastShown = 0;
    const nextHit = next && precedes(hit, next) ? (next.line as number) : Infinity;
    const addContext = (texts: string[], first: number): void => {
      for (const [i, text] of texts.entries()) {
        if (first + i <= lastShown || first + i >= nextHit) continue;
        lastShown = first + i;
        lines.push(`${lastShown}- ${text}`);
      }
    };

    addContext(before, line - before.length);
    const place = [path, hit.line].filter(Boolean).join(':');
    const label = place + (owner ? labels.owner(owner.names, owner.lines) : '');
    for (const [i, text] of hit.text.split('\n').entries()) {
      lines.push(`${i === 0 ? label : line + i}: ${text}`);
    }
    lastShown = Math.max(lastShown, lastLineOf(hit));
    addContext(after, lastLineOf(hit) + 1);
  }
  return lines.join('\n');
}

function lastLineOf({ line = 0, text }: Hit): number {
  return line + text.split('\n').length - 1;
}

/** Each string or block of a result counts its own lines, so only those of one text can overlap. */
function precedes(earlier: Hit, later: Hit): boolean {
  return earlier.path === later.path && (earlier.line ?? Infinity) <= (later.line ?? 0);
}

/** A match that the excerpt before it already shows is only counted there. */
function foldHits(hits: readonly Hit[]): Hit[] {
  const folds: Array<{ first: Hit; count: number }> = [];
  for (const hit of hits) {
    const last = folds.at(-1);
    if (last && shows(last.first, hit)) last.count++;
    else folds.push({ first: hit, count: 1 });
  }
  return folds.map(({ first, count }) =>
    count > 1 ? { ...first, text: first.text + labels.matches(count) } : first,
  );
}

function shows({ path, line, text, excerptEnd = -1 }: Hit, later: Hit): boolean {
  if (path !== later.path || (line === undefined) !== (later.line === undefined)) return false;
  return (line === later.line && text === later.text) || (later.matchEnd ?? Infinity) <= excerptEnd;
}
