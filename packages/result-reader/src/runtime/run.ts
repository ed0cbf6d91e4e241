import type { Worker } from 'node:worker_threads';
import type { EntryStore } from '@x/budget-core';
import { nextTurn } from '@x/budget-core/internal';
import { hasThreads } from '../abilities';
import { isReadable, load } from '../document/readable';
import {
  deadlineSeconds,
  MAX_INLINE_SCAN_BYTES,
  MAX_REUSE_BYTES,
  MAX_WAIT_SECONDS,
} from '../limits';
import { Overrun, Refusal } from '../refusal';
import { refusals } from '../wording';
import { onAbort } from './abort';
import * as jobs from './jobs';
import {
  type JobReply,
  type JobRequest,
  packRequest,
  type Unloaded,
  unpackResult,
} from './messages';
import { acquireThread, releaseThread } from './threads';
import { hasLongQueue, takeTurn } from './turns';
import type { Jobs } from './worker';

/** Who asked for a job. */
export interface Requester {
  scope: string;
  /** Ends the job, waiting or running, which then rejects with the signal's reason. */
  signal: AbortSignal | undefined;
  /** Waits for a thread however long that takes, as the view of a tool that has already run must. */
  isPatient?: boolean;
}

export function requesterOf(
  store: Pick<EntryStore, 'scopeName'> | undefined,
  signal: AbortSignal | undefined,
): Requester {
  return { scope: store?.scopeName ?? '', signal };
}

export type InputOf<Name extends keyof Jobs> = Unloaded<Parameters<Jobs[Name]>[0]>;
export type ResultOf<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** The size of the entries that a job reads. */
export function inputBytes(input: object): number {
  return Object.values(input).reduce<number>(
    (sum, value) => sum + (isReadable(value) ? value.byteLength : 0),
    0,
  );
}

/** Runs a job on this thread. */
export async function runInline<Name extends keyof typeof jobs>(
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name>> {
  const loaded: Record<string, unknown> = { ...input };
  for (const [field, value] of Object.entries(input)) {
    if (isReadable(value)) loaded[field] = await load(value);
  }
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every export is a job that is used.
  return jobs[name](loaded as never) as ResultOf<Name>;
}

/** Runs a job that takes one pass over its input: here if that is short, or if there are no threads. */
export function runScan<Name extends 'index' | 'findKey' | 'findMain' | 'sections'>(
  name: Name,
  input: InputOf<Name>,
  requester: Requester,
): Promise<ResultOf<Name>> {
  const isLong = inputBytes(input) > MAX_INLINE_SCAN_BYTES && hasThreads();
  return isLong ? runOffThread(name, input, requester) : runInline(name, input);
}

/**
 * Runs a job on a worker thread when its scope's turn comes, and copies its input only then. A job
 * that takes too much time or memory rejects with an {@link Overrun}.
 */
export async function runOffThread<Name extends keyof Jobs>(
  name: Name,
  input: InputOf<Name>,
  requester: Requester,
  seconds: number = deadlineSeconds(inputBytes(input)),
): Promise<ResultOf<Name>> {
  const { scope, signal, isPatient } = requester;
  signal?.throwIfAborted();
  if (!isPatient && hasLongQueue(scope)) throw new Refusal(refusals.busy);

  const stopper = new AbortController();
  const stopped = new Promise<never>((_, reject) =>
    stopper.signal.addEventListener('abort', () => reject(stopper.signal.reason)),
  );
  const within = <T>(
    limit: number | undefined,
    error: () => Error,
    step: Promise<T>,
  ): Promise<T> => {
    const timer = limit ? setTimeout(() => stopper.abort(error()), limit * 1000) : undefined;
    return Promise.race([stopped, step]).finally(() => clearTimeout(timer));
  };
  const unwatch = signal && onAbort(signal, () => stopper.abort(signal.reason));
  let leave = (): void => {};
  let worker: Worker | undefined;
  let isReusable = true;
  try {
    const turn = new Promise<void>((start) => {
      let hasWaited = false;
      // When many jobs are cancelled at once, the pause keeps each from starting a thread first.
      leave = takeTurn(scope, () => start(hasWaited ? nextTurn() : undefined));
      hasWaited = true;
    });
    await within(isPatient ? undefined : MAX_WAIT_SECONDS, () => new Refusal(refusals.busy), turn);
    // A new thread starts up while the input is fetched.
    worker = acquireThread();
    const onError = (error: NodeJS.ErrnoException): void => {
      isReusable = false;
      stopper.abort(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Overrun(name) : error);
    };
    worker.on('error', onError);
    try {
      const request = await Promise.race([stopped, packRequest(name, input, stopper.signal)]);
      isReusable = false;
      const slow = (): Error => new Overrun(name, seconds);
      const reply = await within(seconds, slow, send(worker, request));
      if ('refusal' in reply) throw new Refusal(reply.refusal);
      if ('isExhausted' in reply) throw new Overrun(name);
      isReusable = true;
      return unpackResult(reply.result) as ResultOf<Name>;
    } finally {
      worker.off('error', onError).removeAllListeners('message');
    }
  } finally {
    unwatch?.();
    if (worker) releaseThread(worker, isReusable && inputBytes(input) <= MAX_REUSE_BYTES);
    leave();
  }
}

function send(worker: Worker, request: JobRequest): Promise<JobReply> {
  return new Promise((resolve) => {
    worker.once('message', resolve);
    worker.postMessage(
      request,
      Object.values(request.entries).map(({ bytes }) => bytes),
    );
  });
}
