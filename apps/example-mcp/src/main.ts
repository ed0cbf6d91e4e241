import { once } from 'node:events';
import { opendir, realpath } from 'node:fs/promises';
import { createServer as createHttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createClient } from '@redis/client';
import { createRedisBackend } from '@x/redis-backend';
import { createAsyncResultStore, createResultStore } from '@x/result-store';
import { createAnswers } from './answers';
import { cacheEvidence } from './evidence';
import { createServer, type Explorer } from './server';

const USAGE = 'Usage: node apps/example-mcp/dist/main.js --root DIR [--http PORT] [--redis URL]';

try {
  const { values } = parseArgs({
    options: { root: { type: 'string' }, http: { type: 'string' }, redis: { type: 'string' } },
  });
  if (!values.root) throw new Error('--root is required.');
  if (values.http !== undefined && !/^\d+$/.test(values.http))
    throw new Error('--http needs a port number.');
  if (values.redis === '') throw new Error('--redis needs a URL.');
  const { CURSOR_KEY } = process.env;
  if (values.redis && !CURSOR_KEY)
    console.error('Set CURSOR_KEY, or cursors will work on this replica only.');

  const root = await realpath(values.root);
  await (await opendir(root)).close();
  const redis = values.redis ? await connectRedis(values.redis) : undefined;
  const backend = redis && createRedisBackend(redis);
  const explorer: Explorer = {
    root,
    store: backend ? createAsyncResultStore({ backend }) : createResultStore(),
    answers: createAnswers(backend),
    getEvidence: cacheEvidence(root, CURSOR_KEY ? [CURSOR_KEY] : undefined),
  };
  if (values.http) await serveHttp(explorer, Number(values.http));
  else {
    serveStdio(() => createServer(explorer));
    // A client that is reconnecting would keep the process alive after its host has gone.
    process.stdin.once('end', () => redis?.destroy());
  }
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(1);
}

/** Starts even while Redis is away. The client keeps reconnecting, and service resumes by itself. */
async function connectRedis(url: string) {
  const client = createClient({ url }).on('error', (error) =>
    console.error(`Redis: ${error.message}`),
  );
  await Promise.race([
    client.connect(),
    once(client, 'error'),
    once(AbortSignal.timeout(2000), 'abort'),
  ]);
  return client;
}

async function serveHttp(explorer: Explorer, port: number): Promise<void> {
  const handle = toNodeHandler(createMcpHandler(() => createServer(explorer)));
  const checks = [localhostHostValidation(), localhostOriginValidation()];
  const http = createHttpServer((request, response) => {
    if (!checks.every((check) => check(request, response))) return;
    if (request.url?.split('?')[0] === '/mcp') void handle(request, response);
    else response.writeHead(404).end();
  });
  await once(http.listen(port, '127.0.0.1'), 'listening');
  console.error(`Listening on http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
}
