import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { createClient } from '@redis/client';
import { describe } from 'vitest';

/** `REDIS_SERVER=valkey-server npm test` runs the same tests on Valkey. */
const command = process.env.REDIS_SERVER ?? 'redis-server';
const isInstalled = spawnSync(command, ['--version']).status === 0;

/** A suite that needs a real Redis. Without one it is skipped, or under CI it fails. */
export function describeWithRedis(name, suite) {
  if (isInstalled) return describe(name, suite);
  if (process.env.CI === 'true') throw new Error(`${command} is required when CI=true.`);
  process.stderr.write(`Skipping "${name}": ${command} is not installed.\n`);
  return describe.skip(name, suite);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a server on a free loopback port. Call `stop` when done. */
export async function startRedis() {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const clients = [];
  let child = null;

  const start = () =>
    new Promise((resolve, reject) => {
      const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', tmpdir()];
      child = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'] });
      child.stdout.on('data', (log) => /ready to accept/i.test(log) && resolve());
      child.once('exit', () => reject(new Error(`${command} exited while starting.`)));
    });
  const kill = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  };
  await start();

  return {
    url,
    kill,
    restart: start,
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    async connect(options = {}) {
      const client = createClient({ url, socket: { reconnectStrategy: 20 }, ...options });
      clients.push(client.on('error', () => {}));
      return client.connect();
    },
    async stop() {
      for (const client of clients) if (client.isOpen) client.destroy();
      await kill();
    },
  };
}
