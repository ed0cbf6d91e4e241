// Runs a program in the cheapest way that is certain to give what jq would on the whole input.
import type { Entry } from '@x/budget-core';
import { Byte, contentStart } from '@x/budget-core/internal';
import { linesAsArray } from '../formats/stored';
import { followStages, Part } from './data/parts';
import { mended } from './data/values';
import { footprintOf, requireRoom } from './jq/footprint';
import type { Jq, Run } from './jq/jq';
import { type Filter, stagesOf } from './program/filter';
import { parseProgram } from './program/parse';
import { Feed } from './rewrite/feed';
import { Rewriter } from './rewrite/rewrite';

export interface Evaluation {
  program: string;
  /** One JSON value, as `other` is too. */
  input: Entry;
  other: Entry | undefined;
}

export interface Sizes {
  /** A smaller input goes to jq whole, which parses it as quickly as it compiles a rewritten program. */
  maxPlainBytes: number;
  /** How much JSON jq is served at a time. In its memory, that can take 130 times as much. */
  batchBytes: number;
}

const SIZES: Sizes = { maxPlainBytes: 128 * 1024, batchBytes: 256 * 1024 };

/** jq gets its arguments on a small stack. This is the longest program a model may send, in UTF-8. */
const MAX_PROGRAM_BYTES = 30_000;
/** One of jq's exit codes. */
const COMPILE_FAILED = 3;

export async function evaluate(
  { program, input, other }: Evaluation,
  getJq: () => Promise<Jq>,
  { maxPlainBytes, batchBytes }: Sizes = SIZES,
): Promise<Run> {
  const isLarge = input.byteLength + (other?.byteLength ?? 0) > maxPlainBytes;
  const filter = isLarge ? parseProgram(program) : undefined;
  const root = new Part(input);
  const answer = filter && answerFromIndex(filter, root);
  if (answer) return { exitCode: 0, output: asOutput(answer), errors: '' };

  const jq = await getJq();
  const plain = other ? `. as $other | input | ${program}` : program;
  if (filter) {
    const compiled = jq.run(plain);
    if (compiled.exitCode !== 0) return compiled;
    const feed = new Feed(batchBytes);
    const rewritten = new Rewriter(feed, jq).rewrite(filter, root, other && new Part(other));
    if (Buffer.byteLength(rewritten.program) <= MAX_PROGRAM_BYTES) {
      const serve = (request: string): Buffer => feed.serve(request);
      const run = jq.run(rewritten.program, { flags: ['-n'], serve });
      if (run.exitCode === 0 && rewritten.givesItems) {
        run.output = asOutput(linesAsArray(run.output.subarray(0, -1)));
      }
      // jq folds constants as it compiles, so it may reject the rewritten program but not the original.
      if (run.exitCode !== COMPILE_FAILED) return run;
    }
  }
  const json = other ? Buffer.concat([textOf(other), NEWLINE, textOf(input)]) : textOf(input);
  requireRoom(footprintOf(json));
  return jq.run(plain, { input: mended(json) });
}

const NEWLINE = Buffer.of(Byte.Newline);

function asOutput(json: Buffer): Buffer {
  return Buffer.concat([json, NEWLINE]);
}

function textOf({ bytes }: Entry): Buffer {
  return bytes.subarray(contentStart(bytes));
}

/** The output of a path that ends in `length` or `keys`, for which jq need not be started. */
function answerFromIndex(filter: Filter, root: Part): Buffer | undefined {
  const { part, rest } = followStages(root, stagesOf(filter));
  if (rest.length === 0) return part.isPrinted ? part.json : undefined;
  const isCount = rest.length === 1 && rest[0]?.name === 'length/0';
  return isCount && (part.isArray || part.isObject) ? Buffer.from(`${part.length}`) : undefined;
}
