import { availableParallelism, cpus, totalmem } from 'node:os';
import type { Measurement, Row } from './row';

export const TABLE_HEAD = [
  '| Ratio | Target | Mean | Untuned sets | Worst set | Met |',
  '|---|---|---|---|---|---|',
];

export function tableLine({ title, goal }: Row, measurements: Measurement[]): string {
  const sign = goal.better === 'higher' ? 1 : -1;
  const mean = geometricMean(measurements);
  const untuned = measurements.filter(({ isTuned }) => !isTuned);
  const { target, onEverySetFromBytes: fromBytes } = goal;
  const worst = measurements
    .filter(({ bytes = Infinity }) => bytes >= (fromBytes ?? 0))
    .reduce((a, b) => (sign * a.ratio <= sign * b.ratio ? a : b));
  const judged = fromBytes === undefined ? mean : worst.ratio;
  const from = fromBytes ? ` from ${fromBytes / 1000} KB` : '';
  const where = fromBytes === undefined ? '' : ` on each set${from}`;
  const cells = [
    title,
    target === undefined ? 'none' : `${sign > 0 ? '≥' : '≤'} ${target}${where}`,
    `**${formatRatio(mean)}**`,
    untuned.length > 0 ? formatRatio(geometricMean(untuned)) : '',
    `${formatRatio(worst.ratio)} (${worst.set})`,
    target === undefined ? '' : sign * judged >= sign * target ? 'yes' : '**no**',
  ];
  return `| ${cells.join(' | ')} |`;
}

export function formatRatio(ratio: number): string {
  return ratio >= 100 ? Math.round(ratio).toLocaleString('en') : ratio.toPrecision(3);
}

export function describeMachine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory} GiB, ${process.platform}, Node ${process.versions.node}`;
}

function geometricMean(measurements: Measurement[]): number {
  const logs = measurements.reduce((sum, { ratio }) => sum + Math.log(ratio), 0);
  return Math.exp(logs / measurements.length);
}
