/** The stable codes that every context-budget package throws. */
export type BudgetErrorCode =
  | 'INVALID_CONFIG'
  | 'INVALID_ARGUMENT'
  | 'BUDGET_TOO_SMALL'
  | 'RESULT_TOO_LARGE'
  | 'REF_NOT_FOUND'
  | 'STORE_UNAVAILABLE'
  | 'CURSOR_INVALID'
  | 'CURSOR_STALE';

/** An error with a stable `code`. Its message never repeats the data it is about. */
export class BudgetError extends Error {
  override readonly name = 'BudgetError';
  readonly code: BudgetErrorCode;

  constructor(code: BudgetErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  /** The ESM and CJS builds each have a copy of this class, so identity goes by name. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'BudgetError';
  }
}

/** Whether `error` is a {@link BudgetError} with this code. */
export function hasCode(error: unknown, code: BudgetErrorCode): error is BudgetError {
  return error instanceof BudgetError && error.code === code;
}
