import { figure, table } from '../context/tables';
import { type Bill, billFor } from './bill';
import { nothing, otherPolicies, ours } from './policies';
import { readRuns } from './runs';

export interface Bills {
  runCount: number;
  /** Doing nothing comes first, and ours at its defaults second. */
  bills: [Bill, Bill, ...Bill[]];
}

const HISTORY_BYTES = [10_000, 25_000, 50_000, 100_000];

export async function compareBills(file: string): Promise<Bills> {
  const runs = readRuns(file);
  const folded: Bill[] = [];
  for (const bytes of HISTORY_BYTES) folded.push(await billFor(ours(bytes), runs));
  const bills: Bills['bills'] = [await billFor(nothing, runs), await billFor(ours(), runs)];
  for (const { policy, cost } of folded)
    console.log(`  ${policy.name}: ${(cost / bills[0].cost).toFixed(3)}`);
  bills.push(folded.reduce((a, b) => (a.cost <= b.cost ? a : b)));
  for (const policy of otherPolicies) bills.push(await billFor(policy, runs));
  return { runCount: runs.length, bills };
}

export function billTable({ bills }: Bills): string {
  const [{ cost: full, steps }] = bills;
  return table(
    [
      'Policy',
      'Bill',
      'Largest prompt, in tokens',
      `Steps ready, of ${steps}`,
      'Reading calls',
      'Results stay readable',
    ],
    bills.map(({ policy, cost, largestPrompt, readingCalls }) => [
      policy.name,
      (cost / full).toFixed(2),
      figure(largestPrompt),
      figure(steps - readingCalls),
      figure(readingCalls),
      policy.isLossless ? 'yes' : 'no',
    ]),
  );
}
