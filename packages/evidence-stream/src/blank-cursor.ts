/**
 * Whether a cursor counts as none. A model that fills in every argument of a first call sends
 * `null`, the empty string or whitespace.
 */
export function isBlankCursor(cursor: string | null | undefined): boolean {
  return typeof cursor === 'string' ? cursor.trim() === '' : !cursor;
}
