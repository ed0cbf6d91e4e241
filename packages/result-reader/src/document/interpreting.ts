import type { Entry } from '@x/budget-core';
import { type Interpretation, interpret } from '../formats/interpret';
import { MAX_INLINE_BYTES, MAX_THREADLESS_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { hasThreads } from '../runtime/abilities';
import { runOffThread } from '../runtime/threads';
import { notes } from '../wording';
import type { Interpreting } from './document';

/** Parses on this thread, however long that takes. */
export function runNow<T>(interpreting: Interpreting<T>): T {
  let step = interpreting.next();
  while (!step.done) step = interpreting.next(interpret(step.value.bytes));
  return step.value;
}

/**
 * Parses large texts on another thread. One that is too much for it stays text, with a note.
 * `whenFailed` decides about a parse that may work another time.
 */
export async function run<T>(
  interpreting: Interpreting<T>,
  signal: AbortSignal | undefined,
  whenFailed: (error: unknown) => Interpretation,
): Promise<T> {
  const read = async ({ bytes }: Entry): Promise<Interpretation> => {
    if (bytes.length <= MAX_INLINE_BYTES) return interpret(bytes);
    if (!hasThreads()) {
      return bytes.length <= MAX_THREADLESS_BYTES
        ? interpret(bytes)
        : { note: notes.parseTooLarge };
    }
    try {
      return await runOffThread('interpret', { bytes }, { signal });
    } catch (error) {
      signal?.throwIfAborted();
      const isFinal = error instanceof Refusal && !error.isPassing;
      return isFinal ? { note: error.message } : whenFailed(error);
    }
  };
  let step = interpreting.next();
  while (!step.done) step = interpreting.next(await read(step.value));
  return step.value;
}

/** With every thread taken, the call is refused. As text, it would get another answer than later. */
export function runOrRefuse<T>(
  interpreting: Interpreting<T>,
  signal: AbortSignal | undefined,
): Promise<T> {
  return run(interpreting, signal, (error) => {
    throw error;
  });
}
