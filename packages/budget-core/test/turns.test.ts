import { expect, test } from 'vitest';
import { atOnce, inTurns, type Work } from '../src/turns';

function* until(isDone: () => boolean): Work<string> {
  while (!isDone()) yield;
  return 'done';
}

test('work that is done at once runs to its end', () => {
  let steps = 0;
  expect(atOnce(until(() => ++steps > 1000))).toBe('done');
});

test('other calls run between the turns of long work', async () => {
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
  });
  expect(await inTurns(until(() => hasRun))).toBe('done');
});

test('endless work ends at its time limit, or when it is aborted', async () => {
  const endless = (): Work<string> => until(() => false);
  expect(await inTurns(endless(), undefined, 30)).toBeUndefined();
  await expect(inTurns(endless(), AbortSignal.abort(new Error('left')))).rejects.toThrow('left');
});
