// The user who takes all that it can. It never pauses, and its own latency is not measured.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, type ConnectionOptions, connect, openClient, splitReply } from './connection';
import { makeHuge } from './data';
import type { Outage } from './outage';
import type { Replica } from './replica';
import { RUN_TIMEOUT_MS } from './settings';

interface Greedy extends ConnectionOptions {
  call: Call;
  freeze: Outage;
  /** Fires when the other users have finished. */
  over: AbortSignal;
}

/** Each replica has one query of each kind under way, which is more than it has threads. */
const ENDINGS = ['cancelled', 'left by a disconnect', 'left to run'] as const;
type Ending = (typeof ENDINGS)[number];

const ENDLESS_PROGRAM = 'until(false; .)';
/** A query is given up after one to ten of these. It is also the wait after meeting a fault. */
const STEP_MS = 100;

export async function beGreedy(
  options: ConnectionOptions,
  freeze: Outage,
  over: AbortSignal,
): Promise<void> {
  // Its work gives way to everybody else's, so it may wait for any length of time.
  const call = await connect({ ...options, timeoutMs: RUN_TIMEOUT_MS });
  const greedy: Greedy = { ...options, call, freeze, over };
  await Promise.all([
    repeat(greedy, () => storeHuge(greedy)),
    ...options.replicas.flatMap((replica) =>
      ENDINGS.map((ending) => repeat(greedy, () => queryEndlessly(greedy, replica, ending))),
    ),
  ]);
}

async function repeat(greedy: Greedy, step: () => Promise<void>): Promise<void> {
  const { tally, freeze, replicas, over } = greedy;
  const outages = [freeze, ...replicas.map(({ outage }) => outage)];
  while (!over.aborted) {
    const sentAt = performance.now();
    await step().catch((error) => {
      const isExplained = outages.some((outage) => outage.explains(sentAt));
      tally.check(isExplained, 'failures outside a fault', `the greedy user: ${error}`);
      return sleep(STEP_MS);
    });
  }
}

async function storeHuge({ call, name, tally }: Greedy): Promise<void> {
  const reply = await call('huge', { seed: 0 });
  const { ref, total } = splitReply(reply).receipt;
  if (!ref) throw new Error(reply.text);
  tally.check(total === makeHuge(name).rowCount, 'wrong replies', reply.text);
  tally.add('results of 50 MB kept');
}

async function queryEndlessly(greedy: Greedy, replica: Replica, ending: Ending): Promise<void> {
  const { call, random, token, tally, over } = greedy;
  const stored = await call('json', { seed: 0 });
  const { ref } = splitReply(stored).receipt;
  if (!ref) throw new Error(stored.text);

  // The two protocol revisions cancel in different ways.
  const client = await openClient(replica.url, { token, isModern: random(2) === 0 });
  const cancel = new AbortController();
  const timeUp = AbortSignal.timeout(STEP_MS * (1 + random(10)));
  const stop = ending === 'left to run' ? over : timeUp;
  const request = { name: 'query_result', arguments: { ref, jq: ENDLESS_PROGRAM } };
  const reply = client.callTool(request, { signal: cancel.signal });
  const ended = new AbortController();
  try {
    const stopped = stop.aborted || once(stop, 'abort', { signal: ended.signal });
    const isRunning = await Promise.race([reply.then(() => false), stopped]);
    if (ending === 'cancelled') {
      cancel.abort();
      // Closing at once would cut off the notification, and make a disconnect of it.
      await sleep(STEP_MS);
    }
    if (isRunning || ending === 'left to run') tally.add(`endless queries ${ending}`);
  } finally {
    ended.abort();
    await client.close();
  }
}
