import { readFromEntry } from '@x/budget-core';
import type { ToolDefinition } from '../definitions';
import type { Document } from '../document/document';
import { MAX_ECHOED_CHARS, MAX_PROGRAM_CHARS } from '../limits';
import type { OpenResult } from '../open-result';
import { formatPath, parsePath } from '../path';
import { Refusal } from '../refusal';
import type { ReplyWriter } from '../reply';
import { type Requester, runScan } from '../runtime/run';
import { notes, refusals } from '../wording';
import { readFlag, readNumber, readSize, readText, requireText } from './arguments';
import { readPage } from './expand';
import { Finder } from './finder';
import { queryResult } from './query';
import { searchResult } from './search';
import { type Surroundings, ToolCall, type ToolReply } from './tool-call';

const RUNS: Record<string, (call: ToolCall) => Promise<string>> = {
  expand_result: expand,
  search_result: search,
  query_result: query,
};

/** Answers one call of a reading tool. It rejects only when its signal is aborted. */
export async function answer(
  definition: ToolDefinition,
  args: unknown,
  surroundings: Surroundings,
): Promise<ToolReply> {
  const call = new ToolCall(Object(args), definition, surroundings);
  call.requester.signal?.throwIfAborted();
  const run = RUNS[definition.name] as (typeof RUNS)[string];
  try {
    return { text: await run(call), isError: false, ...call.facts };
  } catch (error) {
    call.requester.signal?.throwIfAborted();
    const refused = call.refuse(error);
    return refused.failure ? refused : { ...refused, ...call.facts };
  }
}

async function expand(call: ToolCall): Promise<string> {
  const { args } = call;
  const raw = readFlag(args, 'raw');
  const window = {
    offset: readNumber(args, 'offset'),
    limit: raw ? undefined : readSize(args, 'limit'),
    path: readText(args, 'path', MAX_ECHOED_CHARS),
    lines: readFlag(args, 'lines'),
    raw,
    max_bytes: readSize(args, 'max_bytes'),
    byte_offset: readNumber(args, 'byte_offset') || undefined,
  };
  if (raw) call.ignore('limit', 'byte_offset');
  const result = await call.open('ref');
  const document = await call.read(result, window.path, window.lines);
  const { source, units, format, note } = document;
  const part = raw ? (window.path ? source : result.entry) : units;
  const { unit, count } = raw ? { unit: 'bytes', count: part.byteLength } : part.layout;
  if (window.offset && window.offset >= count) {
    const inner = raw ? undefined : await mainPathOf(document, window.path, call.requester);
    throw new Refusal(refusals.pastTheEnd(window.offset, count, unit, inner));
  }
  const writer = call.writer(raw ? [] : [note], window.max_bytes);
  const page = readPage(part, { ref: result.ref, ...window }, writer, format);
  return writer.write(await readFromEntry(part, page));
}

/** A view numbers the lines or rows of the part that is most of a value, and a model may forget its path. */
async function mainPathOf(
  { value }: Document,
  path: string | undefined,
  requester: Requester,
): Promise<string | undefined> {
  const steps = value ? await runScan('findMain', { value }, requester) : [];
  return steps.length > 0 ? formatPath([...parsePath(path ?? '.'), ...steps]) : undefined;
}

async function search(call: ToolCall): Promise<string> {
  const { args } = call;
  const wanted = {
    pattern: requireText(args, 'pattern', MAX_ECHOED_CHARS),
    regex: readFlag(args, 'regex'),
    ignore_case: readFlag(args, 'ignore_case'),
    path: readText(args, 'path', MAX_ECHOED_CHARS),
    context: readSize(args, 'context'),
    before: readSize(args, 'before'),
    after: readSize(args, 'after'),
    limit: readSize(args, 'limit'),
    offset: readNumber(args, 'offset'),
  };
  const result = await call.open('ref');
  const document = await call.read(result, wanted.path);
  const writer = call.writer([document.note, besides(result, wanted.path)]);
  const finder = new Finder(result, call.requester);
  const asked = { ref: result.ref, ...wanted };
  return writer.write(await searchResult(finder, document, asked, writer));
}

async function query(call: ToolCall): Promise<string> {
  const { args } = call;
  const program = requireText(args, 'jq', MAX_PROGRAM_CHARS);
  const path = readText(args, 'path', MAX_ECHOED_CHARS);
  const lines = readFlag(args, 'lines');
  const hasOther = readText(args, 'other_ref', Infinity) !== undefined;
  const result = await call.open('ref');
  const input = await call.read(result, path, lines);
  const other = hasOther ? await call.read(await call.open('other_ref')) : undefined;
  const writerWith = (more: Array<string | undefined>, maxBytes?: number): ReplyWriter =>
    call.writer(
      [...more, input.note, input.value && input.valueNote, other?.note, besides(result, path)],
      maxBytes,
      result.ref,
    );
  return queryResult({
    program,
    steps: parsePath(path ?? '.'),
    input,
    other,
    requester: call.requester,
    writerWith,
    keep: (output, hash) => call.keep(output, hash),
  });
}

/** A count over the text says nothing of structured content that came with it. */
function besides({ entry }: OpenResult, path: string | undefined): string | undefined {
  return entry.structuredRef && !path ? notes.alsoStructured(entry.structuredRef) : undefined;
}
