import { randomUUID } from 'node:crypto';
import { startRedisServer } from '@x/testing/redis-server';
import { act } from './actions';
import { connect } from './connection';
import { beGreedy } from './greedy';
import type { MemorySample } from './memory';
import type { Options } from './options';
import { Outage } from './outage';
import { createRandom, type Random } from './random';
import { startReplica } from './replica';
import { USERS } from './settings';
import { supervise } from './supervise';
import { Tally } from './tally';
import type { World } from './user';

export interface Outcome {
  tally: Tally;
  samples: MemorySample[];
  seconds: number;
  hasGreedyUser: boolean;
}

/** One run, on a Redis and two replicas of its own. */
export async function run({ calls, seed }: Options, hasGreedyUser: boolean): Promise<Outcome> {
  const redis = await startRedisServer();
  const accounts = Array.from({ length: USERS }, (_, i) => createAccount(i));
  const greedy = createAccount(USERS);
  const usersByToken = Object.fromEntries(
    [...accounts, greedy].map(({ token, name }) => [token, name]),
  );
  const config = { redisUrl: redis.url, cursorKeys: [randomUUID()], usersByToken };
  const replicas = await Promise.all([startReplica(config), startReplica(config)]);

  const tally = new Tally();
  const world: World = { tally, freeze: new Outage(), users: [] };
  const outages = [world.freeze, ...replicas.map(({ outage }) => outage)];
  const onReply = (tool: string, sentAt: number): void => {
    const isCalm = !outages.some((outage) => outage.explains(sentAt));
    tally.latencies.push({ tool, ms: performance.now() - sentAt, isCalm });
  };
  const seeds = createRandom(seed);
  const nextRandom = (): Random => createRandom(seeds(2 ** 32));
  for (const account of accounts) {
    const random = nextRandom();
    const call = await connect({ ...account, replicas, random, tally, onReply });
    world.users.push({ name: account.name, call, random, writes: 0, held: [] });
  }

  const startedAt = performance.now();
  const over = new AbortController();
  let begun = 0;
  const work = async (): Promise<number> => {
    await Promise.all(
      world.users.map(async (user) => {
        while (begun < calls) {
          begun++;
          await act(user, world);
        }
      }),
    );
    over.abort();
    return (performance.now() - startedAt) / 1000;
  };
  const [samples, seconds] = await Promise.all([
    supervise(world, redis, replicas, () => begun / calls),
    work(),
    hasGreedyUser &&
      beGreedy({ ...greedy, replicas, random: nextRandom(), tally }, world.freeze, over.signal),
  ]);
  for (const child of [...replicas, redis]) await child.kill();
  return { tally, samples, seconds, hasGreedyUser };
}

function createAccount(index: number): { name: string; token: string; isModern: boolean } {
  return { name: `<user${index}>`, token: randomUUID(), isModern: index % 2 === 0 };
}
