import type { Backend } from '@x/budget-core';
import { PIECE_BYTES, writeBody } from './body';
import type { Request } from './deadline';
import { scopeKeys } from './keys';
import { createScopeQueue } from './scope-queue';
import { COMMIT_SCRIPT, DISCARD_SCRIPT, OLDEST_SCRIPT } from './scripts';

/** The number of records evicted, or the refs of the older records that the commit has to name. */
type CommitReply = number | string | Buffer[];

/** A commit is repeated only when other saves to its scope have got in first. */
const MAX_COMMITS = 100;

/**
 * A save writes the body, and then commits it with a script. So if a frozen Redis takes a body long
 * after its save has failed, that evicts nothing.
 */
export function createSave(request: Request, keyPrefix: string): Backend['save'] {
  const [largeSaves, repeatedCommits] = [createScopeQueue(), createScopeQueue()];

  const run = <Reply>(
    script: string,
    keys: [string, ...string[]],
    args: Array<string | Buffer> = [],
  ): Promise<Reply> =>
    request(['eval', script, String(keys.length), ...keys, ...args]) as Promise<Reply>;

  const save: Backend['save'] = async (scope, ref, { head, body }, quota, spared = []) => {
    const keys = scopeKeys(keyPrefix, scope);
    const numbers = [body.length, quota.ttlMs, quota.maxEntries, quota.maxBytes].map((number) =>
      String(Math.min(number, Number.MAX_SAFE_INTEGER)),
    );
    const commit = async (oldest: Buffer[], attempt = 1): Promise<number> => {
      if (attempt > MAX_COMMITS) throw new Error('Too many saves to one scope came at once.');
      const older = oldest.map(String);
      const reply = await run<CommitReply>(
        COMMIT_SCRIPT,
        [keys.order, ...[ref, ...older].flatMap((name) => [keys.head(name), keys.body(name)])],
        [ref, head, ...numbers, ...older, ...spared],
      );
      if (!Array.isArray(reply)) return Number(reply);
      // In a burst of saves, commits that were all repeated at once would keep outdating each other.
      const repeat = (): Promise<number> => commit(reply, attempt + 1);
      return attempt === 1 ? repeatedCommits(scope, repeat) : repeat();
    };

    const oldest = run<Buffer[]>(OLDEST_SCRIPT, [keys.order]);
    // A client holds what it has sent until Redis answers, so a silent Redis is sent no more bodies.
    if (request.hasOverdue()) await oldest;
    try {
      const [named] = await Promise.all([oldest, writeBody(request, keys.body(ref), body)]);
      return await commit(named);
    } catch (error) {
      // The caller does not wait for this. Should it fail too, the body expires.
      run(DISCARD_SCRIPT, [keys.head(ref), keys.body(ref)]).catch(() => {});
      throw error;
    }
  };

  // A body counts against no quota until it is whole, so a scope uploads one large body at a time.
  return (scope, ref, record, ...rest) => {
    const start = (): Promise<number> => save(scope, ref, record, ...rest);
    return record.body.length > PIECE_BYTES ? largeSaves(scope, start) : start();
  };
}
