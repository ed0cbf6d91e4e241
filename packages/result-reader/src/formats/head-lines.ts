import { decodeText } from '@x/budget-core';
import { Byte } from '@x/budget-core/internal';

export interface Line {
  start: number;
  /** Without its line break. */
  text: string;
}

/** Enough lines to see a pattern in, beyond a frame. */
const MAX_LINES = 100;

/** The first whole lines of clean text. A last one without a line break may be cut, and is left out. */
export function headLines(head: Buffer): Line[] {
  const lines: Line[] = [];
  for (let start = 0; lines.length < MAX_LINES; ) {
    const end = head.indexOf(Byte.Newline, start);
    if (end < 0) break;
    lines.push({ start, text: decodeText(head, start, end) });
    start = end + 1;
  }
  return lines;
}
