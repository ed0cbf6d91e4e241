// How a job's input gets to a thread, and its result back.
import { Entry, type Layout } from '@x/budget-core';
import { nextTurn } from '@x/budget-core/internal';
import { isReadable, layoutIfKnown, type Readable } from '../document/readable';
import { MIB } from '../limits';

/** A job's input as its caller has it: what the job gets as an `Entry` may still be in its store. */
export type Unloaded<Input> = {
  [Field in keyof Input]: Entry extends Input[Field]
    ? Readable | Exclude<Input[Field], Entry>
    : Input[Field];
};

export interface JobRequest {
  name: string;
  values: Record<string, unknown>;
  entries: Record<string, { kind: string; bytes: ArrayBuffer; layout: Layout | undefined }>;
}

/** After anything but a result the thread is replaced, because jq may have stopped halfway. */
export type JobReply = { result: unknown } | { refusal: string } | { isExhausted: true };

/** Copying this much takes a few milliseconds, and so does fetching it from Redis or a disk. */
const PIECE_BYTES = 4 * MIB;

export async function packRequest(
  name: string,
  input: object,
  signal: AbortSignal,
): Promise<JobRequest> {
  const request: JobRequest = { name, values: {}, entries: {} };
  for (const [field, value] of Object.entries(input)) {
    if (isReadable(value)) {
      const bytes = await copyInPieces(value, signal);
      request.entries[field] = { kind: value.kind, bytes, layout: layoutIfKnown(value) };
    } else request.values[field] = value;
  }
  return request;
}

async function copyInPieces(source: Readable, signal: AbortSignal): Promise<ArrayBuffer> {
  const copy = Buffer.allocUnsafeSlow(source.byteLength);
  for (let at = 0; at < copy.length; at += PIECE_BYTES) {
    if (at > 0) await nextTurn();
    signal.throwIfAborted();
    copy.set(await source.read(at, at + PIECE_BYTES), at);
  }
  return copy.buffer;
}

/** On the thread: the input as the job takes it. */
export function unpackRequest({ values, entries }: JobRequest): object {
  const input = { ...values };
  for (const [field, { kind, bytes, layout }] of Object.entries(entries)) {
    input[field] = new Entry(kind, Buffer.from(bytes), layout);
  }
  return input;
}

/** Frees a large input by transferring it to a closed port, since an idle thread collects no garbage. */
export function freeInput({ entries }: JobRequest): void {
  const large = Object.values(entries)
    .map(({ bytes }) => bytes)
    .filter((bytes) => bytes.byteLength > PIECE_BYTES);
  if (large.length === 0) return;
  const { port1 } = new MessageChannel();
  port1.close();
  port1.postMessage(undefined, large);
}

/** The memory behind a result's buffers. A small one may be a piece of Node's pool, and is copied. */
export function transferablesOf(result: unknown): ArrayBuffer[] {
  const found = new Set<ArrayBuffer>();
  replaceBytes(result, (bytes) => {
    if (bytes.buffer.byteLength > Buffer.poolSize) found.add(bytes.buffer as ArrayBuffer);
    return bytes;
  });
  return [...found];
}

/** A `Buffer` arrives from another thread as a plain `Uint8Array`. */
export function unpackResult(result: unknown): unknown {
  return replaceBytes(result, (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
}

function replaceBytes(value: unknown, replace: (bytes: Uint8Array) => Uint8Array): unknown {
  if (value instanceof Uint8Array) return replace(value);
  const isLongList = Array.isArray(value) && typeof value[0] !== 'object';
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value) || isLongList) return value;
  const fields = value as Record<string, unknown>;
  for (const field of Object.keys(fields)) fields[field] = replaceBytes(fields[field], replace);
  return value;
}
