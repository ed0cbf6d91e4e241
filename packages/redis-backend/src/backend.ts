import type { Backend } from '@x/budget-core';
import { requireLimit } from '@x/budget-core/internal';
import { PIECE_BYTES, readBody, writeBody } from './body';
import { type RedisConnection, sendBy } from './clients';
import { withDeadline } from './deadline';
import { recordKeys } from './keys';
import { COMMIT_SCRIPT, DISCARD_SCRIPT } from './scripts';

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

  // The body goes first, by itself. If a frozen Redis takes it late, it evicts nothing.
  const save: Backend['save'] = async (scope, ref, { head, body }, quota, spared = []) => {
    const keys = recordKeys(keyPrefix, scope, ref);
    const numbers = [body.length, quota.ttlMs, quota.maxEntries, quota.maxBytes].map((number) =>
      String(Math.min(number, Number.MAX_SAFE_INTEGER)),
    );
    try {
      await writeBody(request, keys.body, body);
      const args = [keys.head, keys.body, ref, head, ...numbers, ...spared];
      return Number(await request(['eval', COMMIT_SCRIPT, '3', keys.order, ...args]));
    } catch (error) {
      // The caller does not wait for this. Should it fail too, the body expires.
      request(['eval', DISCARD_SCRIPT, '2', keys.head, keys.body]).catch(() => {});
      throw error;
    }
  };

  return {
    save: withLargeSavesInTurn(save),

    async readHead(scope, ref) {
      const head = await request(['get', recordKeys(keyPrefix, scope, ref).head]);
      return (head as Buffer | null) ?? undefined;
    },

    readBody: (scope, ref, start, end) =>
      readBody(request, recordKeys(keyPrefix, scope, ref).body, start, end),
  };
}

/**
 * A body counts against no quota until it is whole, so a scope uploads one large body at a time.
 * When one fails, so do those behind it, which would each wait for the same silent Redis.
 */
function withLargeSavesInTurn(save: Backend['save']): Backend['save'] {
  const lastByScope = new Map<string, Promise<number>>();
  return (scope, ref, record, ...rest) => {
    const start = (): Promise<number> => save(scope, ref, record, ...rest);
    if (record.body.length <= PIECE_BYTES) return start();
    const saving = lastByScope.get(scope)?.then(start) ?? start();
    lastByScope.set(scope, saving);
    return saving.finally(() => {
      if (lastByScope.get(scope) === saving) lastByScope.delete(scope);
    });
  };
}
