export { BudgetError } from '@x/budget-core';
export type { ReadingTool, Receipt, ToolReply } from '@x/result-reader';
export type { AgentOptions, Bounded } from './agent-budget';
export { boundHistory, historyTools } from './bound-history';
export { type BudgetCounters, type BudgetEvent, budgetCounters } from './events';
export type { HistoryOptions } from './history/history-budget';
export type { ToolBudgetOptions } from './options';
export type { Media } from './result/output';
export { type BoundOptions, createToolBudget, type ToolBudget } from './tool-budget';
