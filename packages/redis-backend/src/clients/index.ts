// No client is imported: each is described by the few members that the backend uses.
import { BudgetError } from '@x/budget-core';
import type { Send } from './command';
import { type IoRedis, isIoRedis, sendByIoRedis } from './ioredis';
import { isNodeRedis, type NodeRedis, sendByNodeRedis } from './node-redis';

/** A client, pool, cluster or Sentinel client of node-redis 5 or 6, or any client of ioredis. */
export type RedisConnection = NodeRedis | IoRedis;

export function sendBy(client: unknown): Send {
  if (typeof client === 'object' && client !== null) {
    if (isNodeRedis(client)) return sendByNodeRedis(client);
    if (isIoRedis(client)) return sendByIoRedis(client);
  }
  const hint = client instanceof Promise ? ' It got a promise: await it first.' : '';
  throw new BudgetError(
    'INVALID_CONFIG',
    `createRedisBackend needs a client of node-redis 5 or 6, or of ioredis.${hint}`,
  );
}
