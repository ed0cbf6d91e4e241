// The budgets for more than one result. Each depends only on the results up to the step at hand, so a
// later request shows an old step as before. To fold a result is to show its stub: one line with its ref,
// its size and its first words.
import { MIN_BUDGET_BYTES } from '../options';
import type { ShownResult } from './shown-result';

/** A model is still working with the results of this many steps. */
const RECENT_STEPS = 2;

/** The largest results become views, then shorter views, then stubs, until the step fits. */
export async function fitStep(
  step: readonly ShownResult[],
  stepBytes: number,
  previewBytes: number,
): Promise<void> {
  const shrinkLargest = async (shrink: (result: ShownResult) => Promise<void>): Promise<void> => {
    let total = sumOf(step);
    for (const result of step.toSorted((a, b) => b.bytes - a.bytes)) {
      if (total <= stepBytes) return;
      total -= result.bytes;
      await shrink(result);
      total += result.bytes;
    }
  };
  await shrinkLargest((result) => result.shorten(Math.max(MIN_BUDGET_BYTES, previewBytes)));
  const share = Math.max(MIN_BUDGET_BYTES, equalShare(step, stepBytes));
  await shrinkLargest((result) => result.shorten(share));
  await shrinkLargest(async (result) => (result.isFixed ? undefined : result.fold()));
}

/** The most that each result can have, once those that need less have left the rest to the others. */
function equalShare(step: readonly ShownResult[], stepBytes: number): number {
  const sizes = step.flatMap(({ isFixed, bytes }) => (isFixed ? [] : bytes)).sort((a, b) => a - b);
  let room = stepBytes - sumOf(step.filter(({ isFixed }) => isFixed));
  for (const [index, bytes] of sizes.entries()) {
    const share = Math.floor(room / (sizes.length - index));
    if (bytes > share) return share;
    room -= bytes;
  }
  return stepBytes;
}

/**
 * Goes through the conversation as it grew. Whenever its results passed `historyBytes`, the oldest
 * become stubs, down to half of that. So each request finds the folds of the ones before it.
 */
export async function foldHistory(
  steps: ReadonlyArray<readonly ShownResult[]>,
  historyBytes: number,
): Promise<void> {
  const unfolded: ShownResult[] = [];
  let total = 0;
  // What the results before the recent steps take, and what folding all of those would save.
  let oldBytes = 0;
  let spareBytes = 0;
  for (const [index, step] of steps.entries()) {
    total += sumOf(step);
    for (const result of steps[index - RECENT_STEPS] ?? []) {
      unfolded.push(result);
      oldBytes += result.bytes;
      spareBytes += result.bytes - (await result.foldedBytes());
    }
    // Where stubs or recent steps fill the budget, a fold at each step would gain little, and each
    // costs the provider's cache.
    const restoresBudget = oldBytes > historyBytes && oldBytes - spareBytes <= historyBytes;
    if (total <= historyBytes || !(restoresBudget || spareBytes >= historyBytes / 4)) continue;
    while (total > historyBytes / 2 && unfolded.length > 0) {
      const result = unfolded.shift() as ShownResult;
      const before = result.bytes;
      await result.fold();
      const freed = before - result.bytes;
      total -= freed;
      oldBytes -= freed;
      spareBytes -= freed;
    }
  }
}

export function sumOf(results: readonly ShownResult[]): number {
  return results.reduce((sum, { bytes }) => sum + bytes, 0);
}
