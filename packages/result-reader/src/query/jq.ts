// Runs in the worker thread only.
import { isUtf8 } from 'node:buffer';
import { workerData } from 'node:worker_threads';
import { decodeText, type Entry } from '@x/budget-core';
import { contentStart } from '@x/budget-core/internal';
import type { Jq } from 'jq-wasm';
import { compactJson, mendJson } from '../document/compact';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { MAX_QUERY_INPUT_MIB, MAX_QUERY_OUTPUT_MIB, MIB } from '../limits';
import { Refusal } from '../refusal';
import { refusals } from '../wording';
import { noteUnknownFields } from './fields';
import { Streams } from './streams';

export interface Query {
  /** JSON, or text that stands for the array of its lines. */
  input: Entry;
  /** The value of `$other`. */
  other?: Entry | undefined;
  program: string;
}

/** jq's outputs, one per line, or else what it said was wrong. */
export type QueryOutcome = ({ output: Uint8Array } | { failure: string }) & { notes: string[] };

const TOO_DEEP = 'jq: parse error: Exceeds depth limit';

let engine: Promise<{ jq: Jq; streams: Streams }> | undefined;

export async function runJq(query: Query): Promise<QueryOutcome> {
  engine ??= startEngine();
  const { jq, streams } = await engine;
  const input = asJson(query.input);
  const other = query.other && asJson(query.other);
  const notes = noteUnknownFields(query.program, other ? [input, other] : [input]);
  streams.open(other ? Buffer.concat([other, Buffer.from('\n'), input]) : input);
  try {
    // The space keeps a program that starts with `-` from being read as a flag.
    const program = `${other ? '. as $other | input |' : ''} ${query.program}`;
    const { exitCode } = jq.raw('', program, ['-c']);
    if (exitCode === 0) return { output: streams.output(), notes };
    const message = streams
      .errors()
      .replaceAll(/ \(at [^)]*\)/g, '')
      .trim();
    if (message.startsWith(TOO_DEEP)) throw new Refusal(refusals.jqTooDeep);
    return { failure: message || refusals.jqExited(exitCode), notes };
  } finally {
    streams.open(Buffer.alloc(0));
  }
}

/** jq refuses half a surrogate pair, and has no use for colour codes. */
function asJson(entry: Entry): Buffer {
  const bytes = admit(storedJson(entry) ?? entry);
  if (entry.layout.unit === 'lines') {
    const lines = decodeText(cleanText(bytes)).toWellFormed().split('\n');
    if (lines.at(-1) === '') lines.pop();
    return Buffer.from(JSON.stringify(lines));
  }
  const json = bytes.subarray(contentStart(bytes));
  const mayHaveHalves = json.includes('\\ud') || json.includes('\\uD') || !isUtf8(json);
  return mayHaveHalves ? Buffer.from(mendJson(decodeText(json))) : json;
}

/** Indentation does not count against the limit. */
function admit({ bytes, layout }: Entry): Buffer {
  const maxBytes = MAX_QUERY_INPUT_MIB * MIB;
  const mayShrink = bytes.length > maxBytes && layout.unit !== 'lines';
  const input = mayShrink ? compactJson(bytes.subarray(contentStart(bytes))) : bytes;
  if (input.length > maxBytes) throw new Refusal(refusals.jqInputTooLarge);
  return input;
}

async function startEngine(): Promise<{ jq: Jq; streams: Streams }> {
  const module = await WebAssembly.compile(Buffer.from(workerData.wasm, 'base64'));
  const streams = new Streams(MAX_QUERY_OUTPUT_MIB * MIB, () => {
    throw new Refusal(refusals.jqOutputTooLarge);
  });
  const { loadJq } = await import('jq-wasm');
  const jq = await loadJq({
    instantiateWasm: (imports, onSuccess) =>
      onSuccess(streams.instantiate(module, imports), module),
  });
  return { jq, streams };
}
