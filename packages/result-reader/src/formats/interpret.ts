import { decodeText, detectLayout, type Layout } from '@x/budget-core';
import { HEAD_BYTES } from '../limits';
import { Refusal } from '../refusal';
import type { DataFormat, Parsed } from './format';
import {
  type Frame,
  findCloser,
  isInTags,
  isProseAfter,
  isProseBefore,
  MAX_FRAME_BYTES,
  tidy,
} from './frame';
import { DATA_FORMATS } from './index';
import { headLines } from './line-at';
import { isPagedAsJson } from './stored';
import { cleanText } from './terminal';

/** What a text turned out to hold. Positions count in `cleanText(text, 'data')`. */
export interface Interpretation
  extends Pick<Parsed, 'note' | 'isPartial' | 'lacksText' | 'items' | 'leftOut'> {
  format?: string | undefined;
  value?: { bytes: Uint8Array; layout: Layout } | undefined;
  frame?: Frame | undefined;
}

/** Whether a text with this beginning is worth parsing. */
export function mayHaveValue(beginning: Buffer): boolean {
  return !findCandidates(beginning).next().done;
}

/** Finds the data that makes up most of a text. It can run on any thread. */
export function interpret(source: Buffer): Interpretation {
  let text: Buffer | undefined;
  let note: string | undefined;
  let partial: Interpretation | undefined;
  for (const { format, start } of findCandidates(source)) {
    text ??= cleanText(source, 'data');
    const found = readFrom(text, start, format);
    if (found.isPartial) partial ??= found;
    else if (found.value) return found;
    note ??= found.note;
  }
  return partial ?? { note };
}

/** Each place near the top where data of some format may begin, with only prose before it. */
function* findCandidates(source: Buffer): Generator<{ format: DataFormat; start: number }> {
  const bytes = cleanText(source.subarray(0, HEAD_BYTES), 'data');
  const head = { bytes, lines: headLines(bytes) };
  for (const format of DATA_FORMATS) {
    for (const start of format.findStarts(head)) {
      if (start <= MAX_FRAME_BYTES && isProseBefore(tidy(decodeText(bytes, 0, start))))
        yield { format, start };
    }
  }
}

function readFrom(text: Buffer, start: number, format: DataFormat): Interpretation {
  const before = decodeText(text, 0, start);
  const limit = findCloser(before, text, start) ?? text.length;
  // What is never closed is no tag, but a piece of code or prose.
  if (isInTags(before) && limit === text.length) return {};
  let parsed: Parsed | undefined;
  try {
    parsed = format.parse(text.subarray(start, limit));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { note: error.message };
  }
  if (!parsed) return {};

  const end = start + parsed.end;
  if (text.length - end > MAX_FRAME_BYTES) return {};
  const frame = { before: tidy(before), after: tidy(decodeText(text, end)) };
  const isMost = parsed.end * 2 > text.length || isInTags(frame.before);
  if (!isMost || !isProseAfter(frame.after)) return {};
  const { layout = detectLayout(parsed.json) } = parsed;
  if (!isPagedAsJson(layout)) return {};

  const shift = (positions: number[]): number[] => positions.map((at) => at + start);
  const { name, json, note, isPartial, lacksText, items, leftOut = [] } = parsed;
  return {
    format: name,
    value: { bytes: json, layout },
    frame: frame.before || frame.after ? frame : undefined,
    note,
    isPartial,
    lacksText,
    items: items && {
      ...items,
      // One more position ends the last item.
      starts: shift(items.starts).concat(start + (parsed.itemsEnd ?? parsed.end)),
    },
    leftOut: items ? undefined : [0, start, ...shift(leftOut), end, text.length],
  };
}
