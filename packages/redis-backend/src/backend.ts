import { type Backend, BudgetError } from '@x/budget-core';
import { requireLimit } from '@x/budget-core/internal';
import { type RedisConnection, sendWithDeadline } from './connection';
import { scopeKeys } from './keys';
import { SAVE_SCRIPT } from './save-script';

export interface RedisBackendOptions {
  /** Begins every key. Services that must not share results need different ones. */
  keyPrefix?: string | undefined;
  /** How long one Redis command may take. Default: 2,000. */
  timeoutMs?: number | undefined;
}

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * Keeps results in Redis 7 or Valkey, for `createAsyncResultStore`. The connection stays yours:
 * connect it, listen for its `error` events, and close it.
 */
export function createRedisBackend(
  client: RedisConnection,
  { keyPrefix = 'context-budget', timeoutMs = 2000 }: RedisBackendOptions = {},
): Backend {
  if (typeof client?.sendCommand !== 'function' || typeof client.isReady !== 'boolean') {
    throw new BudgetError('INVALID_CONFIG', 'createRedisBackend needs a client of @redis/client.');
  }
  const deadlineMs = Math.min(requireLimit('timeoutMs', timeoutMs), MAX_TIMEOUT_MS);
  const send = (...args: Array<string | Buffer>): Promise<unknown> =>
    sendWithDeadline(client, args, deadlineMs);

  return {
    async save(scope, ref, { head, body }, { ttlMs, maxEntries, maxBytes }) {
      const { order, headPrefix, bodyPrefix } = scopeKeys(keyPrefix, scope);
      const keys = [order, headPrefix + ref, bodyPrefix + ref];
      const quota = [ttlMs, maxEntries, maxBytes].map((limit) =>
        String(Math.min(limit, Number.MAX_SAFE_INTEGER)),
      );
      const values = [ref, head, body, ...quota, headPrefix, bodyPrefix];
      return Number(await send('EVAL', SAVE_SCRIPT, String(keys.length), ...keys, ...values));
    },

    async readHead(scope, ref) {
      const head = await send('GET', scopeKeys(keyPrefix, scope).headPrefix + ref);
      return (head as Buffer | null) ?? undefined;
    },

    async readBody(scope, ref, start, end) {
      const key = scopeKeys(keyPrefix, scope).bodyPrefix + ref;
      const bytes = (await send('GETRANGE', key, String(start), String(end - 1))) as Buffer;
      // A missing key reads as an empty string.
      return bytes.length === end - start ? bytes : undefined;
    },
  };
}
