// Only a job finds out how much it has to parse, so it is told how much it may.
import { type Interpretation, interpret } from '../formats/interpret';
import {
  MAX_INLINE_PARSE_BYTES,
  MAX_INLINE_SCAN_BYTES,
  MAX_PARSE_BYTES,
  MAX_THREADLESS_BYTES,
} from '../limits';
import { Overrun } from '../refusal';
import { hasThreads } from '../runtime/abilities';
import type { InputOf, ResultOf, Work } from '../runtime/run';
import { inputBytes, runInline, runOffThread } from '../runtime/run';
import { notes } from '../wording';

/** Finds the data in a text. */
export type Parse = (text: Buffer) => Interpretation;

export interface ParseLimit {
  maxBytes: number;
  /** With this, a longer text stays text. Without, the job is given up for a thread to do. */
  note?: string;
}

class NeedsThread extends Error {}

export function parserFor(limit: ParseLimit | undefined): Parse {
  return (text) => {
    if (text.length > MAX_PARSE_BYTES) return { note: notes.parseTooLarge };
    if (!limit || text.length <= limit.maxBytes) return interpret(text);
    if (limit.note === undefined) throw new NeedsThread();
    return { note: limit.note };
  };
}

/** Runs a job that may parse: here if it is quick. A text that is too much for a thread stays text. */
export async function runParsing<Name extends 'understand' | 'view'>(
  name: Name,
  input: InputOf<Name>,
  work: Work,
): Promise<ResultOf<Name>> {
  const limited = (parseLimit: ParseLimit): InputOf<Name> => ({ ...input, parseLimit });
  if (!hasThreads()) {
    const note = notes.parseTooLarge;
    return runInline(name, limited({ maxBytes: MAX_THREADLESS_BYTES, note }));
  }
  if (inputBytes(input) <= MAX_INLINE_SCAN_BYTES) {
    try {
      return await runInline(name, limited({ maxBytes: MAX_INLINE_PARSE_BYTES }));
    } catch (error) {
      if (!(error instanceof NeedsThread)) throw error;
    }
  }
  try {
    return await runOffThread(name, input, work);
  } catch (error) {
    if (!(error instanceof Overrun)) throw error;
    const unparsed = limited({ maxBytes: MAX_INLINE_PARSE_BYTES, note: error.message });
    return runOffThread(name, unparsed, work);
  }
}
