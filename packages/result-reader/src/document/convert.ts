// Texts whose stored lines are not the ones to read: web pages, and those with base64 over many lines.
import { decodeText, encodeText } from '@x/budget-core';
import { findHtml, type WebPage } from '../formats/html';
import { HEAD_BYTES } from '../limits';
import { notes } from '../wording';
import { foldWrapped } from './fold';

/** Without `text`, the note says why the text stays as it is. */
export type Conversion = { [Field in keyof WebPage]?: WebPage[Field] | undefined };

/** Judged by the beginning alone, so that a page of any other text reads no more than it shows. */
export function mayConvert(text: Buffer): boolean {
  return findHtml(text) !== undefined || hasWrappedBase64(text);
}

export function foldLines(text: Buffer): Conversion | undefined {
  if (!hasWrappedBase64(text)) return undefined;
  return { text: encodeText(foldWrapped(decodeText(text))), note: notes.renumbered };
}

function hasWrappedBase64(text: Buffer): boolean {
  const head = text.toString('latin1', 0, HEAD_BYTES);
  return foldWrapped(head).length < head.length;
}
