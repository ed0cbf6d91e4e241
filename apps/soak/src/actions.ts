// The mix of calls. Each action is one call, and checks its reply.
import { NEEDLE } from './data';
import { pick } from './random';
import { expand, expandRaw, query, type Reader, read, search } from './read-actions';
import { MAX_ENTRIES } from './settings';
import type { Violation } from './tally';
import { callLarge, callSecret, callSmall, followCursor } from './tool-actions';
import { liveResults, noteRefusal, saysUnknown, type User, type World } from './user';

/** Returns `undefined` if the user has nothing to do it with yet. */
type Action = (user: User, world: World) => Promise<void> | undefined;

const MIX: Array<[name: string, percent: number, action: Action]> = [
  ['small', 10, callSmall],
  ['large JSON', 10, (user, world) => callLarge(user, world, 'json')],
  ['large text', 10, (user, world) => callLarge(user, world, 'text')],
  ['secret', 5, callSecret],
  ['expand', 17, readOwn(expand)],
  ['raw page', 10, readOwn(expandRaw)],
  ['search', 10, readOwn(search)],
  ['query', 6, readOwn(query)],
  ['cursor page', 12, followCursor],
  ['foreign ref', 8, tryForeign],
  ['evicted ref', 2, tryEvicted],
];
const WHEEL = MIX.flatMap(([name, percent, action]) =>
  Array.from({ length: percent }, () => ({ name, action })),
);

/** Makes one call. */
export async function act(user: User, world: World): Promise<void> {
  const { tally } = world;
  for (;;) {
    const choice = pick(user.random, WHEEL);
    const running = choice?.action(user, world);
    if (!choice || !running) continue;
    tally.callsByAction.set(choice.name, (tally.callsByAction.get(choice.name) ?? 0) + 1);
    return running.catch((error) =>
      tally.check(false, 'failures outside a fault', `${choice.name}: ${error}`),
    );
  }
}

function readOwn(reader: Reader): Action {
  return (user, world) => {
    const held = pick(user.random, liveResults(user));
    return held && read(user, world, held, reader);
  };
}

function tryForeign(user: User, world: World): Promise<void> | undefined {
  const other = pick(user.random, world.users);
  const held = other !== user && other?.held.at(-1);
  return held ? expectUnknown(user, world, held.ref, 'foreign reads') : undefined;
}

function tryEvicted(user: User, world: World): Promise<void> | undefined {
  const held = user.held.at(-1 - MAX_ENTRIES);
  return held && expectUnknown(user, world, held.ref, 'evicted refs served');
}

async function expectUnknown(
  user: User,
  world: World,
  ref: string,
  violation: Violation,
): Promise<void> {
  const [tool, args] = pick<[string, object]>(user.random, [
    ['expand_result', {}],
    ['search_result', { pattern: NEEDLE }],
    ['query_result', { jq: 'length' }],
  ]) as [string, object];
  const reply = await user.call(tool, { ref, ...args });
  if (!noteRefusal(world, reply)) world.tally.check(saysUnknown(reply), violation, reply.text);
}
