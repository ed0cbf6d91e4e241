// A log: most lines fall into a few patterns, and what matters is the lines that do not.
import { lineEnd } from '@x/budget-core/internal';
import { lineAt, linesIn, shareOf } from '../line-at';
import { findPatterns, isRepetitive, type LinePattern, type Patterns } from './log-patterns';
import type { Sample } from './log-values';
import { isBadExit, Severity, severityOf } from './severity';

export interface Log extends Patterns {
  /** What {@link hasSignsOfLog} said. Without such signs, repetitive lines with a failure may as well be a listing. */
  hasSigns: boolean;
  /** In a run that ends badly, the last failure before that. */
  cause: Sample | undefined;
}

const MIN_LINES = 40;
/** Output with no signs of a log is one only if this many patterns cover this share of its lines. */
const FEW_PATTERNS = 20;
const MIN_COVERED_SHARE = 0.7;
/** A log without a failure needs this share of lines whose pattern has a word. */
const MIN_WORDED_SHARE = 0.1;
/** A compiler quotes code between its errors. */
const MIN_DIAGNOSTIC_SHARE = 0.1;
/** A test runner may explain its failures after it has counted them. */
const VERDICT_BYTES = 16 * 1024;
/** A line or two of cleaning up may follow an exit. */
const EXIT_LINES = 3;

/** A compiler's error or warning. */
export const DIAGNOSTIC =
  /^\S+[:(]\d+[\d:,)]* (?:- |fatal )?(?:error|warning)(?::| TS| C)|^(?:error|warning)[:[]/;
/** A test runner's or a linter's count of what passed and failed. */
export const VERDICT =
  /^[\s=#ℹ]*(?:[\w ]{1,20}:?\s\s+|\w+: )?\d+ (?:failed|failing|passed|passing)(?:$|, \d| in \d| *[(|=])|^(?:Found|✖) \d+ (?:error|problem)|^FAILED \(|^test result: |^[#ℹ] fail \d|^Ran \d+ tests/;
/** A time or a level near the start of a line. */
const STAMP =
  /^.{0,40}?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\d\d:\d\d:\d\d)|^.{0,24}\b(?:INFO|DEBUG|WARN|TRACE)\b|^\[ *\d+\.\d+\]/;
const LIST_ITEM = /^\s*(?:[-*•] |[│├└])/;

/** Most lines have a time or a level, or a compiler or a test runner wrote them. */
export function hasSignsOfLog(text: Buffer, head: readonly string[]): boolean {
  const sample = head.slice(0, 200);
  return (
    (shareOf(sample, STAMP) > 0.5 && shareOf(sample, LIST_ITEM) < 0.5) ||
    shareOf(sample, DIAGNOSTIC) > MIN_DIAGNOSTIC_SHARE ||
    lastLines(text).some((line) => VERDICT.test(line))
  );
}

export function readLog(text: Buffer, head: readonly string[], hasSigns: boolean): Log | undefined {
  if (!hasSigns && (shareOf(head, LIST_ITEM) > 0.5 || !isRepetitive(text, FEW_PATTERNS)))
    return undefined;
  const found = findPatterns(text);
  const { patterns, lines, oddLines } = found;
  const ending = lastLines(text).slice(-EXIT_LINES);
  const endsBadly = severityOf(ending.at(-1) ?? '') >= Severity.Error || ending.some(isBadExit);
  const hasFailure = [...patterns, ...oddLines].some(({ severity }) => severity >= Severity.Error);
  const worded = patterns.filter(({ words }) => words.some((word) => /\p{L}/u.test(word)));
  const linesOf = (some: LinePattern[]): number => some.reduce((sum, { count }) => sum + count, 0);
  const commonest = worded.toSorted((a, b) => b.count - a.count).slice(0, FEW_PATTERNS);
  const hasVerdict = ending.some((line) => VERDICT.test(line));
  // Lines that are merely alike, or have only a time and a name, are a listing, whose names a pattern
  // would hide. And one pattern alone says less than the beginning and the end.
  const isLog = hasSigns
    ? hasFailure ||
      hasVerdict ||
      (linesOf(worded) > lines * MIN_WORDED_SHARE && patterns.length + oddLines.length > 1)
    : (hasFailure || endsBadly || oddLines.some(({ severity }) => severity > Severity.None)) &&
      linesOf(commonest) >= lines * MIN_COVERED_SHARE;
  if (!isLog || lines < MIN_LINES) return undefined;
  // A run that counts its failures has several, and the last explains no more than the first.
  const hasCause = endsBadly && !hasVerdict;
  return { ...found, hasSigns, cause: hasCause ? lastFailure(text, patterns) : undefined };
}

function lastLines(text: Buffer): string[] {
  const start = text.length > VERDICT_BYTES ? lineEnd(text, text.length - VERDICT_BYTES) : 0;
  return linesIn(text.subarray(start));
}

function lastFailure(text: Buffer, patterns: readonly LinePattern[]): Sample | undefined {
  const nearest = patterns
    .filter(
      ({ severity, lastStart }) =>
        severity >= Severity.Trouble && lineEnd(text, lastStart) < text.length,
    )
    .sort((a, b) => b.lastStart - a.lastStart)
    .find(({ lastStart }) => !isBadExit(lineAt(text, lastStart)));
  return (
    nearest && {
      line: nearest.lastLine,
      start: nearest.lastStart,
      count: 1,
      severity: nearest.severity,
    }
  );
}
