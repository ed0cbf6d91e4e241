// Long work shares its thread with the process's other calls. It is written as a generator that yields
// after each small step, and is run in turns of a few milliseconds.

/** Long work that yields wherever it may be paused. */
export type Work<T> = Generator<void, T, void>;

/** A tenth of the 100 ms for which a large result may hold other calls. */
const TURN_MS = 10;

/** The bytes or characters of one step. The slowest kind, writing short numbers, takes about a turn. */
export const STEP: number = 256 * 1024;

/** Lets the process's other calls run. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Does the work without a pause, for a thread that has nothing else to do. */
export function atOnce<T>(work: Work<T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Does the work between the process's other calls. An aborted signal ends it at its next turn. */
export function inTurns<T>(work: Work<T>, signal?: AbortSignal): Promise<T>;
/** The same, but gives up with `undefined` once its own turns have taken `maxMs` in all. */
export function inTurns<T>(
  work: Work<T>,
  signal: AbortSignal | undefined,
  maxMs: number,
): Promise<T | undefined>;
export async function inTurns<T>(
  work: Work<T>,
  signal?: AbortSignal,
  maxMs: number = Infinity,
): Promise<T | undefined> {
  for (let spentMs = 0; spentMs < maxMs; ) {
    const start = performance.now();
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() - start < TURN_MS);
    spentMs += performance.now() - start;
    await nextTurn();
    signal?.throwIfAborted();
  }
  return undefined;
}

/** A text in slices of one step, none of which ends inside a surrogate pair. */
export function* slicesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; ) {
    const isInPair = (text.codePointAt(at + STEP - 1) ?? 0) > 0xffff;
    const end = at + STEP + Number(isInPair);
    yield text.slice(at, end);
    at = end;
  }
}
