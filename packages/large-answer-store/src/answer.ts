import { decodeText, Entry, encodeText, toJson } from '@x/budget-core';
import { encodeWellFormed } from '@x/budget-core/internal';
import { summarizeTooLarge } from './summary';

/** What goes into the orchestrator's context in place of an answer. */
export interface StoredAnswer {
  /** Absent if the answer is inline, or was not kept. */
  key?: string | undefined;
  /** The whole answer if `inline`. Otherwise its size, key, beginning and end, in 600 characters. */
  summary: string;
  inline: boolean;
  /** Set by an asynchronous store whose backend failed. There is then no key. */
  unavailable?: true;
}

/** Whether an answer's bytes are the string itself, or the JSON of another value. */
export type AnswerType = 'string' | 'json';

/** A long answer, ready to be kept. */
interface Snapshot {
  entry: Entry;
  type: AnswerType;
  text: string;
}

/** Serializes an answer once. One that is too short or too large to keep gives its final reply. */
export function takeSnapshot(
  value: unknown,
  sizeThreshold: number,
  maxBytes: number,
): Snapshot | StoredAnswer {
  if (value === null || value === undefined) return { summary: String(value), inline: true };
  const type = typeof value === 'string' ? 'string' : 'json';
  const text = typeof value === 'string' ? value : toJson(value);
  if (text.length <= sizeThreshold) return { summary: text, inline: true };

  const encode = type === 'json' ? encodeWellFormed : encodeText;
  const bytes = text.length > maxBytes ? undefined : encode(text);
  if (!bytes || bytes.length > maxBytes) {
    return { summary: summarizeTooLarge(text, maxBytes), inline: false };
  }
  return { entry: new Entry('answer', bytes), type, text };
}

/** The value that a snapshot was taken of. */
export function restoreAnswer(bytes: Buffer, type: AnswerType): unknown {
  const text = decodeText(bytes);
  return type === 'string' ? text : JSON.parse(text);
}
