export const VIOLATIONS = [
  'wrong replies',
  'replies over budget',
  'foreign reads',
  'live refs reported unknown',
  'evicted refs served',
  'secrets stored',
  'failures outside a fault',
] as const;

/** A run in which one of these never happened has not shown what it claims. */
export const MILESTONES = [
  'calls cut off by the kill',
  'refs read after their replica was killed',
  'cursors followed after their replica was killed',
  'results not kept during the freeze',
  'reads refused during the freeze',
  'results stored after both faults',
] as const;

/** The same for a run with the greedy user. */
export const GREEDY_MILESTONES = [
  'results of 50 MB kept',
  'endless queries cancelled',
  'endless queries left by a disconnect',
  'endless queries left to run',
] as const;

export type Violation = (typeof VIOLATIONS)[number];
export type Counter = Violation | (typeof MILESTONES | typeof GREEDY_MILESTONES)[number];

export interface Latency {
  tool: string;
  ms: number;
  /** The call cannot have met a fault. */
  isCalm: boolean;
}

const MAX_EXAMPLES = 10;

/** Everything that the users have seen. */
export class Tally {
  readonly callsByAction: Map<string, number> = new Map();
  /** Those of the ordinary users. */
  readonly latencies: Latency[] = [];
  readonly examples: string[] = [];
  largestReplyBytes = 0;
  readonly #counts = new Map<Counter, number>();

  count(counter: Counter): number {
    return this.#counts.get(counter) ?? 0;
  }

  add(counter: Counter): void {
    this.#counts.set(counter, this.count(counter) + 1);
  }

  check(isFine: boolean, violation: Violation, detail: string): void {
    if (isFine) return;
    this.add(violation);
    if (this.examples.length < MAX_EXAMPLES)
      this.examples.push(`${violation}: ${detail.slice(0, 400)}`);
  }
}
