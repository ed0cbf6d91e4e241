import { jsonBytes, type Reading, readFragment } from '@x/budget-core';
import {
  clampViewBytes,
  readNumber,
  readOptions,
  type WithNumerics,
} from '@x/budget-core/internal';

export interface ReadAnswerOptions {
  /** Where to start, in UTF-8 bytes. Default: 0. */
  offset?: number | undefined;
  /** The most bytes that the whole window takes as JSON, at least 512. Default: 48 KiB. */
  maxBytes?: number | undefined;
}

/** A piece of an answer. The `text` of successive windows joins to the string, or to its JSON. */
export interface AnswerWindow {
  key: string;
  /** `offset`, `shown` and `total` count UTF-8 bytes. */
  offset: number;
  shown: number;
  total: number;
  text: string;
  /** The complete options of the following call. Absent at the end. */
  next?: { offset: number; maxBytes: number };
}

export function readWindowOptions(
  options: WithNumerics<ReadAnswerOptions> | undefined,
): ReadAnswerOptions {
  const { offset, maxBytes } = readOptions(options);
  return { offset: readNumber('offset', offset), maxBytes: readNumber('maxBytes', maxBytes) };
}

export function readWindow(
  key: string,
  byteLength: number,
  options: ReadAnswerOptions,
): Reading<AnswerWindow> {
  const maxBytes = clampViewBytes(options.maxBytes);
  return readFragment<AnswerWindow>(
    { start: 0, end: byteLength },
    {
      byteOffset: options.offset,
      maxBytes,
      sizeOf: jsonBytes,
      render: ({ text, byteOffset: offset, totalBytes: total }, nextOffset) => ({
        key,
        offset,
        shown: (nextOffset ?? total) - offset,
        total,
        text,
        ...(nextOffset !== undefined && { next: { offset: nextOffset, maxBytes } }),
      }),
    },
  );
}
