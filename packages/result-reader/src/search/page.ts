import { labels } from '../wording';
import type { Hit } from './hits';

/** The body of a page of hits, in which nothing stands twice. */
export function joinHits(hits: readonly Hit[]): string {
  const numberOf = (line = ''): number => Number(/^(\d+)[-: ]/.exec(line)?.[1]);
  const isContext = (line = ''): boolean => /^\d+- /.test(line);
  const shown: string[] = [];
  for (const line of foldHits(hits).flatMap((hit) => hit.split('\n'))) {
    if (isContext(line) && numberOf(line) <= numberOf(shown.at(-1))) continue;
    while (isContext(shown.at(-1)) && numberOf(shown.at(-1)) >= numberOf(line)) shown.pop();
    shown.push(line);
  }
  return shown.join('\n');
}

/** A match that the excerpt before it already shows is only counted there. */
function foldHits(hits: readonly Hit[]): string[] {
  const folds: Array<{ first: Hit; count: number }> = [];
  for (const hit of hits) {
    const last = folds.at(-1);
    if (last && shows(last.first, hit)) last.count++;
    else folds.push({ first: hit, count: 1 });
  }
  return folds.map(
    ({ first, count }) =>
      `${first.place}: ${count > 1 ? first.text.replace(/\n|$/, `${labels.matches(count)}$&`) : first.text}`,
  );
}

function shows({ place, text, excerptEnd = -1 }: Hit, later: Hit): boolean {
  return (
    place === later.place && (text === later.text || (later.matchEnd ?? Infinity) <= excerptEnd)
  );
}
