export { BudgetError } from '@x/budget-core';
export {
  LargeAnswerStore,
  type LargeAnswerStoreOptions,
  type StoredAnswer,
} from './large-answer-store';
export type { AnswerWindow, ReadAnswerOptions } from './window';
