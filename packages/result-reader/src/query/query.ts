import { decodeText, Entry, hasCode, readFromBytes, type SavedEntry } from '@x/budget-core';
import { contentStart, jsonLinesLayout } from '@x/budget-core/internal';
import { compactJson } from '../document/compact';
import { type Document, load, loadJson } from '../document/document';
import { isScalar } from '../document/select';
import { readPage } from '../expand';
import { MAX_QUERY_INPUT_MIB, MIB } from '../limits';
import { Refusal } from '../refusal';
import type { Reply, ReplyWriter } from '../reply';
import { runOffThread } from '../runtime/threads';
import { firstReply } from '../view/first-view';
import { notes, refusals } from '../wording';

/** The arguments of `query_result`. */
export interface QueryArguments {
  ref: string;
  jq: string;
  path: string | undefined;
}

const MAX_INPUT_BYTES = MAX_QUERY_INPUT_MIB * MIB;

/** Answers `query_result`. Output that is larger than a page is saved under a ref of its own. */
export async function queryResult(
  { value, source }: Document,
  args: QueryArguments,
  writer: ReplyWriter,
  save: (entry: Entry) => SavedEntry | Promise<SavedEntry>,
): Promise<Reply> {
  const input = await (value ? loadJson(value) : load(source));
  const outcome = await runOffThread('query', {
    bytes: admit(input),
    isText: !value,
    program: args.jq,
  });
  if ('failure' in outcome) throw new Refusal(refusals.jqFailed(outcome.failure, describe(input)));

  const { buffer, byteOffset, byteLength } = outcome.output;
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  const receipt = { ref: args.ref, unit: 'items', offset: 0, shown: 0, total: 0 } as const;
  if (byteLength === 0) return { receipt: { ...receipt, note: notes.noOutput }, body: '' };

  const lines = jsonLinesLayout(bytes);
  if (!lines) throw new Refusal(refusals.jqTooDeep);
  if (byteLength <= writer.maxBytes) {
    const { count } = lines;
    const reply = {
      receipt: { ...receipt, shown: count, total: count },
      body: decodeText(bytes).trimEnd(),
    };
    if (writer.fits(reply)) return reply;
  }

  // A single output is paged by its own items.
  const output = new Entry('query', bytes, lines.count > 1 ? lines : undefined);
  try {
    const { ref } = await save(output);
    return readFromBytes(bytes, readPage(output, { ref }, writer));
  } catch (error) {
    const isTooLarge = hasCode(error, 'RESULT_TOO_LARGE');
    if (!isTooLarge && !hasCode(error, 'STORE_UNAVAILABLE')) throw error;
    return firstReply(
      output,
      { ref: null, reason: isTooLarge ? 'too_large' : 'unavailable' },
      { maxBytes: writer.maxBytes, measureReply: (reply) => writer.sizeOf(reply) },
    );
  }
}

/** Indentation does not count against the limit. */
function admit({ bytes, layout }: Entry): Buffer {
  const mayShrink = bytes.length > MAX_INPUT_BYTES && layout.unit !== 'lines';
  const input = mayShrink ? compactJson(bytes.subarray(contentStart(bytes))) : bytes;
  if (input.length > MAX_INPUT_BYTES) throw new Refusal(refusals.jqInputTooLarge);
  return input;
}

function describe(input: Entry): string {
  return refusals.jqInputs[isScalar(input) ? 'value' : input.layout.unit];
}
