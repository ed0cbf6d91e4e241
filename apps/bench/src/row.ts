/** One ratio on one data set. */
export interface Measurement {
  set: string;
  isTuned: boolean;
  ratio: number;
  /** The figures behind the ratio. */
  detail: string;
  /** The set's size as JSON, for a goal with `onEverySetFromBytes`. */
  bytes?: number;
}

/** One line of the table. */
export interface Row {
  title: string;
  /** Without `target`, the row is there for comparison only. */
  goal: {
    better: 'higher' | 'lower';
    target?: number;
    /** Each set of at least this size must meet the target. Without it, the mean must. */
    onEverySetFromBytes?: number;
  };
  measure(): AsyncIterable<Measurement>;
}

export const atLeast = (target: number): Row['goal'] => ({ better: 'higher', target });
export const atMost = (target: number): Row['goal'] => ({ better: 'lower', target });

/** The ratio of two times in ms. */
export function timeRatio(
  { name, isTuned }: { name: string; isTuned: boolean },
  numerator: number,
  denominator: number,
): Measurement {
  const detail = `${numerator.toPrecision(3)} ms / ${denominator.toPrecision(3)} ms`;
  return { set: name, isTuned, ratio: numerator / denominator, detail };
}

/** A row with one measurement for each of `sets`. */
export function rowOver<Set>(
  sets: readonly Set[],
  title: string,
  goal: Row['goal'],
  measure: (set: Set) => Promise<Measurement>,
): Row {
  return {
    title,
    goal,
    async *measure() {
      for (const set of sets) yield await measure(set);
    },
  };
}
