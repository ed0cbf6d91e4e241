// What this JavaScript runtime allows.
import type { Worker } from 'node:worker_threads';

/** The class of a thread, where one can be started. */
export function workerClass(): typeof Worker | undefined {
  // workerd has the class, but its constructor only throws.
  if (globalThis.navigator?.userAgent === 'Cloudflare-Workers') return undefined;
  if (globalThis.process?.permission?.has('worker') === false) return undefined;
  // An `import` would fail where the module is missing, and bundlers would try to follow the thread.
  return globalThis.process?.getBuiltinModule?.('node:worker_threads')?.Worker;
}

export function hasThreads(): boolean {
  return workerClass() !== undefined;
}

/** Call this only where there are threads. */
export function coreCount(): number {
  return process.getBuiltinModule('node:os').availableParallelism();
}

/**
 * Whether `terminate` interrupts a thread that is inside WebAssembly. Bun's does not
 * (oven-sh/bun#36356), and Deno's interrupts nothing. Call this only where there are threads.
 */
export function canStopWasm(): boolean {
  return !process.versions.bun && !process.versions.deno;
}

/** jq is wasm, and only a thread can be stopped at a deadline. */
export function canQuery(): boolean {
  return typeof WebAssembly === 'object' && hasThreads();
}
