import { createClient } from '@redis/client';
import { describe } from 'vitest';
import { isRedisInstalled, redisCommand, startRedisServer } from './redis-server';

export { freePort } from './redis-server';

/** A suite that needs a real Redis. Without one it is skipped, or under CI it fails. */
export function describeWithRedis(name, suite) {
  if (isRedisInstalled()) return describe(name, suite);
  if (process.env.CI === 'true') throw new Error(`${redisCommand} is required when CI=true.`);
  process.stderr.write(`Skipping "${name}": ${redisCommand} is not installed.\n`);
  return describe.skip(name, suite);
}

/** Starts a server that also hands out clients. Call `stop` when done. */
export async function startRedis(settings = []) {
  const server = await startRedisServer(settings);
  const clients = [];

  return {
    ...server,
    async connect(options = {}) {
      const client = createClient({
        url: server.url,
        socket: { reconnectStrategy: 20 },
        ...options,
      });
      clients.push(client.on('error', () => {}));
      return client.connect();
    },
    async stop() {
      for (const client of clients) if (client.isOpen) client.destroy();
      await server.kill();
    },
  };
}
