// Calls of the service's own tools.
import { splitReply } from './connection';
import { type Format, makeRows, makeSecret, makeSmall } from './data';
import { MAX_ENTRIES } from './settings';
import { expectEqual, type User, type World } from './user';

const SEEDS = 2 ** 30;

export async function callSmall(user: User, world: World): Promise<void> {
  const seed = user.random(SEEDS);
  const reply = await user.call('small', { seed });
  expectEqual(world, reply, reply.text, makeSmall(user.name, seed));
}

export async function callSecret(user: User, world: World): Promise<void> {
  const seed = user.random(SEEDS);
  const reply = await user.call('secret', { seed });
  const { receipt, body } = splitReply(reply);
  const lines = makeSecret(user.name, seed).trimEnd().split('\n');
  world.tally.check(receipt.ref === null, 'secrets stored', reply.text);
  expectEqual(world, reply, [receipt.total, body.includes(`${lines[0]}\n`)], [lines.length, true]);
}

export async function callLarge(user: User, world: World, format: Format): Promise<void> {
  const { tally, freeze } = world;
  const seed = user.random(SEEDS);
  const write = ++user.writes;
  const reply = await user.call(format, { seed });
  const { receipt, body } = splitReply(reply);
  const rows = makeRows(user.name, seed);
  expectEqual(world, reply, [receipt.total, body.includes(user.name)], [rows.length, true]);

  if (receipt.ref === null) {
    tally.check(freeze.explains(reply.sentAt), 'failures outside a fault', reply.text);
    expectEqual(world, reply, receipt.note?.includes('not kept'), true);
    tally.add('results not kept during the freeze');
    return;
  }
  if (freeze.isOver) tally.add('results stored after both faults');
  user.held.push({ ref: receipt.ref, format, seed, issuedBy: reply, write });
  if (user.held.length > MAX_ENTRIES + 1) user.held.shift();
}

/** The next page of the user's stream, or the first of a new one. */
export async function followCursor(user: User, world: World): Promise<void> {
  const { seed = user.random(SEEDS), offset = 0, cursor, issuedBy } = user.stream ?? {};
  user.stream = undefined;
  const reply = await user.call('stream', { seed, cursor });
  const { receipt, evidence } = JSON.parse(reply.text);
  const rows = makeRows(user.name, seed);
  const end = offset + Math.max(evidence.rows.length, 1);
  expectEqual(
    world,
    reply,
    [evidence.rows, 'cursor' in receipt],
    [rows.slice(offset, end), end < rows.length],
  );
  if (receipt.cursor) user.stream = { seed, offset: end, cursor: receipt.cursor, issuedBy: reply };
  if (issuedBy?.replica.outage.hasStruckSince(issuedBy.sentAt)) {
    world.tally.add('cursors followed after their replica was killed');
  }
}
