import { BudgetError } from './errors';

/** The names given to `scope()`, from the outermost. A store on which it was not called has none. */
export type ScopePath = readonly string[];

/** The id of the empty path. */
export const DEFAULT_SCOPE = '';

/** The beginnings of the ids that are not a user's name. `docs/stored-formats.md` says what each is for. */
const RESERVED = /^(?:nested|answers|outputs)\0/;

/** A missing user id must not quietly put everyone in one scope. */
export function requireScope(name: unknown): string {
  if (typeof name === 'string' && name !== '') return name;
  throw new BudgetError('INVALID_ARGUMENT', 'A scope must be a non-empty string.');
}

/** What a scope's entries are kept under. No two paths share an id, and a single name is its own. */
export function scopeIdOf(path: ScopePath): string {
  const [name = DEFAULT_SCOPE] = path;
  return path.length > 1 || RESERVED.test(name) ? `nested\0${JSON.stringify(path)}` : name;
}
