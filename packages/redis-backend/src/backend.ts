import type { Backend } from '@x/budget-core';
import { requireLimit } from '@x/budget-core/internal';
import { readBody } from './body';
import { type RedisConnection, sendBy } from './clients';
import { withDeadline } from './deadline';
import { scopeKeys } from './keys';
import { createSave } from './save';
import { DELETE_SCRIPT } from './scripts';

export interface RedisBackendOptions {
  /** Begins every key. Services that must not share results need different ones. */
  keyPrefix?: string | undefined;
  /** How long Redis may leave a command unanswered once its turn has come. Default: 2,000. */
  timeoutMs?: number | undefined;
}

/**
 * Keeps results in Redis 7 or Valkey, for `createAsyncResultStore`. The connection stays yours:
 * connect it, listen for its `error` events, and close it.
 */
export function createRedisBackend(
  client: RedisConnection,
  { keyPrefix = 'context-budget', timeoutMs = 2000 }: RedisBackendOptions = {},
): Backend {
  const request = withDeadline(sendBy(client), requireLimit('timeoutMs', timeoutMs));

  return {
    save: createSave(request, keyPrefix),

    async readHead(scope, ref) {
      const head = await request(['get', scopeKeys(keyPrefix, scope).head(ref)]);
      return (head as Buffer | null) ?? undefined;
    },

    readBody: (scope, ref, start, end) =>
      readBody(request, scopeKeys(keyPrefix, scope).body(ref), start, end),

    async delete(scope, ref) {
      const { order, head, body } = scopeKeys(keyPrefix, scope);
      return (
        Number(await request(['eval', DELETE_SCRIPT, '3', order, head(ref), body(ref), ref])) === 1
      );
    },
  };
}
