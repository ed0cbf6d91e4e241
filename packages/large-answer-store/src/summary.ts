import { fitText, fitTextEnd } from '@x/budget-core';

/** With the labels, the two excerpts stay within the 600 characters of a summary. */
const HEAD_CHARS = 220;
const TAIL_CHARS = 260;

/** Summarizes a stored answer. The end gets more room, because conclusions come last. */
export function summarizeStored(text: string, key: string): string {
  return `[stored: ${text.length} chars, key: ${key}]\n${excerpt(text)}`;
}

/** Summarizes an answer that the store had no room for. */
export function summarizeDropped(text: string, maxBytes: number): string {
  return `[not kept: ${text.length} chars, over the limit of ${maxBytes} bytes; this is all that remains]\n${excerpt(text)}`;
}

function excerpt(text: string): string {
  if (text.length <= HEAD_CHARS + TAIL_CHARS) return text;
  return `${fitText(text, HEAD_CHARS, countChars)}\n[…]\n${fitTextEnd(text, TAIL_CHARS, countChars)}`;
}

function countChars(text: string): number {
  return text.length;
}
