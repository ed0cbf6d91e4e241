import { labels } from '../wording';
import type { Context, Hit } from './hits';

/** The body of a page of hits, in which nothing stands twice. */
export function joinHits(hits: readonly Hit[]): string {
  const folded = foldHits(hits);
  return folded
    .flatMap(({ place, text, context }, index) => {
      const own = `${place}: ${text}`;
      if (!context) return own;
      const [previous, next] = [folded[index - 1]?.context, folded[index + 1]?.context];
      const lastShown = previous && precedes(previous, context) ? endOf(previous) : 0;
      const nextHit = next && precedes(context, next) ? next.line : Infinity;
      const numbered = (lines: string[], first: number, isNew: (at: number) => boolean): string[] =>
        lines.flatMap((line, i) => (isNew(first + i) ? `${first + i}- ${line}` : []));
      const { line, before, after } = context;
      return [
        ...numbered(before, line - before.length, (at) => at > lastShown),
        own,
        ...numbered(after, line + 1, (at) => at < nextHit),
      ];
    })
    .join('\n');
}

/** Each string or block of a result counts its own lines, so only those of one text can overlap. */
function precedes(earlier: Context, later: Context): boolean {
  return earlier.textName === later.textName && earlier.line <= later.line;
}

function endOf({ line, after }: Context): number {
  return line + after.length;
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

function shows({ place, text, excerptEnd = -1 }: Hit, later: Hit): boolean {
  return (
    place === later.place && (text === later.text || (later.matchEnd ?? Infinity) <= excerptEnd)
  );
}
