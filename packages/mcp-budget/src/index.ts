export { BudgetError } from '@x/budget-core';
export type { Receipt } from '@x/result-reader';
export { type BudgetCounters, type BudgetEvent, budgetCounters } from './events';
export type { BudgetOptions } from './options';
export {
  type RequestBudget,
  receiptResult,
  requestBudget,
  type TextResult,
  textResult,
} from './request-budget';
export { type Caller, defaultScope } from './scope';
export { markSecret } from './secret';
export { withBudget } from './with-budget';
