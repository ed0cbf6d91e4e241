import { nextTurn } from '@x/budget-core/internal';

/** Work that pauses now and then, so that it can share a thread. */
export type Pausing<Result> = Generator<void, Result>;

export function runAtOnce<Result>(work: Pausing<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Lets other calls run at each pause. */
export async function runInTurns<Result>(
  work: Pausing<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    await nextTurn();
    signal?.throwIfAborted();
  }
}
