import type { Comparison, Cost, Score } from './measure';
import { sum } from './reckoning';

export const figure = (value: number): string => Math.round(value).toLocaleString('en');
const answered = ({ costs }: Score): Cost[] => costs.filter(({ isAnswered }) => isAnswered);

/** Over the questions that the contender answers. */
function mean(score: Score, field: 'bytes' | 'firstBytes' | 'calls'): number {
  const costs = answered(score);
  return sum(costs.map((cost) => cost[field])) / costs.length;
}

/** Our total over the peer's, on the questions that the peer answers. */
function bytesRatio(ours: Score, peer: Score): number {
  const ourCosts = ours.costs.filter((_, i) => peer.costs[i]?.isAnswered);
  return mean({ ...ours, costs: ourCosts }, 'bytes') / mean(peer, 'bytes');
}

export function summaryTable({ questions, scores }: Comparison): string {
  const [ours] = scores;
  const lines: Record<string, (score: Score) => string> = {
    [`Questions answered, of ${questions.length}`]: (score) => figure(answered(score).length),
    'Answered by the first reply alone': (score) =>
      figure(answered(score).filter(({ calls }) => calls === 1).length),
    'Mean bytes for an answer': (score) => figure(mean(score, 'bytes')),
    'Of those, in the first reply': (score) => figure(mean(score, 'firstBytes')),
    'Mean calls for an answer': (score) => mean(score, 'calls').toFixed(2),
    'Our total bytes over theirs, on the questions that they answer': (score) =>
      score === ours ? '' : `**${bytesRatio(ours, score).toFixed(2)}**`,
    'Bytes of tool definitions added to the prompt': (score) => figure(score.definitionBytes),
  };
  return table(
    ['', ...scores.map(({ name }) => name)],
    Object.entries(lines).map(([title, cell]) => [title, ...scores.map(cell)]),
  );
}

export function questionTable({ questions, scores }: Comparison): string {
  const cell = ({ bytes, calls, isAnswered }: Cost): string =>
    isAnswered ? `${figure(bytes)} in ${calls}` : 'no answer';
  return table(
    ['Question', 'Result', ...scores.map(({ name }) => name)],
    questions.map(({ title, format }, i) => [
      title,
      format,
      ...scores.map(({ costs }) => cell(costs[i] as Cost)),
    ]),
  );
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
