import { nextTurn } from '@x/budget-core/internal';

/** Long work that yields wherever it may be paused. */
export type Work<T> = Generator<void, T, void>;

/** A tenth of the 100 ms for which a large result may hold other calls. */
const TURN_MS = 10;

/** The bytes or characters of one step. The slowest kind, writing short numbers, takes about a turn. */
export const STEP: number = 256 * 1024;

/** Does the work between the process's other calls. An aborted signal ends it at its next turn. */
export async function inTurns<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    const end = performance.now() + TURN_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await nextTurn();
    signal?.throwIfAborted();
  }
}

/** A text in steps, none of which ends inside a surrogate pair. */
export function* slicesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; ) {
    const isInPair = (text.codePointAt(at + STEP - 1) ?? 0) > 0xffff;
    const end = at + STEP + Number(isInPair);
    yield text.slice(at, end);
    at = end;
  }
}
