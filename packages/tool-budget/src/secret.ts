import { type Fields, fieldsOf } from './fields';

/** A server in any language can set this in a result's `_meta`, for the proxy to see. */
const SECRET_KEY = 'mcp-budget/secret';

/** Marks one tool result as secret: it is bounded like any other, but never stored. */
export function markSecret<Result extends object>(result: Result): Result {
  return { ...result, _meta: { ...fieldsOf((result as Fields)._meta), [SECRET_KEY]: true } };
}

export function isMarkedSecret(result: Fields): boolean {
  return Boolean(fieldsOf(result._meta)[SECRET_KEY]);
}
