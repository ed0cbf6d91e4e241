import { isRedisInstalled, redisCommand } from '@x/testing/redis-server';
import { type Options, readOptions } from './options';
import { reportRun, reportSlowdown } from './report';
import { type Outcome, run } from './run';
import { RUN_TIMEOUT_MS, USERS } from './settings';

// Every way out leads through `process.exit`, which takes Redis and the replicas along.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => fail('Stopped.'));
try {
  const hasPassed = await soak(readOptions());
  console.log(hasPassed ? 'The soak passed.' : 'The soak failed.');
  process.exit(hasPassed ? 0 : 1);
} catch (error) {
  fail((error as Error).message);
}

async function soak(options: Options): Promise<boolean> {
  if (!isRedisInstalled()) throw new Error(`The soak needs ${redisCommand} on the PATH.`);
  const timer = setTimeout(() => fail('The soak ran out of time.'), RUN_TIMEOUT_MS);
  const verdicts: boolean[] = [];
  const runAndReport = async (hasGreedyUser: boolean): Promise<Outcome> => {
    timer.refresh();
    const outcome = await run(options, hasGreedyUser);
    verdicts.push(reportRun(outcome));
    console.log();
    return outcome;
  };

  console.log(
    `${USERS} users make ${options.calls} calls to two replicas, with seed ${options.seed}.`,
  );
  const plain = await runAndReport(false);
  console.log('They do the same again, beside one greedy user.');
  const greedy = await runAndReport(true);
  return reportSlowdown(plain, greedy) && verdicts.every(Boolean);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
