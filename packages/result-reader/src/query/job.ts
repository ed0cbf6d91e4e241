// One query from its input to its output. It runs in the worker thread only.
import { workerData } from 'node:worker_threads';
import type { Entry } from '@x/budget-core';
import { Refusal } from '../refusal';
import { notes, refusals } from '../wording';
import { noteComparisons } from './comparisons';
import { evaluate } from './evaluate';
import { asJson } from './input';
import { jqSupplier } from './jq/jq';
import { type OutputOptions, prepareOutput, type QueryOutput } from './output';
import { noteUnknownFields } from './unknown-fields';

export interface QueryJob extends OutputOptions {
  /** JSON, or text that stands for the array of its lines. */
  input: Entry;
  /** The value of `$other`. */
  other?: Entry | undefined;
}

/** The outputs, or else what jq said was wrong. */
export type QueryOutcome = ({ output: QueryOutput } | { failure: string }) & { notes: string[] };

const TOO_DEEP = 'jq: parse error: Exceeds depth limit';

const getJq = jqSupplier(() => Buffer.from(workerData.wasm, 'base64'));

export async function runQuery(job: QueryJob): Promise<QueryOutcome> {
  const { program } = job;
  const input = asJson(job.input);
  const other = job.other && asJson(job.other);
  const { exitCode, output, errors } = await evaluate({ program, input, other }, getJq);
  if (exitCode !== 0 && errors.startsWith(TOO_DEEP)) throw new Refusal(refusals.jqTooDeep);
  const inputs = other ? [input.bytes, other.bytes] : [input.bytes];
  const unknown = noteUnknownFields(program, inputs);
  if (exitCode !== 0) return { failure: errors || refusals.jqExited(exitCode), notes: unknown };
  const none = output.length === 0 ? [notes.noOutput] : [];
  const compared = noteComparisons(program, inputs, output);
  return { output: prepareOutput(output, job), notes: [...unknown, ...compared, ...none] };
}
