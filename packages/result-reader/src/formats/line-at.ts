import { decodeText } from '@x/budget-core';
import { lineEnd } from '@x/budget-core/internal';

/** Enough for a heading or a file's name, where one line may be a whole result. */
const MAX_BYTES = 400;

/** The beginning of the line at `start`, without space at its end. */
export function lineAt(text: Buffer, start: number): string {
  return decodeText(text, start, Math.min(lineEnd(text, start), start + MAX_BYTES)).trimEnd();
}

/** Every line, with its text as {@link lineAt} gives it. */
export function* eachLine(text: Buffer): Generator<{ source: string; start: number; end: number }> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = lineEnd(text, start);
    const source = text.toString('utf8', start, Math.min(end, start + MAX_BYTES)).trimEnd();
    yield { source, start, end };
  }
}

/** The share of the lines that match. */
export function shareOf(lines: readonly string[], pattern: RegExp): number {
  return lines.filter((line) => pattern.test(line)).length / (lines.length || 1);
}
