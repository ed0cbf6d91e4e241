// The entry point of the worker threads that `threads.ts` starts.
import { parentPort } from 'node:worker_threads';
import { type Query, type QueryOutcome, runJq } from './query/jq';
import { Refusal } from './refusal';
import { type Findings, findMatches, type Search } from './search/find';

export interface Jobs {
  search: { input: Search; result: Findings };
  query: { input: Query; result: QueryOutcome };
}

export type JobMessage = {
  [Name in keyof Jobs]: { name: Name; input: Jobs[Name]['input'] };
}[keyof Jobs];

/** After anything but a result, the thread is replaced: jq may have stopped halfway. */
export type JobReply = { result: unknown } | { refusal: string } | { isExhausted: true };

// jq's runtime reports an abort on the console, and stdout may belong to the protocol.
console.log = console.error = (): void => {};

parentPort?.on('message', async (job: JobMessage) => {
  parentPort?.postMessage(await run(job));
});

async function run({ name, input }: JobMessage): Promise<JobReply> {
  input.bytes = Buffer.from(input.bytes.buffer);
  try {
    return { result: name === 'search' ? findMatches(input) : await runJq(input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
      return { isExhausted: true };
    }
    throw error;
  }
}
