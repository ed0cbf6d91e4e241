import { randomFillSync } from 'node:crypto';
import { BudgetError } from '@x/budget-core';

/** The scope of a store on which `scope()` was not called. */
export const DEFAULT_SCOPE = '';

const REF_BYTES = 16;
const REF_PATTERN = /^res_[\w-]{22}$/;

/** Refs are drawn in bulk: one call for random bytes costs more than storing a small result. */
const randomPool = Buffer.alloc(REF_BYTES * 256);
let poolOffset = randomPool.length;

/** `res_` and 128 random bits. */
export function newRef(): string {
  if (poolOffset === randomPool.length) {
    randomFillSync(randomPool);
    poolOffset = 0;
  }
  poolOffset += REF_BYTES;
  return `res_${randomPool.toString('base64url', poolOffset - REF_BYTES, poolOffset)}`;
}

export function isRef(value: unknown): value is string {
  return typeof value === 'string' && REF_PATTERN.test(value);
}

/** A missing user id must not quietly put everyone in one scope. */
export function requireScope(name: unknown): string {
  if (typeof name === 'string' && name !== '') return name;
  throw new BudgetError('INVALID_ARGUMENT', 'A scope must be a non-empty string.');
}
