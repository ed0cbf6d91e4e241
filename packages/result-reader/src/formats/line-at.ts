import { decodeText } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';

export interface Line {
  start: number;
  /** Without its line break. */
  text: string;
}

/** Enough lines to recognise a format by, even under a title. */
const MAX_HEAD_LINES = 100;
/** Enough for a heading or a file's name, where one line may be a whole result. */
export const MAX_LINE_BYTES = 400;

/** The beginning of the line at `start`, without space at its end. */
export function lineAt(text: Buffer, start: number): string {
  return decodeText(text, start, Math.min(lineEnd(text, start), start + MAX_LINE_BYTES)).trimEnd();
}

/** Every line, with its text as {@link lineAt} gives it. */
export function* eachLine(text: Buffer): Generator<{ source: string; start: number; end: number }> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = lineEnd(text, start);
    const source = text.toString('utf8', start, Math.min(end, start + MAX_LINE_BYTES)).trimEnd();
    yield { source, start, end };
  }
}

/** The same for a short text, in one step and without its blank lines. */
export function linesIn(text: Buffer): string[] {
  const lines = text.toString().split('\n');
  return lines.map((line) => line.slice(0, MAX_LINE_BYTES).trimEnd()).filter(Boolean);
}

/** The first lines of clean text, uncut. A last one without a line break may go on, and is left out. */
export function headLines(head: Buffer): Line[] {
  const lines: Line[] = [];
  for (let start = 0; lines.length < MAX_HEAD_LINES; ) {
    const end = head.indexOf(Byte.Newline, start);
    if (end < 0) break;
    lines.push({ start, text: decodeText(head, start, end) });
    start = end + 1;
  }
  return lines;
}

/** The share of the lines that match. */
export function shareOf(lines: readonly string[], pattern: RegExp): number {
  return lines.filter((line) => pattern.test(line)).length / (lines.length || 1);
}
