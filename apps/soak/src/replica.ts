import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '@x/testing/redis-server';
import { Outage } from './outage';
import { CALL_TIMEOUT_MS } from './settings';

export interface ReplicaConfig {
  redisUrl: string;
  cursorKeys: string[];
  usersByToken: Record<string, string>;
}

export interface Replica {
  url: URL;
  outage: Outage;
  kill(): Promise<void>;
  restart(): Promise<void>;
  readRssBytes(): Promise<number>;
}

/** Starts a replica on a free loopback port. It exits by itself if this process does. */
export async function startReplica(config: ReplicaConfig): Promise<Replica> {
  const port = await freePort();
  let child: ChildProcess;
  const ask = async (message: object): Promise<unknown> => {
    child.send(message);
    return (await once(child, 'message', { signal: AbortSignal.timeout(CALL_TIMEOUT_MS) }))[0];
  };
  const start = async (): Promise<void> => {
    child = fork(new URL('./replica-main.js', import.meta.url));
    const died = once(child, 'exit').then(() => {
      throw new Error('A replica exited while starting.');
    });
    await Promise.race([ask({ ...config, port }), died]);
  };
  await start();

  return {
    url: new URL(`http://127.0.0.1:${port}/mcp`),
    outage: new Outage(),
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
    restart: start,
    readRssBytes: async () => Number(await ask({})),
  };
}
