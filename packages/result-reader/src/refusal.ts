import { overruns } from './wording';

/** A call that cannot be answered. Its message tells the model what to change. */
export class Refusal extends Error {}

/** A job that was ended at its deadline or, without `seconds`, because it ran out of memory. */
export class Overrun extends Refusal {
  constructor(job: string, seconds?: number) {
    const { slow, exhausted } = overruns[job === 'query' || job === 'search' ? job : 'parse'];
    super(seconds === undefined ? exhausted : slow(seconds));
  }
}
