// One replica process. Its parent sends the configuration, and later asks for its memory use.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { createClient } from '@redis/client';
import { createRedisBackend } from '@x/redis-backend';
import { createAsyncResultStore } from '@x/result-store';
import type { ReplicaConfig } from './replica';
import { createService } from './service';
import { MAX_ENTRIES, RUN_TIMEOUT_MS } from './settings';

process.once('disconnect', () => process.exit());
const [config] = await once(process, 'message');
const { port, redisUrl, cursorKeys, usersByToken } = config as ReplicaConfig & { port: number };

const redis = createClient({ url: redisUrl }).on('error', (error) => console.error(error.message));
await redis.connect();
const store = createAsyncResultStore({
  backend: createRedisBackend(redis),
  maxEntries: MAX_ENTRIES,
});
const handle = toNodeHandler(
  createMcpHandler(({ authInfo }) =>
    createService(String(authInfo?.extra?.sub), store, cursorKeys),
  ),
);

const users = new Map(Object.entries(usersByToken));
// Closing an idle connection can race with a request, which would look like a fault.
const http = createServer({ keepAliveTimeout: RUN_TIMEOUT_MS }, (request, response) => {
  const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  const sub = users.get(token);
  const auth = { token, clientId: 'soak', scopes: [], extra: { sub } };
  if (sub) void handle(Object.assign(request, { auth }), response);
  else response.writeHead(401).end();
});
await once(http.listen(port, '127.0.0.1'), 'listening');
process.on('message', () => process.send?.(process.memoryUsage.rss()));
process.send?.('ready');
