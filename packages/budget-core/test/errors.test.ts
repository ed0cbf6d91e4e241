import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { BudgetError, hasCode } from '../src';

it('recognises an error from another build of the package', () => {
  const cjs = createRequire(import.meta.url)('@x/budget-core');
  expect(cjs.BudgetError).not.toBe(BudgetError);
  expect(new cjs.BudgetError('CURSOR_STALE', 'stale')).toBeInstanceOf(BudgetError);
  expect(cjs.hasCode(new BudgetError('CURSOR_STALE', 'stale'), 'CURSOR_STALE')).toBe(true);
});

it('matches neither another code nor a foreign error with the same code', () => {
  const foreign = Object.assign(new Error('foreign'), { code: 'INVALID_ARGUMENT' });
  expect(hasCode(new BudgetError('CURSOR_STALE', 'stale'), 'CURSOR_INVALID')).toBe(false);
  expect(hasCode(foreign, 'INVALID_ARGUMENT')).toBe(false);
  expect(hasCode(null, 'INVALID_ARGUMENT')).toBe(false);
});
