// Threads start on first use, end when idle, and never keep the process alive.
import type { Worker } from 'node:worker_threads';
import { canStopWasm, workerClass } from '../abilities';
import { MIB, THREAD_HEAP_BYTES } from '../limits';
import { loadWorkerScript } from '../on-demand.cjs';
import { makeStoppable } from './stoppable-wasm';

/** jq's memory only grows, so an idle thread is ended to give it back. */
const IDLE_MS = 30_000;

/**
 * For runtimes that cannot interrupt wasm, this runs before a thread's script. `makeStoppable` has jq
 * call `Date.now` regularly, and this makes that call throw once the main thread sets the flag.
 */
const STOP_AT_CLOCK = `{
  const { stopFlag } = process.getBuiltinModule('node:worker_threads').workerData;
  const { now } = Date;
  Date.now = () => {
    if (Atomics.load(stopFlag, 0)) throw new Error('This thread was ended.');
    return now();
  };
}`;

const stopFlags = new WeakMap<Worker, Int32Array>();
const idle: Array<{ worker: Worker; timer: NodeJS.Timeout }> = [];
let stoppableWasm: string | undefined;

export function acquireThread(): Worker {
  const spare = idle.pop();
  clearTimeout(spare?.timer);
  return spare?.worker ?? startThread();
}

export function releaseThread(worker: Worker, isReusable: boolean): void {
  worker.unref();
  if (isReusable) {
    const timer = setTimeout(() => void idle.shift()?.worker.terminate(), IDLE_MS).unref();
    idle.push({ worker, timer });
  } else {
    const stopFlag = stopFlags.get(worker);
    if (stopFlag) Atomics.store(stopFlag, 0, 1);
    void worker.terminate();
  }
}

function startThread(): Worker {
  const { script, wasm } = loadWorkerScript();
  if (canStopWasm()) return newThread(script, { wasm });

  const stopFlag = new Int32Array(new SharedArrayBuffer(4));
  stoppableWasm ??= makeStoppable(Buffer.from(wasm, 'base64')).toString('base64');
  const worker = newThread(STOP_AT_CLOCK + script, { wasm: stoppableWasm, stopFlag });
  stopFlags.set(worker, stopFlag);
  return worker;
}

function newThread(script: string, workerData: object): Worker {
  const Thread = workerClass();
  if (!Thread) throw new Error('This runtime has no worker threads.');
  return new Thread(script, {
    eval: true,
    workerData,
    env: {},
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_BYTES / MIB },
    // A thread can fail while it is being ended, when no job listens any more.
  }).on('error', () => {});
}
