import { isDeepStrictEqual } from 'node:util';
import type { Call, Reply } from './connection';
import type { Format } from './data';
import type { Outage } from './outage';
import type { Random } from './random';
import { MAX_ENTRIES } from './settings';
import type { Tally } from './tally';

/** A result that was stored, with what it takes to compute it again. */
export interface Held {
  ref: string;
  format: Format;
  seed: number;
  issuedBy: Reply;
  /** The user's count of `writes` when it was stored. */
  write: number;
}

/** What the users of one run have in common. */
export interface World {
  tally: Tally;
  freeze: Outage;
  users: User[];
}

export interface User {
  name: string;
  call: Call;
  random: Random;
  /** Calls that may have stored a result. */
  writes: number;
  /** The newest results, oldest first: a quota's worth, and one that must have been evicted. */
  held: Held[];
  stream?: { seed: number; offset: number; cursor: string; issuedBy: Reply } | undefined;
}

/** Half of the quota is left as a margin, for writes that were repeated or landed late. */
export function liveResults({ held, writes }: User): Held[] {
  return held.filter(({ write }) => writes - write < MAX_ENTRIES / 2);
}

export function expectEqual(world: World, reply: Reply, actual: unknown, expected: unknown): void {
  world.tally.check(isDeepStrictEqual(actual, expected), 'wrong replies', reply.text);
}

export function saysUnknown({ isError, text }: Reply): boolean {
  return isError && text.startsWith('No result has this ref');
}

/** Whether a read was refused for want of Redis, which only the freeze excuses. */
export function noteRefusal({ tally, freeze }: World, reply: Reply): boolean {
  if (!reply.isError || !reply.text.includes('store is unavailable')) return false;
  tally.check(freeze.explains(reply.sentAt), 'failures outside a fault', reply.text);
  tally.add('reads refused during the freeze');
  return true;
}
