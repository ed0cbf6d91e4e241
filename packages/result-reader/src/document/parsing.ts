// Only a job finds out how much it has to parse, so it is told how much it may.
import { type Interpretation, interpret } from '../formats/interpret';
import { MAX_PARSE_BYTES } from '../limits';
import { notes } from '../wording';

/** Finds the data in a text. */
export type Parse = (text: Buffer) => Interpretation;

export interface ParseLimit {
  maxBytes: number;
  /** With this, a longer text stays text. Without, the job is given up for a thread to do. */
  note?: string;
}

export class NeedsThread extends Error {}

export function parserFor(limit: ParseLimit | undefined): Parse {
  return (text) => {
    if (text.length > MAX_PARSE_BYTES) return { note: notes.parseTooLarge };
    if (!limit || text.length <= limit.maxBytes) return interpret(text);
    if (limit.note === undefined) throw new NeedsThread();
    return { note: limit.note };
  };
}
