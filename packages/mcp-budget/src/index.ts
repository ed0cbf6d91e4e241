export { BudgetError } from '@x/budget-core';
export type { Receipt } from '@x/result-reader';
export {
  type BudgetCounters,
  type BudgetEvent,
  budgetCounters,
  markSecret,
} from '@x/tool-budget/internal';
export type { BudgetOptions } from './options';
export {
  type RequestBudget,
  receiptResult,
  requestBudget,
  type TextResult,
  textResult,
} from './request-budget';
export { type Caller, defaultScope } from './scope';
export { withBudget } from './with-budget';
