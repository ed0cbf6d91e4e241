import { nextTurn } from '@x/budget-core/internal';
import { hasThreads } from '../runtime/abilities';

/** Work that pauses now and then, so that it can share a thread. */
export type Pausing<Result> = Generator<void, Result>;

export function runAtOnce<Result>(work: Pausing<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Work that takes longer than this belongs on a thread, which has a deadline and is shared fairly. */
const MAX_OWN_MS = 400;

/** Lets other calls run at each pause. Gives `undefined` for work that is better begun again on a thread. */
export async function runInTurns<Result>(
  work: Pausing<Result>,
  signal: AbortSignal | undefined,
): Promise<Result | undefined> {
  for (let spentMs = 0; spentMs < MAX_OWN_MS || !hasThreads(); ) {
    const start = performance.now();
    const step = work.next();
    if (step.done) return step.value;
    spentMs += performance.now() - start;
    await nextTurn();
    signal?.throwIfAborted();
  }
  return undefined;
}
