import { fitText, fitTextEnd } from '@x/budget-core';

/** With the labels, the two excerpts stay within the 600 characters of a summary. */
const HEAD_CHARS = 220;
const TAIL_CHARS = 260;

/** Summarizes a stored answer. The end gets more room, because conclusions come last. */
export function summarizeStored(text: string, key: string): string {
  return `[stored: ${text.length} chars, key: ${key}]\n${excerpt(text)}`;
}

/** Summarizes an answer that the store had no room for. */
export function summarizeTooLarge(text: string, maxBytes: number): string {
  return summarizeDropped(text, `over the limit of ${maxBytes} bytes`);
}

/** Summarizes an answer that the backend failed to save. */
export function summarizeUnavailable(text: string): string {
  return summarizeDropped(text, 'the store is unavailable');
}

function summarizeDropped(text: string, reason: string): string {
  return `[not kept: ${text.length} chars, ${reason}; this is all that remains]\n${excerpt(text)}`;
}

function excerpt(text: string): string {
  if (text.length <= HEAD_CHARS + TAIL_CHARS) return text;
  return `${fitText(text, HEAD_CHARS, countChars)}\n[…]\n${fitTextEnd(text, TAIL_CHARS, countChars)}`;
}

function countChars(text: string): number {
  return text.length;
}
