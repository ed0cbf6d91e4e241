import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { BudgetError } from '@x/budget-core';
import { processWide } from '@x/budget-core/internal';

/**
 * Secrets that sign cursors. The first one signs and all of them verify, so to rotate, put the new
 * key in front. Default: one random key per process.
 */
export type CursorKeys = ReadonlyArray<string | Uint8Array>;

/** Signed along with the payload, so that one kind of cursor is never accepted as the other. */
type Purpose = 'declared' | 'stream';

export const SIGNATURE_BYTES = 16;

export function resolveKeys(keys: CursorKeys | undefined): CursorKeys {
  if (keys === undefined) return processWide('evidence-stream.keys', () => [randomBytes(32)]);
  if (Array.isArray(keys) && keys.length > 0 && keys.every(isSecret)) return keys;
  throw new BudgetError('INVALID_CONFIG', 'Cursor keys must be an array of non-empty secrets.');
}

/** The payload and its signature, in URL-safe base64. */
export function seal(purpose: Purpose, payload: Buffer, keys: CursorKeys): string {
  const signature = sign(purpose, payload, keys[0] as CursorKeys[number]);
  return Buffer.concat([payload, signature]).toString('base64url');
}

/** The inverse of {@link seal}, or `undefined` for any string that it did not return. */
export function unseal(
  purpose: Purpose,
  cursor: unknown,
  keys: CursorKeys,
): { payload: Buffer; signature: Buffer } | undefined {
  if (typeof cursor !== 'string') return undefined;
  const bytes = Buffer.from(cursor, 'base64url');
  // The decoder skips stray characters and spare bits, so only the one spelling is accepted.
  if (bytes.length <= SIGNATURE_BYTES || bytes.toString('base64url') !== cursor) return undefined;

  const payload = bytes.subarray(0, -SIGNATURE_BYTES);
  const signature = bytes.subarray(-SIGNATURE_BYTES);
  const isSigned = keys.some((key) => timingSafeEqual(sign(purpose, payload, key), signature));
  return isSigned ? { payload, signature } : undefined;
}

function isSecret(key: unknown): boolean {
  return (typeof key === 'string' || key instanceof Uint8Array) && key.length > 0;
}

function sign(purpose: Purpose, payload: Buffer, key: CursorKeys[number]): Buffer {
  const hmac = createHmac('sha256', key).update(`${purpose}\0`).update(payload);
  return hmac.digest().subarray(0, SIGNATURE_BYTES);
}
