export { type Backend, BudgetError } from '@x/budget-core';
export type { StoredAnswer } from './answer';
export {
  type AsyncAnswerStore,
  type AsyncAnswerStoreOptions,
  createAsyncAnswerStore,
} from './async-store';
export { LargeAnswerStore, type LargeAnswerStoreOptions } from './large-answer-store';
export type { SummaryOptions } from './summary/summary';
export type { AnswerWindow, ReadAnswerOptions } from './window';
