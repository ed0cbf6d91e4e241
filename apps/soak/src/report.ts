import { findTrends, type MemorySample, MIN_CALLS_TO_JUDGE, percentile } from './memory';
import { BUDGET_BYTES } from './settings';
import { MILESTONES, type Tally, VIOLATIONS } from './tally';

/** Prints the figures, and returns whether the run passed. */
export function report(tally: Tally, samples: MemorySample[], seconds: number): boolean {
  let hasPassed = true;
  const print = (label: string, value: number | string, isFine = true): void => {
    hasPassed &&= isFine;
    console.log(`${label.padEnd(50)}${value.toLocaleString('en')}${isFine ? '' : '  FAILED'}`);
  };

  const calls = [...tally.callsByAction.values()].reduce((a, b) => a + b, 0);
  const latencies = [50, 99].map((percent) => percentile(tally.latenciesMs, percent).toFixed(0));
  print('calls', calls);
  for (const [name, count] of [...tally.callsByAction].sort()) print(`  ${name}`, count);
  print('seconds', Math.round(seconds));
  print('latency in ms, median / 99th percentile', latencies.join(' / '));
  print(`largest reply in bytes, of ${BUDGET_BYTES}`, tally.largestReplyBytes);
  for (const name of MILESTONES) print(name, tally.count(name), tally.count(name) > 0);
  for (const name of VIOLATIONS) print(name, tally.count(name), tally.count(name) === 0);

  const isJudged = calls >= MIN_CALLS_TO_JUDGE;
  const toMib = (bytes: number): string =>
    Number.isNaN(bytes) ? '-' : (bytes / 2 ** 20).toFixed();
  console.log('memory in MiB, the median of each quarter');
  for (const { name, quartersBytes, peakBytes, isLevel } of findTrends(samples)) {
    const figures = `${quartersBytes.map(toMib).join(' / ')}, peak ${toMib(peakBytes)}`;
    print(`  ${name}`, figures, isLevel || !isJudged);
  }
  if (!isJudged) console.log(`Memory is not judged in a run of under ${MIN_CALLS_TO_JUDGE} calls.`);

  for (const example of tally.examples) console.error(example);
  console.log(hasPassed ? 'The soak passed.' : 'The soak failed.');
  return hasPassed;
}
