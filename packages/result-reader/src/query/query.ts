import {
  contentStart,
  decodeText,
  Entry,
  hasCode,
  jsonLinesLayout,
  readFromBytes,
  type SavedEntry,
  type StoredEntry,
} from '@x/budget-core';
import { compactJson } from '../document/compact';
import { isScalar, load } from '../document/document';
import { parsePath } from '../document/path';
import { select } from '../document/select';
import { readPage } from '../expand';
import { MAX_QUERY_INPUT_MIB, MIB } from '../limits';
import { Refusal } from '../refusal';
import { type ReplyBudget, replyBytes, writeReply } from '../reply';
import { runOffThread } from '../threads';
import { firstView } from '../view/first-view';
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
  entry: StoredEntry,
  args: QueryArguments,
  budget: ReplyBudget,
  save: (entry: Entry) => SavedEntry | Promise<SavedEntry>,
): Promise<string> {
  const input = select(await load(entry), parsePath(args.path ?? '.'));
  const { format } = input.layout;
  const outcome = await runOffThread('query', { bytes: admit(input), format, program: args.jq });
  if ('failure' in outcome) throw new Refusal(refusals.jqFailed(outcome.failure, describe(input)));

  const { buffer, byteOffset, byteLength } = outcome.output;
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  const receipt = { ref: args.ref, unit: 'items', offset: 0, shown: 0, total: 0 } as const;
  if (byteLength === 0) return writeReply({ ...receipt, note: notes.noOutput });

  const lines = jsonLinesLayout(bytes);
  if (!lines) throw new Refusal(refusals.jqTooDeep);
  if (byteLength <= budget.maxBytes) {
    const { count } = lines;
    const reply = writeReply(
      { ...receipt, shown: count, total: count },
      decodeText(bytes).trimEnd(),
    );
    if (replyBytes(budget, reply) <= budget.maxBytes) return reply;
  }

  // A single output is paged by its own items.
  const output = new Entry('query', bytes, lines.count > 1 ? lines : undefined);
  try {
    const { ref } = await save(output);
    return readFromBytes(bytes, readPage(output, { ref }, budget));
  } catch (error) {
    const isTooLarge = hasCode(error, 'RESULT_TOO_LARGE');
    if (!isTooLarge && !hasCode(error, 'STORE_UNAVAILABLE')) throw error;
    return firstView(
      output,
      { ref: null, reason: isTooLarge ? 'too_large' : 'unavailable' },
      budget,
    );
  }
}

/** Indentation does not count against the limit. */
function admit({ bytes, layout }: Entry): Buffer {
  const mayShrink = bytes.length > MAX_INPUT_BYTES && layout.format === 'json';
  const input = mayShrink ? compactJson(bytes.subarray(contentStart(bytes))) : bytes;
  if (input.length > MAX_INPUT_BYTES) throw new Refusal(refusals.jqInputTooLarge);
  return input;
}

function describe(input: Entry): string {
  return refusals.jqInputs[isScalar(input) ? 'value' : input.layout.unit];
}
