import { MAX_THREADS, MAX_WAITING_JOBS } from '../limits';

interface Share {
  running: number;
  /** In the order of their coming. */
  waiting: Set<() => void>;
}

/** The scopes that have work. The one that was served longest ago comes first. */
const shares = new Map<string, Share>();
let freeCount = MAX_THREADS;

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

/** A scope gets a thread only while it holds fewer than are free, so it never holds over half. */
function serve(): void {
  for (const [scope, share] of shares) {
    if (freeCount === 0) return;
    const [start] = share.waiting;
    if (!start || share.running >= freeCount) continue;
    share.waiting.delete(start);
    share.running++;
    freeCount--;
    shares.delete(scope);
    shares.set(scope, share);
    start();
  }
}
