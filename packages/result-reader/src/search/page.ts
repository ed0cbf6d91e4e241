// Words hits as `grep -n` would: `12: ` before a line that matches, and `11- ` before one around it.
import { labels } from '../wording';
import type { Hit } from './hits';

/** The body of a page of hits, in which nothing stands twice. */
export function joinHits(hits: readonly Hit[]): string {
  const folded = foldHits(hits);
  let lastShown = 0;
  return folded
    .flatMap((hit, index) => {
      const { path, line = 0, owner, before = [], after = [] } = hit;
      const [previous, next] = [folded[index - 1], folded[index + 1]];
      if (!previous || !precedes(previous, hit)) lastShown = 0;
      const nextHit = next && precedes(hit, next) ? (next.line as number) : Infinity;
      const numbered = (lines: string[], first: number): string[] =>
        lines.flatMap((text, i) => {
          if (first + i <= lastShown || first + i >= nextHit) return [];
          lastShown = first + i;
          return `${first + i}- ${text}`;
        });

      const [first, ...rest] = hit.text.split('\n');
      const place = [path, hit.line].filter(Boolean).join(':');
      const above = numbered(before, line - before.length);
      lastShown = Math.max(lastShown, line + rest.length);
      return [
        ...above,
        `${place}${owner ? labels.owner(owner.names, owner.lines) : ''}: ${first}`,
        ...rest.map((text, i) => `${line + 1 + i}: ${text}`),
        ...numbered(after, line + 1 + rest.length),
      ];
    })
    .join('\n');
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
