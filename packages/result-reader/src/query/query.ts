// The `query_result` tool, on the calling thread: it hands the work to `job.ts` and words the reply.
import { Entry, hasCode, readFromEntry, type SavedEntry, type StoredEntry } from '@x/budget-core';
import type { Document } from '../document/document';
import { runParsing } from '../document/parsing';
import type { Step } from '../document/path';
import { documentOf } from '../document/plan';
import { load } from '../document/readable';
import { isScalar } from '../document/select';
import { readPage } from '../expand';
import { DEFAULT_PREVIEW_BYTES, MIN_NARROWED_BYTES } from '../limits';
import { Overrun, Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import { runOffThread, type Work } from '../runtime/run';
import { prepareFirstReply } from '../view/first-view';
import { notes, refusals } from '../wording';
import type { QueryOutcome } from './job';
import type { Output } from './output';

export interface QueryRequest {
  ref: string;
  program: string;
  /** The way to `input`. */
  steps: readonly Step[];
  input: Document;
  other: Document | undefined;
  work: Work;
  writerWith(notes: Array<string | undefined>, maxBytes?: number): ReplyWriter;
  save(output: Entry): Promise<SavedEntry>;
}

/** Longer output is narrowed or handed on, not read through, so a glimpse of it is enough. */
const MAX_PAGES_TO_READ = 16;

/** Answers `query_result`. Output that is larger than a page is saved under a ref of its own. */
export async function queryResult(request: QueryRequest): Promise<string> {
  const input = request.input.value ?? request.input.source;
  const outcome = await run(request, input);
  if ('failure' in outcome) {
    const isValue = await readFromEntry(input, isScalar(input.layout));
    const kind = refusals.jqInputs[isValue ? 'value' : input.layout.unit];
    const more = [...outcome.notes, request.input.note].filter(Boolean);
    throw new Refusal([refusals.jqFailed(outcome.failure, kind), ...more].join(' '));
  }
  const { output } = outcome;
  const replyOf = ({ unit, total, body }: NonNullable<Output['shown']>): Reply => ({
    receipt: { ref: request.ref, unit, offset: 0, shown: total, total },
    body,
  });
  const page = request.writerWith([...outcome.notes, output ? '' : notes.noOutput]);
  if (!output) return page.write(replyOf({ unit: 'items', total: 0, body: '' }));
  const whole = output.shown && replyOf(output.shown);
  if (whole && page.fits(whole)) return page.write(whole);

  const isHuge = output.byteLength > page.maxBytes * MAX_PAGES_TO_READ;
  const writer = isHuge ? request.writerWith(outcome.notes, DEFAULT_PREVIEW_BYTES) : page;
  return writer.write(await keep(output, request, writer));
}

async function run(request: QueryRequest, input: StoredEntry): Promise<QueryOutcome> {
  const { program, steps, work } = request;
  const other = request.other?.value ?? request.other?.source;
  const { wholeGuard: guard, maxBytes } = request.writerWith([]);
  try {
    const job = { program, input, other, guard, maxShownBytes: maxBytes * 2 };
    return await runOffThread('query', job, work);
  } catch (error) {
    if (!(error instanceof Overrun) || input.byteLength < MIN_NARROWED_BYTES) throw error;
    const advice = await runOffThread('narrow', { input, steps, program }, work);
    throw new Refusal(`${error.message} ${advice}`.trim());
  }
}

async function keep(
  { stored, lines }: Output,
  { save, work }: QueryRequest,
  writer: ReplyWriter,
): Promise<Reply> {
  const output = new Entry('query', stored.bytes, stored.layout);
  const unitsOfValue = async (): Promise<StoredEntry> => {
    const plan = await runParsing('understand', { part: output, reading: 'value' }, work);
    return (await documentOf(plan, output.kind, async () => output)).units;
  };
  const units = lines ? new Entry(output.kind, output.bytes, lines) : await unitsOfValue();
  try {
    const { ref } = await save(output);
    return await readFromEntry(units, readPage(units, { ref, lines: lines && true }, writer));
  } catch (error) {
    const isTooLarge = hasCode(error, 'RESULT_TOO_LARGE');
    if (!isTooLarge && !hasCode(error, 'STORE_UNAVAILABLE')) throw error;
    const custody = { ref: null, reason: isTooLarge ? 'too_large' : 'unavailable' } as const;
    const measureReply = (reply: Reply): number => writer.sizeOf(reply);
    const { signal, scope } = work;
    return prepareFirstReply(await load(units), custody, {
      maxBytes: writer.maxBytes,
      measureReply,
      signal,
      store: { scopeName: scope },
    });
  }
}
