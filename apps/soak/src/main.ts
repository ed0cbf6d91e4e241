import { randomUUID } from 'node:crypto';
import { isRedisInstalled, redisCommand, startRedisServer } from '@x/testing/redis-server';
import { act } from './actions';
import { connect } from './connection';
import { type Options, readOptions } from './options';
import { Outage } from './outage';
import { createRandom } from './random';
import { startReplica } from './replica';
import { report } from './report';
import { RUN_TIMEOUT_MS, USERS } from './settings';
import { supervise } from './supervise';
import { Tally } from './tally';
import type { World } from './user';

// Every way out leads through `process.exit`, which takes Redis and the replicas along.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => fail('Stopped.'));
setTimeout(() => fail('The soak ran out of time.'), RUN_TIMEOUT_MS);
try {
  process.exit((await soak(readOptions())) ? 0 : 1);
} catch (error) {
  fail((error as Error).message);
}

async function soak({ calls, seed }: Options): Promise<boolean> {
  if (!isRedisInstalled()) throw new Error(`The soak needs ${redisCommand} on the PATH.`);
  const redis = await startRedisServer();
  const usersByToken = Object.fromEntries(
    Array.from({ length: USERS }, (_, i) => [randomUUID(), `<user${i}>`]),
  );
  const config = { redisUrl: redis.url, cursorKeys: [randomUUID()], usersByToken };
  const replicas = await Promise.all([startReplica(config), startReplica(config)]);

  const tally = new Tally();
  const world: World = { tally, freeze: new Outage(), users: [] };
  const seeds = createRandom(seed);
  for (const [token, name] of Object.entries(usersByToken)) {
    const random = createRandom(seeds(2 ** 32));
    const isModern = world.users.length % 2 === 0;
    const call = await connect({ name, token, isModern, replicas, random, tally });
    world.users.push({ name, call, random, writes: 0, held: [] });
  }

  console.log(`${USERS} users make ${calls} calls to two replicas, with seed ${seed}.`);
  const startedAt = performance.now();
  let begun = 0;
  const [samples] = await Promise.all([
    supervise(world, redis, replicas, () => begun / calls),
    ...world.users.map(async (user) => {
      while (begun < calls) {
        begun++;
        await act(user, world);
      }
    }),
  ]);
  const seconds = (performance.now() - startedAt) / 1000;
  for (const child of [...replicas, redis]) await child.kill();
  return report(tally, samples, seconds);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
