// The entry point of the worker threads that `threads.ts` starts. It is built into one string.
import { parentPort } from 'node:worker_threads';
import { runQuery } from '../query/job';
import { adviseNarrowing } from '../query/narrow';
import { Refusal } from '../refusal';
import { JOBS, type Jobs } from './jobs';
import {
  freeInput,
  type JobReply,
  type JobRequest,
  transferablesOf,
  unpackRequest,
} from './messages';

const jobs: Jobs = { ...JOBS, query: runQuery, narrow: adviseNarrowing };

// jq's runtime reports an abort on the console, and stdout may belong to the protocol.
console.log = console.error = (): void => {};

parentPort?.on('message', async (request: JobRequest) => {
  const reply = await run(request);
  parentPort?.postMessage(reply, transferablesOf(reply));
  freeInput(request);
});

async function run(request: JobRequest): Promise<JobReply> {
  const input = unpackRequest(request, (question) => parentPort?.postMessage(question));
  try {
    return { result: await jobs[request.name as keyof Jobs](input as never) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
      return { isExhausted: true };
    }
    throw error;
  }
}
