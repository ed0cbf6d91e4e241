export { budgetTools } from '../ai-sdk/budget-tools';
export type { BudgetedTools } from '../ai-sdk/readers';
export { withBudget } from '../ai-sdk/with-budget';
