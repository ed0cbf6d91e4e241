import { findTrends, MIN_CALLS_TO_JUDGE, percentile } from './memory';
import type { Outcome } from './run';
import { BUDGET_BYTES, MAX_SLOWDOWN } from './settings';
import { GREEDY_MILESTONES, type Latency, MILESTONES, type Tally, VIOLATIONS } from './tally';

/** Prints the figures of a run, and returns whether it passed. */
export function reportRun({ tally, samples, seconds, hasGreedyUser }: Outcome): boolean {
  let hasPassed = true;
  const print = (label: string, value: number | string, isFine = true): void => {
    hasPassed &&= isFine;
    printRow(label, value, isFine);
  };

  const calls = [...tally.callsByAction.values()].reduce((a, b) => a + b, 0);
  const spread = (latencies: Latency[]): string =>
    [50, 99].map((percent) => percentileMs(latencies, percent).toFixed(0)).join(' / ');
  const calm = calmLatencies(tally);
  const milestones = [...MILESTONES, ...(hasGreedyUser ? GREEDY_MILESTONES : [])];
  print('calls', calls);
  for (const [name, count] of [...tally.callsByAction].sort()) print(`  ${name}`, count);
  print('seconds', Math.round(seconds));
  print('latency in ms, median / 99th percentile', spread(tally.latencies));
  print('  of the calls that met no fault', spread(calm));
  for (const name of [...new Set(calm.map(({ tool }) => tool))].sort()) {
    print(`    ${name}`, spread(calm.filter(({ tool }) => tool === name)));
  }
  print(`largest reply in bytes, of ${BUDGET_BYTES}`, tally.largestReplyBytes);
  for (const name of milestones) print(name, tally.count(name), tally.count(name) > 0);
  for (const name of VIOLATIONS) print(name, tally.count(name), tally.count(name) === 0);

  // With results of 50 MB, memory swings by more than the growth that is looked for.
  const isJudged = calls >= MIN_CALLS_TO_JUDGE && !hasGreedyUser;
  const toMib = (bytes: number): string =>
    Number.isNaN(bytes) ? '-' : (bytes / 2 ** 20).toFixed();
  console.log('memory in MiB, the median of each quarter');
  for (const { name, quartersBytes, peakBytes, isLevel } of findTrends(samples)) {
    const figures = `${quartersBytes.map(toMib).join(' / ')}, peak ${toMib(peakBytes)}`;
    print(`  ${name}`, figures, isLevel || !isJudged);
  }
  if (!isJudged)
    console.log(`Memory is judged only from ${MIN_CALLS_TO_JUDGE} calls, without the greedy user.`);

  for (const example of tally.examples) console.error(example);
  return hasPassed;
}

/**
 * Prints how much the greedy user slowed the others, and returns whether that is little enough.
 * The faults are left out, because their seconds of waiting would hide the difference.
 */
export function reportSlowdown(plain: Outcome, greedy: Outcome): boolean {
  const tailOf = ({ tally }: Outcome): number => percentileMs(calmLatencies(tally), 99);
  const ratio = tailOf(greedy) / tailOf(plain);
  const isFine = ratio <= MAX_SLOWDOWN;
  printRow('99th percentile with the greedy user / without', ratio.toFixed(2), isFine);
  return isFine;
}

function calmLatencies({ latencies }: Tally): Latency[] {
  return latencies.filter(({ isCalm }) => isCalm);
}

function percentileMs(latencies: Latency[], percent: number): number {
  return percentile(
    latencies.map(({ ms }) => ms),
    percent,
  );
}

function printRow(label: string, value: number | string, isFine: boolean): void {
  console.log(`${label.padEnd(50)}${value.toLocaleString('en')}${isFine ? '' : '  FAILED'}`);
}
