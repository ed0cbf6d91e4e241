// How a log ends, and the failure that led there.
import { lineEnd } from '@x/budget-core/internal';
import { excerpt, lastLine } from './log-lines';
import type { LinePattern } from './log-patterns';
import { isBadExit, Severity, severityOf } from './severity';

const VERDICT = /\b\d+ (?:failed|failing|passed|errors?|problems?)\b|\((?:failures|errors)=\d/;
/** A line or two of cleaning up may follow an exit. */
const EXIT_LINES = 3;
const EXIT_BYTES = 600;

export function endsInVerdict(text: Buffer): boolean {
  return VERDICT.test(lastLine(text));
}

/** Not for a run that counts its failures: those are peers, and the last explains no more than the first. */
export function endsInFailure(text: Buffer): boolean {
  if (endsInVerdict(text)) return false;
  const tail = text.toString('latin1', Math.max(0, text.length - EXIT_BYTES)).trimEnd();
  return (
    severityOf(lastLine(text)) >= Severity.Error ||
    tail.split('\n').slice(-EXIT_LINES).some(isBadExit)
  );
}

/** Gives the last failure before the ending a pattern of its own, so that it is shown as it is. */
export function withLastFailureApart(
  text: Buffer,
  patterns: LinePattern[],
): { patterns: LinePattern[]; cause?: LinePattern } {
  const last = lastLine(text);
  const nearest = patterns
    .filter(({ severity }) => severity >= Severity.Trouble)
    .sort((a, b) => b.lastStart - a.lastStart)
    .find(({ lastStart }) => {
      const source = excerpt(text, lastStart, lineEnd(text, lastStart));
      // A tool may put its `error` before every line, even one that only underlines another.
      return source !== last && !isBadExit(source) && /\p{L}{2}\P{L}+\p{L}{2}/u.test(source);
    });
  if (!nearest) return { patterns };
  if (nearest.count === 1) return { patterns, cause: nearest };
  const { lastLine: line, lastStart: start, count } = nearest;
  const cause = { ...nearest, count: 1, line, start, end: lineEnd(text, start) };
  const others = patterns.map((one) => (one === nearest ? { ...one, count: count - 1 } : one));
  return { patterns: [...others, cause], cause };
}
