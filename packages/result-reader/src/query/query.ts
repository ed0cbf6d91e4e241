import {
  decodeText,
  Entry,
  encodeText,
  hasCode,
  readFromEntry,
  type SavedEntry,
  type StoredEntry,
} from '@x/budget-core';
import { jsonLinesLayout } from '@x/budget-core/internal';
import { asLines, type Document } from '../document/document';
import { runParsing } from '../document/parsing';
import type { Step } from '../document/path';
import { documentOf } from '../document/plan';
import { load } from '../document/readable';
import { isScalar } from '../document/select';
import { readPage } from '../expand';
import type { Frame } from '../formats/frame';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { DEFAULT_PREVIEW_BYTES, SAFE_QUERY_BYTES } from '../limits';
import { Overrun, Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import { runOffThread, type Work } from '../runtime/run';
import { prepareFirstReply } from '../view/first-view';
import { notes, refusals } from '../wording';
import type { QueryOutcome } from './jq';
import { adviseNarrowing } from './narrow';
import { outputText } from './output-text';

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
    const kind =
      refusals.jqInputs[
        (await readFromEntry(input, isScalar(input.layout))) ? 'value' : input.layout.unit
      ];
    const more = [...outcome.notes, request.input.note].filter(Boolean);
    throw new Refusal([refusals.jqFailed(outcome.failure, kind), ...more].join(' '));
  }
  const { buffer, byteOffset, byteLength } = outcome.output;
  const said = [...outcome.notes, byteLength === 0 ? notes.noOutput : ''];
  const page = request.writerWith(said);
  const isHuge = byteLength > page.maxBytes * MAX_PAGES_TO_READ;
  const writer = isHuge ? request.writerWith(said, DEFAULT_PREVIEW_BYTES) : page;
  return writer.write(await present(Buffer.from(buffer, byteOffset, byteLength), request, writer));
}

async function run(
  { program, steps, other, work }: QueryRequest,
  input: StoredEntry,
): Promise<QueryOutcome> {
  try {
    return await runOffThread(
      'query',
      { program, input, other: other?.value ?? other?.source },
      work,
    );
  } catch (error) {
    const isTooMuch =
      error instanceof Overrun ||
      (error instanceof Refusal && error.message === refusals.jqInputTooLarge);
    // With a small input, it is the program that asks too much.
    if (!isTooMuch || input.byteLength <= SAFE_QUERY_BYTES / 8) throw error;
    const whole = await load(input);
    throw new Refusal(`${error.message} ${adviseNarrowing(storedJson(whole) ?? whole, steps)}`);
  }
}

async function present(bytes: Buffer, request: QueryRequest, writer: ReplyWriter): Promise<Reply> {
  const replyOf = (unit: 'items' | 'lines', total: number, body: string): Reply => ({
    receipt: { ref: request.ref, unit, offset: 0, shown: total, total },
    body,
  });
  if (bytes.length === 0) return replyOf('items', 0, '');
  const outputs = jsonLinesLayout(bytes);
  if (!outputs) throw new Refusal(refusals.jqTooDeep);
  const text = outputText(bytes, outputs.count, request.program);
  const isText = text !== undefined;

  if (bytes.length <= writer.maxBytes * 2) {
    const body = decodeText(text ? cleanText(text) : bytes).replace(/\n$/, '');
    const reply = isText
      ? replyOf('lines', body.split('\n').length, body)
      : replyOf('items', outputs.count, body);
    if (writer.fits(reply)) return reply;
  }
  // A single output is paged by its own items.
  const output = new Entry(
    'query',
    text ?? bytes,
    !isText && outputs.count > 1 ? outputs : undefined,
  );
  return keep(guarded(output, writer.wholeGuard), isText, request, writer);
}

/** What comes of untrusted data is untrusted, so it is stored inside the same frame. */
function guarded(output: Entry, guard: Frame | undefined): Entry {
  if (!guard) return output;
  const { bytes } = storedJson(output) ?? output;
  const pieces = [encodeText(`${guard.before}\n`), bytes, encodeText(`\n${guard.after}`)];
  return new Entry(output.kind, Buffer.concat(pieces));
}

async function keep(
  output: Entry,
  isText: boolean,
  { save, work }: QueryRequest,
  writer: ReplyWriter,
): Promise<Reply> {
  const plan = isText
    ? undefined
    : await runParsing('understand', { part: output, reading: 'value' }, work);
  const units = plan
    ? (await documentOf(plan, output.kind, async () => output)).units
    : asLines(output);
  try {
    const { ref } = await save(output);
    return await readFromEntry(units, readPage(units, { ref, lines: isText || undefined }, writer));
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
