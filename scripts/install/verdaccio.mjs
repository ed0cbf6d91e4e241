import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { start } from '../command.mjs';
import { userEnv } from './project.mjs';
import { fetchTool } from './tools.mjs';

const VERSION = '6.8.0';
const START_TIMEOUT_MS = 60_000;

/** It has no uplink, so nothing that it is sent or asked goes any further. */
const CONFIG = `
storage: ./storage
web: { enable: false }
auth: { htpasswd: { file: ./htpasswd } }
packages:
  '@x/*': { access: $all, publish: $all }
log: { type: stdout, level: error }
`;

/** Calls `use` with the URL of an empty registry on loopback, which ends when `use` does. */
export async function withVerdaccio(folder, use) {
  const command = await fetchTool('verdaccio', VERSION);
  mkdirSync(folder, { recursive: true });
  const config = join(folder, 'config.yaml');
  writeFileSync(config, CONFIG);
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const server = start(command, ['--config', config, '--listen', address], { env: userEnv });
  const stopped = new AbortController();
  try {
    await Promise.race([server.done, untilAnswering(url, stopped.signal)]);
    await use(url);
  } finally {
    stopped.abort();
    server.stop();
    await server.done.catch(() => {});
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function untilAnswering(url, signal) {
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await fetch(`${url}-/ping`, { signal }).catch(() => null))?.ok) {
    if (Date.now() > deadline) throw new Error('Verdaccio did not start.');
    await sleep(200, undefined, { signal });
  }
}
