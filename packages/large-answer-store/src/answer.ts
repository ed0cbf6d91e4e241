import { decodeText, Entry, encodeText, type SavedEntry } from '@x/budget-core';
import { writeWithin } from '@x/budget-core/internal';
import { type AnswerType, typeOfKey } from './names';
import { readableJson } from './summary/readable-json';
import { type Outline, summarizeDropped, summarizeStored } from './summary/summary';

/** What goes into the orchestrator's context in place of an answer. */
export interface StoredAnswer {
  /** Absent if the answer is inline, or was not kept. */
  key?: string | undefined;
  /** The whole answer if `inline`. Otherwise its size, its key and an outline, in 600 characters by default. */
  summary: string;
  inline: boolean;
  /** How many older answers were dropped to make room for this one. Absent if none was. */
  evicted?: number;
  /** Set by an asynchronous store whose backend failed. There is then no key. */
  unavailable?: true;
}

/** A long answer, ready to be kept. */
interface Snapshot extends Outline {
  entry: Entry;
  type: AnswerType;
  chars: number;
}

/** In UTF-8, for one UTF-16 unit. */
const MAX_BYTES_PER_CHAR = 3;

/** Serializes an answer once. One that is too short or too large to keep gives its final reply. */
export function takeSnapshot(
  value: unknown,
  { sizeThreshold, maxBytes }: { sizeThreshold: number; maxBytes: number },
  outline: (value: unknown) => string,
): Snapshot | StoredAnswer {
  if (value === null || value === undefined) return { summary: String(value), inline: true };
  const type = typeof value === 'string' ? 'string' : 'json';
  const maxWritten = Math.max(maxBytes, sizeThreshold * MAX_BYTES_PER_CHAR);
  const text = typeof value === 'string' ? value : writeWithin(value, maxWritten);
  const chars = text?.length ?? Infinity;
  if (text !== undefined && chars <= sizeThreshold) {
    const readable = typeof text === 'string' ? text : readableJson(value, sizeThreshold);
    return { summary: readable ?? text.toString(), inline: true };
  }

  const fitting = chars > maxBytes ? undefined : text;
  const bytes = typeof fitting === 'string' ? encodeText(fitting) : fitting?.toBuffer();
  if (bytes && bytes.length <= maxBytes) {
    return { entry: new Entry('answer', bytes), type, chars, text: outline(value) };
  }
  const reason = `over the limit of ${maxBytes} bytes`;
  const summary = summarizeDropped({ chars: text?.length, text: outline(value) }, reason);
  return { summary, inline: false };
}

export function replyOf(snapshot: Snapshot, saved: SavedEntry): StoredAnswer {
  const reply = { key: saved.ref, summary: summarizeStored(snapshot, saved), inline: false };
  return saved.evicted > 0 ? { ...reply, evicted: saved.evicted } : reply;
}

/** The value that a snapshot was taken of. */
export function restoreAnswer(bytes: Buffer, key: string): unknown {
  const text = decodeText(bytes);
  return typeOfKey(key) === 'string' ? text : JSON.parse(text);
}
