// The entry point of the worker threads that `threads.ts` starts. It is built into one string.
import { parentPort } from 'node:worker_threads';
import { deadlineSeconds } from '../limits';
import { runQuery } from '../query/job';
import { adviseNarrowing } from '../query/narrow';
import { Refusal } from '../refusal';
import * as commonJobs from './jobs';
import {
  freeInput,
  type JobReply,
  type JobRequest,
  transferablesOf,
  unpackRequest,
} from './messages';

export type Jobs = typeof commonJobs & { query: typeof runQuery; narrow: typeof adviseNarrowing };

const jobs: Jobs = { ...commonJobs, query: runQuery, narrow: adviseNarrowing };

// jq's runtime reports an abort on the console, and stdout may be carrying MCP messages.
console.log = console.error = (): void => {};

parentPort?.on('message', async (request: JobRequest) => {
  const reply = await run(request);
  parentPort?.postMessage(reply, transferablesOf(reply));
  freeInput(request);
});

async function run(request: JobRequest): Promise<JobReply> {
  const input = unpackRequest(request);
  try {
    const job = (): unknown => jobs[request.name as keyof Jobs](input as never);
    return { result: await (process.versions.deno ? withTimeout(job, request) : job()) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
      return { isExhausted: true };
    }
    throw error;
  }
}

/**
 * Deno's `terminate` does not interrupt a regex, but a script's timeout does. It comes a second
 * after the deadline, so that the main thread has given its reply by then.
 */
function withTimeout(job: () => unknown, { entries }: JobRequest): unknown {
  const size = Object.values(entries).reduce((sum, { bytes }) => sum + bytes.byteLength, 0);
  const timeout = (deadlineSeconds(size) + 1) * 1000;
  Object.assign(globalThis, { job });
  return process.getBuiltinModule('node:vm').runInThisContext('job()', { timeout });
}
