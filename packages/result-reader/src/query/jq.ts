// Runs in the worker thread only.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { decodeText } from '@x/budget-core';
import { contentStart } from '@x/budget-core/internal';
import { type Jq, loadJq } from 'jq-wasm';
import { MAX_QUERY_OUTPUT_MIB, MIB } from '../limits';
import { Refusal } from '../refusal';
import { refusals } from '../wording';
import { Streams } from './streams';

export interface Query {
  bytes: Buffer;
  isText: boolean;
  program: string;
}

/** jq's outputs, one per line, or else what it said was wrong. */
export type QueryOutcome = { output: Uint8Array } | { failure: string };

const TOO_DEEP = 'jq: parse error: Exceeds depth limit';

let engine: Promise<{ jq: Jq; streams: Streams }> | undefined;

export async function runJq({ bytes, isText, program }: Query): Promise<QueryOutcome> {
  engine ??= startEngine();
  const { jq, streams } = await engine;
  streams.open(isText ? linesAsJson(bytes) : bytes.subarray(contentStart(bytes)));
  try {
    // The space keeps a program that starts with `-` from being read as a flag.
    const { exitCode } = jq.raw('', ` ${program}`, ['-c']);
    if (exitCode === 0) return { output: streams.output() };
    const message = streams
      .errors()
      .replaceAll(/ \(at [^)]*\)/g, '')
      .trim();
    if (message.startsWith(TOO_DEEP)) throw new Refusal(refusals.jqTooDeep);
    return { failure: message || refusals.jqExited(exitCode) };
  } finally {
    streams.open(Buffer.alloc(0));
  }
}

function linesAsJson(bytes: Buffer): Buffer {
  const lines = decodeText(bytes, contentStart(bytes)).split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return Buffer.from(JSON.stringify(lines));
}

async function startEngine(): Promise<{ jq: Jq; streams: Streams }> {
  const wasmPath = createRequire(import.meta.url).resolve('jq-wasm/jq.wasm');
  const module = await WebAssembly.compile(await readFile(wasmPath));
  const streams = new Streams(MAX_QUERY_OUTPUT_MIB * MIB, () => {
    throw new Refusal(refusals.jqOutputTooLarge);
  });
  const jq = await loadJq({
    instantiateWasm: (imports, onSuccess) =>
      onSuccess(streams.instantiate(module, imports), module),
  });
  return { jq, streams };
}
