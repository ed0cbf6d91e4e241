// What answers are called. `docs/stored-formats.md` specifies it, and answers on a backend depend on it.
import { randomBytes } from 'node:crypto';

/** Whether an answer's bytes are the string itself, or the JSON of another value. */
export type AnswerType = 'string' | 'json';

/** The type is part of the key, because version 1 of the stored head has no field for it. */
const KEY_PREFIXES: Record<AnswerType, string> = { string: 'a-0', json: 'a-1' };
const KEY_PATTERN = /^a-[01][\da-f]{32}$/;

/** The type's prefix and 128 bits, which are random unless a hash supplies them. */
export function newKey(type: AnswerType, bits: Buffer = randomBytes(16)): string {
  return KEY_PREFIXES[type] + bits.toString('hex', 0, 16);
}

export function isKey(value: unknown): value is string {
  return typeof value === 'string' && KEY_PATTERN.test(value);
}

export function typeOfKey(key: string): AnswerType {
  return key.startsWith(KEY_PREFIXES.json) ? 'json' : 'string';
}

/**
 * A backend has one quota for each scope, so answers get scopes of their own, where results cannot
 * evict them. The NUL keeps these apart from any user's name.
 */
export function backendScope(scope: string): string {
  return `answers\0${scope}`;
}
