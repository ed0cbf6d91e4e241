// The `query_result` tool, on the calling thread: it hands the work to `query/job.ts` and words the reply.
import { Entry, readFromEntry, type StoredEntry } from '@x/budget-core';
import { type Document, readableText } from '../document/document';
import { documentOf } from '../document/plan';
import { load } from '../document/readable';
import { isScalar } from '../document/select';
import { prepareFirstReply } from '../first-view';
import { MIN_NARROWED_BYTES } from '../limits';
import type { Step } from '../path';
import type { QueryOutcome } from '../query/job';
import type { QueryOutput } from '../query/output';
import type { Custody } from '../receipt';
import { Overrun, Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import { type Requester, runOffThread } from '../runtime/run';
import { runParsing } from '../runtime/run-parsing';
import { notes, refusals } from '../wording';
import { readPage } from './expand';

export interface QueryRequest {
  program: string;
  /** The path from the stored result to `input`. */
  steps: readonly Step[];
  input: Document;
  other: Document | undefined;
  requester: Requester;
  writerWith(notes: Array<string | undefined>, maxBytes?: number): ReplyWriter;
  keep(output: Entry, hash: string): Promise<Custody>;
}

/** A model will not page through longer output, so it is shown only the first `GLIMPSE_BYTES`. */
const MAX_PAGES_TO_READ = 16;
const GLIMPSE_BYTES = 1500;

/** Answers `query_result`. The reply's ref stands for the output, however small that is. */
export async function queryResult(request: QueryRequest): Promise<string> {
  const input = request.input.value ?? readableText(request.input);
  const outcome = await run(request, input);
  if ('failure' in outcome) {
    const isValue = await readFromEntry(input, isScalar(input.layout));
    const kind = refusals.jqInputs[isValue ? 'value' : input.layout.unit];
    const more = [...outcome.notes, request.input.note].filter(Boolean);
    throw new Refusal([refusals.jqFailed(outcome.failure, kind), ...more].join(' '));
  }
  const { output } = outcome;
  const entry = new Entry('query', output.stored.bytes, output.stored.layout);
  const custody = await request.keep(entry, output.hash);
  const page = request.writerWith(outcome.notes);
  if (output.shown) {
    const { unit, total, body } = output.shown;
    const note = custody.ref === null ? notes.notKept(custody.reason, true) : undefined;
    const receipt = { ref: custody.ref, unit, offset: 0, shown: total, total, note };
    if (page.fits({ receipt, body })) return page.write({ receipt, body });
  }

  const isHuge = output.byteLength > page.maxBytes * MAX_PAGES_TO_READ;
  const writer = isHuge ? request.writerWith(outcome.notes, GLIMPSE_BYTES) : page;
  return writer.write(await firstPage(entry, output.lines, custody, writer, request.requester));
}

async function run(request: QueryRequest, input: StoredEntry): Promise<QueryOutcome> {
  const { program, steps, requester } = request;
  const other = request.other && (request.other.value ?? readableText(request.other));
  const { wholeGuard: guard, maxBytes } = request.writerWith([]);
  try {
    const job = { program, input, other, guard, maxShownBytes: maxBytes * 2 };
    return await runOffThread('query', job, requester);
  } catch (error) {
    if (!(error instanceof Overrun) || input.byteLength < MIN_NARROWED_BYTES) throw error;
    const advice = await runOffThread('narrow', { input, steps, program }, requester);
    throw new Refusal(`${error.message} ${advice}`.trim());
  }
}

/** The beginning of long output or, if the rest cannot be read later, a view of all of it. */
async function firstPage(
  output: Entry,
  lines: QueryOutput['lines'],
  custody: Custody,
  writer: ReplyWriter,
  requester: Requester,
): Promise<Reply> {
  const unitsOfValue = async (): Promise<StoredEntry> => {
    const plan = await runParsing('understand', { part: output, reading: 'value' }, requester);
    return (await documentOf(plan, output.kind, async () => output)).units;
  };
  const units = lines ? new Entry(output.kind, output.bytes, lines) : await unitsOfValue();
  const { ref } = custody;
  if (ref !== null) {
    return readFromEntry(units, readPage(units, { ref, lines: lines && true }, writer));
  }
  return prepareFirstReply(await load(units), custody, {
    maxBytes: writer.maxBytes,
    measureReply: (reply) => writer.sizeOf(reply),
    signal: requester.signal,
    store: { scopeName: requester.scope },
  });
}
