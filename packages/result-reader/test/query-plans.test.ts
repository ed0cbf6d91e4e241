import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { evaluate } from '../src/query/evaluate';
import { Jq } from '../src/query/jq';
import { entryOf } from './fixtures';
import { others, queries } from './programs';

const jq = await Jq.start(readFileSync(createRequire(import.meta.url).resolve('jq-wasm/jq.wasm')));

async function outcomeOf({ input, program, other }, maxPlainBytes, batchBytes = 1) {
  const evaluation = { program, input: entryOf(input), other: other && entryOf(other) };
  const run = await evaluate(evaluation, async () => jq, { maxPlainBytes, batchBytes });
  return run.exitCode === 0 ? { output: run.output.toString() } : { errors: run.errors };
}

it('gives the outputs and the errors that jq gives on the whole input', async () => {
  const stats = {ok:0, compile:0, err:0};
  await fc.assert(
    fc.asyncProperty(queries, others, fc.constantFrom(1, 80, 9999), async (query, other, batch) => {
      const plain = await outcomeOf({ ...query, other }, Infinity);
      stats[plain.output !== undefined ? 'ok' : /compile error/.test(plain.errors) ? 'compile' : 'err']++;
      expect(await outcomeOf({ ...query, other }, 0, batch)).toEqual(plain);
    }),
    { numRuns: +process.env.RUNS, seed: +process.env.SD, endOnFailure: true },
  );
  console.log(stats)
}, 600000);
