import {
  decodeText,
  Entry,
  encodeText,
  hasCode,
  readFromBytes,
  type SavedEntry,
} from '@x/budget-core';
import { contentStart, jsonLinesLayout } from '@x/budget-core/internal';
import { compactJson } from '../document/compact';
import { asLines, type Document, load, loadJson, understand } from '../document/document';
import { runOrRefuse } from '../document/interpreting';
import type { Step } from '../document/path';
import { isScalar } from '../document/select';
import { readPage } from '../expand';
import type { Frame } from '../formats/frame';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { DEFAULT_PREVIEW_BYTES, MAX_QUERY_INPUT_MIB, MIB, SAFE_QUERY_BYTES } from '../limits';
import { Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import { runOffThread } from '../runtime/threads';
import { firstReply } from '../view/first-view';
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
  signal: AbortSignal | undefined;
  writerWith(notes: Array<string | undefined>, maxBytes?: number): ReplyWriter;
  save(output: Entry): Promise<SavedEntry>;
}

const MAX_INPUT_BYTES = MAX_QUERY_INPUT_MIB * MIB;
/** Longer output is narrowed or handed on, not read through, so a glimpse of it is enough. */
const MAX_PAGES_TO_READ = 16;
const TOO_MUCH: readonly string[] = [
  refusals.jqInputTooLarge,
  refusals.jqOutOfMemory,
  refusals.jqTooSlow,
];

/** Answers `query_result`. Output that is larger than a page is saved under a ref of its own. */
export async function queryResult(request: QueryRequest): Promise<string> {
  const input = await loadInput(request.input);
  const outcome = await run(request, input);
  if ('failure' in outcome) {
    const kind = refusals.jqInputs[isScalar(input) ? 'value' : input.layout.unit];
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
  { program, steps, other, signal }: QueryRequest,
  input: Entry,
): Promise<QueryOutcome> {
  const second = other && (await loadInput(other));
  try {
    return await runOffThread(
      'query',
      {
        program,
        input: admit(input),
        isText: input.layout.unit === 'lines',
        other: second && admit(second),
        isOtherText: second?.layout.unit === 'lines',
      },
      { signal },
    );
  } catch (error) {
    if (!(error instanceof Refusal && TOO_MUCH.includes(error.message))) throw error;
    // With a small input, it is the program that asks too much.
    const isLarge = input.byteLength > SAFE_QUERY_BYTES / 8;
    throw isLarge ? new Refusal(`${error.message} ${adviseNarrowing(input, steps)}`) : error;
  }
}

function loadInput({ value, source }: Document): Promise<Entry> {
  return value ? loadJson(value) : load(source);
}

/** Indentation does not count against the limit. */
function admit({ bytes, layout }: Entry): Buffer {
  const mayShrink = bytes.length > MAX_INPUT_BYTES && layout.unit !== 'lines';
  const input = mayShrink ? compactJson(bytes.subarray(contentStart(bytes))) : bytes;
  if (input.length > MAX_INPUT_BYTES) throw new Refusal(refusals.jqInputTooLarge);
  return input;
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
  { save, signal }: QueryRequest,
  writer: ReplyWriter,
): Promise<Reply> {
  const units = isText ? asLines(output) : (await runOrRefuse(understand(output), signal)).units;
  try {
    const { ref } = await save(output);
    return readFromBytes(units.bytes, readPage(units, { ref, lines: isText || undefined }, writer));
  } catch (error) {
    const isTooLarge = hasCode(error, 'RESULT_TOO_LARGE');
    if (!isTooLarge && !hasCode(error, 'STORE_UNAVAILABLE')) throw error;
    const custody = { ref: null, reason: isTooLarge ? 'too_large' : 'unavailable' } as const;
    const measureReply = (reply: Reply): number => writer.sizeOf(reply);
    return firstReply(units, custody, { maxBytes: writer.maxBytes, measureReply });
  }
}
