// How the lines and patterns of a log are printed.
import { clipText, decodeText } from '@x/budget-core';
import { Byte } from '@x/budget-core/internal';
import { labels } from '../wording';
import { writePaths } from './log-paths';
import { absorb, type LinePattern, writePattern } from './log-patterns';
import { errorPosition, Severity } from './severity';

const LINE_BYTES = 170;
export const PATTERN_BYTES = 90;
/** Enough of a line's end for an error's name and its phrase. */
const REASON_BYTES = 60;

export function describe(text: Buffer, pattern: LinePattern): string {
  const { count, line, start, end, severity } = pattern;
  if (count > 1 && hasWords(pattern)) {
    const words = print(pattern);
    const paths = pattern.paths && writePaths(pattern.paths);
    const isHidden = paths && !words.includes(paths);
    return `${line} (×${count}): ${words}${isHidden ? labels.paths(paths) : ''}`;
  }
  const source =
    severity >= Severity.Trouble ? clipError(tidy(text, start, end)) : excerpt(text, start, end);
  return count === 1 ? `${line}: ${source}` : `${line} (×${count}): ${labels.example(source)}`;
}

export function hasWords(pattern: LinePattern): boolean {
  return (pattern.exact ?? pattern.words).some((word) => /\p{L}{2}/u.test(word));
}

/** Makes one of the patterns that would print the same. A lone line is printed as it is. */
export function joinSame(patterns: readonly LinePattern[]): LinePattern[] {
  const byPrint = new Map<string | number, LinePattern>();
  for (const pattern of patterns.toSorted((a, b) => a.line - b.line)) {
    const key = pattern.count > 1 ? `${pattern.kind}\n${print(pattern)}` : pattern.line;
    const same = byPrint.get(key);
    if (same) absorb(same, pattern);
    else byPrint.set(key, pattern.count > 1 ? { ...pattern } : pattern);
  }
  return [...byPrint.values()];
}

export function lastLine(text: Buffer): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] as number) <= Byte.Space) end--;
  return excerpt(text, text.lastIndexOf(Byte.Newline, end - 1) + 1, end);
}

export function excerpt(text: Buffer, start: number, end: number): string {
  return clipText(tidy(text, start, end), LINE_BYTES);
}

function print(pattern: LinePattern): string {
  const whole = writePattern(pattern);
  return pattern.severity >= Severity.Trouble ? clipError(whole) : clipText(whole, PATTERN_BYTES);
}

/** A line that gives its reason late loses its middle, and not the reason. */
function clipError(line: string): string {
  const clipped = clipText(line, LINE_BYTES);
  const at = clipped === line ? -1 : errorPosition(line);
  if (at < LINE_BYTES - REASON_BYTES) return clipped;
  return (
    clipText(line.slice(0, at), LINE_BYTES - REASON_BYTES) + clipText(line.slice(at), REASON_BYTES)
  );
}

function tidy(text: Buffer, start: number, end: number): string {
  const source = decodeText(text, start, Math.min(end, start + LINE_BYTES * 3));
  return source.trim().replace(/\s{2,}/g, ' ');
}
