// A real Redis for tests, the soak and the benchmarks. Nothing here may import vitest.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';

/** `REDIS_SERVER=valkey-server npm test` runs the same tests on Valkey. */
export const redisCommand: string = process.env.REDIS_SERVER ?? 'redis-server';

export interface RedisServer {
  url: string;
  port: number;
  /** Ends the server with SIGKILL. Call it when done. */
  kill(): Promise<void>;
  /** After `kill`, starts an empty server on the same port. */
  restart(): Promise<void>;
  freeze(): void;
  thaw(): void;
}

export function isRedisInstalled(): boolean {
  return spawnSync(redisCommand, ['--version']).status === 0;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/**
 * Starts a server on a free loopback port. It writes no file unless `settings` ask for one, and ends
 * when this process exits. A configuration file, if any, is the first of the settings.
 */
export async function startRedisServer(settings: string[] = []): Promise<RedisServer> {
  const port = await freePort();
  const args = [...settings, '--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  if (!settings.includes('--dir')) args.push('--dir', tmpdir());
  let child: ChildProcess;
  const killNow = (): boolean => child.kill('SIGKILL');

  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      child = spawn(redisCommand, args, { stdio: ['ignore', 'pipe', 'inherit'] });
      process.once('exit', killNow);
      child.stdout?.on('data', (log) => /ready to accept|sentinel id is/i.test(log) && resolve());
      child.once('error', reject).once('exit', () => {
        process.off('exit', killNow);
        reject(new Error(`${redisCommand} exited while starting.`));
      });
    });
  await start();

  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    async kill() {
      if (killNow()) await once(child, 'exit');
    },
    restart: start,
    freeze: () => void child.kill('SIGSTOP'),
    thaw: () => void child.kill('SIGCONT'),
  };
}
