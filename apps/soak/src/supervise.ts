// What goes on beside the calls: the two faults, and the samples of memory.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RedisServer } from '@x/testing/redis-server';
import type { MemorySample } from './memory';
import { connectProbe } from './redis-probe';
import type { Replica } from './replica';
import { DOWNTIME_MS, FREEZE_MS } from './settings';
import type { World } from './user';

// Both come early, which leaves the second half of the run to judge memory by.
const KILL_AT = 0.1;
const FREEZE_AT = 0.35;
const SAMPLE_EVERY_MS = 250;

export async function supervise(
  { tally, freeze }: World,
  redis: RedisServer,
  [first, second]: [Replica, Replica],
  getProgress: () => number,
): Promise<MemorySample[]> {
  const probe = await connectProbe(redis.url);
  const samples: MemorySample[] = [];
  const sampleUntil = async (progress: number): Promise<void> => {
    while (getProgress() < progress) {
      const bytes = {
        'killed replica (RSS)': await first.readRssBytes(),
        'other replica (RSS)': await second.readRssBytes(),
        'Redis (used_memory)': await probe.readUsedBytes(),
      };
      samples.push({ progress: getProgress(), bytes });
      await sleep(SAMPLE_EVERY_MS);
    }
    tally.check((await probe.countSecrets()) === 0, 'secrets stored', 'found in Redis');
  };

  await sampleUntil(KILL_AT);
  console.log('Killing a replica.');
  await first.outage.during(async () => {
    await first.kill();
    await sleep(DOWNTIME_MS);
    await first.restart();
  });

  await sampleUntil(FREEZE_AT);
  console.log(`Freezing Redis for ${FREEZE_MS / 1000} s.`);
  await freeze.during(async () => {
    redis.freeze();
    await sleep(FREEZE_MS);
    redis.thaw();
  });

  await sampleUntil(1);
  probe.close();
  return samples;
}
