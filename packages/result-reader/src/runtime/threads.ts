import type { Worker } from 'node:worker_threads';
import { DEADLINE_SECONDS, MAX_THREADS, MAX_WAITING_JOBS } from '../limits';
import { loadWorkerScript } from '../on-demand.cjs';
import { Refusal } from '../refusal';
import { notes, refusals } from '../wording';
import { workerClass } from './abilities';
import type { JobReply, Jobs } from './worker';

const MAX_HEAP_MIB = 768;

/** jq's memory only grows, so an idle thread is ended to give it back. */
const IDLE_MS = 30_000;

const REFUSALS = {
  interpret: { slow: notes.parseTooSlow, exhausted: notes.parseTooLarge },
  search: { slow: refusals.regexTooSlow, exhausted: refusals.regexTooLarge },
  query: { slow: refusals.jqTooSlow, exhausted: refusals.jqOutOfMemory },
} as const;

export interface JobOptions {
  seconds?: number;
  /** Ends the job, waiting or running, which then rejects with the signal's reason. */
  signal: AbortSignal | undefined;
}

const idle: Array<{ worker: Worker; timer: NodeJS.Timeout }> = [];
const waiting = new Set<() => void>();
let running = 0;

/**
 * Runs a job that could take any time or memory in a worker thread, within the deadline. Threads
 * start on first use, and never keep the process alive.
 */
export function runOffThread<Name extends keyof Jobs>(
  name: Name,
  input: Jobs[Name]['input'],
  { seconds = DEADLINE_SECONDS, signal }: JobOptions,
): Promise<Jobs[Name]['result']> {
  if (signal?.aborted) return Promise.reject(signal.reason);
  const busy = (): Refusal => new Refusal(refusals.busy, { isPassing: true });
  if (waiting.size >= MAX_WAITING_JOBS) return Promise.reject(busy());
  const { slow, exhausted } = REFUSALS[name];

  return new Promise((resolve, reject) => {
    let worker: Worker | undefined;
    let hasWaited = false;
    const finish = (isReusable: boolean): void => {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', onAbort);
      waiting.delete(start);
      if (worker) release(worker.off('message', onReply).off('error', onError), isReusable);
      if (running < MAX_THREADS) waiting.values().next().value?.();
    };
    const onReply = (reply: JobReply): void => {
      finish('result' in reply);
      if ('result' in reply) resolve(reply.result as Jobs[Name]['result']);
      else reject(new Refusal('refusal' in reply ? reply.refusal : exhausted));
    };
    const onError = (error: NodeJS.ErrnoException): void => {
      finish(false);
      reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Refusal(exhausted) : error);
    };
    const onAbort = (): void => {
      finish(false);
      reject(signal?.reason);
    };
    const start = (): void => {
      hasWaited = waiting.delete(start);
      try {
        post();
      } catch (error) {
        onError(error as Error);
      }
    };
    const post = (): void => {
      worker = acquire().on('message', onReply).on('error', onError);
      // Posting a view would copy the whole buffer behind it.
      const copies = Object.entries(input).flatMap(([field, value]) =>
        Buffer.isBuffer(value) ? [[field, new Uint8Array(value).buffer] as const] : [],
      );
      const sent = { ...input, ...Object.fromEntries(copies) };
      worker.postMessage(
        { name, input: sent },
        copies.map(([, buffer]) => buffer),
      );
    };
    const deadline = setTimeout(() => {
      finish(false);
      // A job that spent part of its time waiting has not been shown to be slow.
      reject(worker && !hasWaited ? new Refusal(slow) : busy());
    }, seconds * 1000);

    signal?.addEventListener('abort', onAbort);
    if (running < MAX_THREADS) start();
    else waiting.add(start);
  });
}

function acquire(): Worker {
  const spare = idle.pop();
  clearTimeout(spare?.timer);
  const worker = spare?.worker ?? startThread();
  running++;
  return worker;
}

function startThread(): Worker {
  const Thread = workerClass();
  if (!Thread) throw new Error('This runtime has no worker threads.');
  const { script, wasm } = loadWorkerScript();
  return new Thread(script, {
    eval: true,
    workerData: { wasm },
    env: {},
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MIB },
    // A thread can fail while it is being ended, when no job listens any more.
  }).on('error', () => {});
}

function release(worker: Worker, isReusable: boolean): void {
  running--;
  worker.unref();
  if (isReusable) {
    const timer = setTimeout(() => void idle.shift()?.worker.terminate(), IDLE_MS).unref();
    idle.push({ worker, timer });
  } else void worker.terminate();
}
