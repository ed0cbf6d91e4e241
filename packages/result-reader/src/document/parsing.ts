// Parsing a text, within a limit. A job cannot know beforehand how much it will parse, since data may be
// inside a string, so its caller tells it how much it may.
import { decodeText, encodeText } from '@x/budget-core';
import { findHtml, readHtml, type WebPage } from '../formats/html';
import { type Interpretation, interpret, mayHaveValue } from '../formats/interpret';
import { HEAD_BYTES, MAX_PARSE_BYTES } from '../limits';
import { notes } from '../wording';
import { foldWrapped } from './fold';

/** Finds the data in a text, or a `text` to read in its place. A note alone says why it stays as it is. */
export type Parse = (text: Buffer) => Interpretation & Partial<Omit<WebPage, keyof Interpretation>>;

export interface ParseLimit {
  maxBytes: number;
  /** With this, a longer text stays text. Without, the job throws {@link NeedsThread}. */
  note?: string;
}

export class NeedsThread extends Error {}

export function parserFor(limit: ParseLimit | undefined): Parse {
  return (text) => {
    if (text.length <= Math.min(limit?.maxBytes ?? Infinity, MAX_PARSE_BYTES)) return parse(text);
    if (!mayParse(text)) return {};
    const note = text.length > MAX_PARSE_BYTES ? notes.parseTooLarge : limit?.note;
    if (note === undefined) throw new NeedsThread();
    return { note };
  };
}

/** Judged by the beginning alone, so that paging any other text reads no more than it shows. */
export function mayParse(text: Buffer): boolean {
  return mayConvert(text) || mayHaveValue(text);
}

/** Whether the stored lines may not be the ones to read: those of a web page, or of wrapped base64. */
export function mayConvert(text: Buffer): boolean {
  return findHtml(text) !== undefined || hasWrappedBase64(text);
}

function parse(text: Buffer): ReturnType<Parse> {
  // A web page is never data of another format, but data may hold base64.
  const page = readHtml(text);
  if (page) return page;
  const found = interpret(text);
  if (found.value || !hasWrappedBase64(text)) return found;
  return { text: encodeText(foldWrapped(decodeText(text))), note: notes.renumbered };
}

function hasWrappedBase64(text: Buffer): boolean {
  const head = text.toString('latin1', 0, HEAD_BYTES);
  return foldWrapped(head).length < head.length;
}
