import { randomFillSync } from 'node:crypto';

const REF_BYTES = 16;
const REF_PATTERN = /^res_[\w-]{22}$/;

/** As long as any ref, for measuring. A Cloudflare Worker gets no random bytes while modules load. */
export const SAMPLE_REF: string = `res_${Buffer.alloc(REF_BYTES).toString('base64url')}`;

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

/** The same form, made from a hash. */
export function derivedRef(digest: Buffer): string {
  return `res_${digest.toString('base64url', 0, REF_BYTES)}`;
}

export function isRef(value: unknown): value is string {
  return typeof value === 'string' && REF_PATTERN.test(value);
}
