// The entry point of the worker threads that `threads.ts` starts. It is built into one string.
import { parentPort } from 'node:worker_threads';
import { type Interpretation, interpret } from '../formats/interpret';
import { type Query, type QueryOutcome, runJq } from '../query/jq';
import { Refusal } from '../refusal';
import { type Findings, findMatches, type Search } from '../search/find';

export interface Jobs {
  interpret: { input: { bytes: Buffer }; result: Interpretation };
  search: { input: Search; result: Findings };
  query: { input: Query; result: QueryOutcome };
}

/** After anything but a result, the thread is replaced: jq may have stopped halfway. */
export type JobReply = { result: unknown } | { refusal: string } | { isExhausted: true };

const JOBS: {
  [Name in keyof Jobs]: (
    input: Jobs[Name]['input'],
  ) => Jobs[Name]['result'] | Promise<Jobs[Name]['result']>;
} = { interpret: ({ bytes }) => interpret(bytes), search: findMatches, query: runJq };

// jq's runtime reports an abort on the console, and stdout may belong to the protocol.
console.log = console.error = (): void => {};

parentPort?.on('message', async ({ name, input }: { name: keyof Jobs; input: object }) => {
  const reply = await run(name, input);
  const made = 'result' in reply ? (reply.result as Interpretation).value?.bytes : undefined;
  // A small buffer may be a piece of Node's shared pool, which cannot be handed over.
  const isOwn = made && made.buffer.byteLength > Buffer.poolSize;
  parentPort?.postMessage(reply, isOwn ? [made.buffer as ArrayBuffer] : []);
});

async function run(name: keyof Jobs, sent: object): Promise<JobReply> {
  const fields = Object.entries(sent).map(([field, value]) => [
    field,
    value instanceof ArrayBuffer ? Buffer.from(value) : value,
  ]);
  try {
    return { result: await JOBS[name](Object.fromEntries(fields) as never) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
      return { isExhausted: true };
    }
    throw error;
  }
}
