// Only a job finds out how much it has to parse, so it is told how much it may.

import { readHtml } from '../formats/html';
import { type Interpretation, interpret } from '../formats/interpret';
import { MAX_PARSE_BYTES } from '../limits';
import { notes } from '../wording';
import { type Conversion, foldLines } from './convert';

/** Finds the data in a text, or the text to read in its place. */
export type Parse = (text: Buffer) => Interpretation & Conversion;

export interface ParseLimit {
  maxBytes: number;
  /** With this, a longer text stays text. Without, the job is given up for a thread to do. */
  note?: string;
}

export class NeedsThread extends Error {}

function parse(text: Buffer): ReturnType<Parse> {
  // A page is never data of another format, but data may hold base64.
  const page = readHtml(text);
  if (page) return page;
  const found = interpret(text);
  return found.value ? found : { ...found, ...foldLines(text) };
}

export function parserFor(limit: ParseLimit | undefined): Parse {
  return (text) => {
    if (text.length > MAX_PARSE_BYTES) return { note: notes.parseTooLarge };
    if (!limit || text.length <= limit.maxBytes) return parse(text);
    if (limit.note === undefined) throw new NeedsThread();
    return { note: limit.note };
  };
}
