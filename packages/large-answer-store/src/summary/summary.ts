import type { SavedEntry } from '@x/budget-core';
import {
  clampInteger,
  readNumber,
  readOptions,
  requireLimit,
  type WithNumerics,
  wrongType,
} from '@x/budget-core/internal';
import { excerpt } from './excerpt';
import { findFailure } from './failure';
import { outlineMarkdown } from './markdown';
import { outlineJson, outlineValue } from './value';

export interface SummaryOptions {
  /** The most characters in the summary, at least 200. Default: the store's, which is 600. */
  summaryChars?: number | undefined;
  /** Your own words, in place of the outline. They follow the size and the key, and are cut to fit. */
  summary?: string | undefined;
}

/** What a summary says, whatever became of the answer. */
export interface Outline {
  /** The answer's length. Unknown if it was too large to be written out. */
  chars: number | undefined;
  text: string;
}

const DEFAULT_SUMMARY_CHARS = 600;
const MIN_SUMMARY_CHARS = 200;
/** Room for a summary's first line, which has the answer's size and key. */
const LABEL_CHARS = 100;

/** A store's `summaryChars` option. */
export function requireSummaryChars(value: number = DEFAULT_SUMMARY_CHARS): number {
  return requireLimit('summaryChars', value, MIN_SUMMARY_CHARS);
}

/** Checks the options of one call, and gives the function that outlines its answer. */
export function outlinerOf(
  options: WithNumerics<SummaryOptions> | undefined,
  storeChars: number,
): (value: unknown) => string {
  const { summary, summaryChars } = readOptions(options);
  if (summary != null && typeof summary !== 'string') throw wrongType('summary', 'a string');
  const wanted = readNumber('summaryChars', summaryChars);
  const room = clampInteger(wanted, MIN_SUMMARY_CHARS, Infinity, storeChars) - LABEL_CHARS;
  return (value) => {
    if (summary) return excerpt(summary, room, -1);
    if (typeof value !== 'string') return outlineValue(value, room);
    if (value.length <= room) return value;
    return outlineJson(value, room) ?? outlineText(value, room);
  };
}

function outlineText(text: string, room: number): string {
  const failureAt = findFailure(text);
  return outlineMarkdown(text, room, failureAt) ?? excerpt(text, room, failureAt);
}

export function summarizeStored({ chars, text }: Outline, { ref, evicted }: SavedEntry): string {
  const dropped = evicted > 0 ? `; ${evicted} older dropped` : '';
  return joined(`[stored: ${chars} chars, key: ${ref}${dropped}]`, text);
}

export function summarizeDropped({ chars, text }: Outline, reason: string): string {
  const size = chars === undefined ? '' : `${chars} chars, `;
  return joined(`[not kept: ${size}${reason}; this is all that remains]`, text);
}

/** `join` makes a new string. With `+`, the slices in it would keep the whole answer alive. */
function joined(label: string, text: string): string {
  return [label, text].join('\n');
}
