// Shares the worker threads between scopes, so that one user's jobs cannot keep another's waiting.

import { coreCount } from '../abilities';
import { MAX_THREADS, MAX_WAITING_JOBS } from '../limits';

interface Share {
  running: number;
  /** The functions that start the waiting jobs, oldest first. */
  waiting: Set<() => void>;
}

/** The scopes that have work. The one that was served longest ago comes first. */
const shares = new Map<string, Share>();
let freeCount = MAX_THREADS;

/** The scope that was given a thread last and when, and when any other scope last was. */
const latest = { scope: '', at: -Infinity, otherAt: -Infinity };
/** A scope that was given a thread this recently is likely to want another soon. */
const RECENT_MS = 10_000;

export function hasLongQueue(scope: string): boolean {
  return (shares.get(scope)?.waiting.size ?? 0) >= MAX_WAITING_JOBS;
}

/**
 * Calls `start` once the scope may have a thread. Returns the function that gives the thread back,
 * or else leaves the queue.
 */
export function takeTurn(scope: string, start: () => void): () => void {
  const share = shares.get(scope) ?? { running: 0, waiting: new Set() };
  if (!shares.has(scope)) shares.set(scope, share);
  share.waiting.add(start);
  serve();
  return () => {
    if (!share.waiting.delete(start)) {
      share.running--;
      freeCount++;
    }
    if (share.running + share.waiting.size === 0) shares.delete(scope);
    serve();
  };
}

function serve(): void {
  for (const [scope, share] of shares) {
    if (freeCount === 0) return;
    const [start] = share.waiting;
    if (!start || !mayHaveAnother(scope, share)) continue;
    share.waiting.delete(start);
    share.running++;
    freeCount--;
    shares.delete(scope);
    shares.set(scope, share);
    if (scope !== latest.scope) latest.otherAt = latest.at;
    Object.assign(latest, { scope, at: performance.now() });
    start();
  }
}

/**
 * One scope gets at most half of the threads. While other scopes are active, it also gets at most half
 * of the cores. It can always have one thread.
 */
function mayHaveAnother(scope: string, { running }: Share): boolean {
  if (running === 0) return true;
  if (running >= freeCount) return false;
  const otherAt = scope === latest.scope ? latest.otherAt : latest.at;
  return performance.now() - otherAt > RECENT_MS || running + 1 <= coreCount() / 2;
}
