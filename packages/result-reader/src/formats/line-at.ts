import { decodeText } from '@x/budget-core';
import { lineEnd } from '@x/budget-core/internal';

/** Enough for a heading or a file's name, where one line may be a whole result. */
const MAX_BYTES = 400;

/** The beginning of the line at `start`, without space at its end. */
export function lineAt(text: Buffer, start: number): string {
  return decodeText(text, start, Math.min(lineEnd(text, start), start + MAX_BYTES)).trimEnd();
}
