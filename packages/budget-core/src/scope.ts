import { BudgetError } from './errors';

/** The scope of a store on which `scope()` was not called. */
export const DEFAULT_SCOPE = '';

/** A missing user id must not quietly put everyone in one scope. */
export function requireScope(name: unknown): string {
  if (typeof name === 'string' && name !== '') return name;
  throw new BudgetError('INVALID_ARGUMENT', 'A scope must be a non-empty string.');
}
