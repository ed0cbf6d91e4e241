// Chooses the patterns that the view of a log shows.
import { fitCount } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import type { Room, ViewBody } from '../view/body';
import { labels } from '../wording';
import { endsInFailure, withLastFailureApart } from './log-ending';
import { describe, excerpt, hasWords, joinSame, lastLine, PATTERN_BYTES } from './log-lines';
import { type LinePattern, type Patterns, writePattern } from './log-patterns';
import { Severity } from './severity';

/** This many errors are shown if there is any room, and then the patterns that the log is mostly of. */
const FIRST_ERRORS = 3;
const COMMONEST = 3;
/** A run sums itself up in its last lines. */
const SUMMARY_BYTES = 300;
const DETAILS_BYTES = 170;
/** Up to this many failures of one kind are a list, which is shown whole. */
const SHORT_LIST = 6;

const SUMMARY =
  /\b(?:tests?|pass\w*|fail\w*|skip\w*|total|suites?|warnings?|done|finished|succe\w+)\b/i;

export function previewLog(
  text: Buffer,
  { patterns: found, lines: lineCount, rareStarts, isComplete }: Patterns,
  room: Room,
): ViewBody {
  const hasFailed = endsInFailure(text);
  const joined = joinSame(found);
  const { patterns: all, cause } = hasFailed
    ? withLastFailureApart(text, joined)
    : { patterns: joined };
  const allErrors = all.filter(({ severity }) => severity >= Severity.Trouble);
  const patterns = all.filter((one) => one.count * 2 > lineCount || saysSomething(one, allErrors));
  const inOrder = patterns.toSorted(
    (a, b) => b.severity - a.severity || a.count - b.count || a.line - b.line,
  );
  const errors = inOrder.filter(({ severity }) => severity >= Severity.Trouble);
  const commonest = patterns.toSorted((a, b) => b.count - a.count).slice(0, COMMONEST);
  const summary = inOrder
    .filter(
      ({ start, end }) =>
        start > text.length - SUMMARY_BYTES &&
        end - start < PATTERN_BYTES / 1.5 &&
        SUMMARY.test(excerpt(text, start, end)),
    )
    .sort((a, b) => b.start - a.start);
  const worst = errors.filter(
    ({ severity }) => severity >= Math.min(errors[0]?.severity ?? 0, Severity.Error),
  );
  const commonestErrors = worst
    .toSorted((a, b) => b.count - a.count)
    .slice(0, 2)
    .filter(({ count }) => count > 1);
  const explained = worst.length <= FIRST_ERRORS + 1 ? worst[0] : undefined;
  const peers = worst.filter(
    ({ kind, count, severity }) =>
      kind === worst[0]?.kind &&
      count === 1 &&
      severity >= Math.max(worst[0].severity, Severity.Error),
  );
  // Calls fail harmlessly all through a run. Of those, only the one before its end is likely to matter.
  const isCauseEnough = cause !== undefined && worst[0]?.severity === Severity.Trouble;
  const leading = [
    ...worst.slice(0, FIRST_ERRORS),
    ...(peers.length <= SHORT_LIST ? peers : []),
    ...commonestErrors,
  ];
  const details = explained ? detailsOf(text, explained, rareStarts) : { text: '', end: 0 };
  const isDetail = ({ start }: LinePattern): boolean =>
    start > (explained?.start ?? 0) && start < details.end;
  const verdict = worst.filter(({ start }) => start > text.length - SUMMARY_BYTES * 5).slice(0, 1);
  const first = [
    ...new Set([
      ...(cause ? [cause] : verdict),
      ...(isCauseEnough ? [] : leading),
      ...summary.slice(0, FIRST_ERRORS + 1),
      ...commonest.slice(0, 1),
    ]),
  ];
  const wanted = [
    ...new Set([
      ...first,
      ...(isCauseEnough ? commonestErrors : errors.slice(0, FIRST_ERRORS)),
      ...commonest,
      ...inOrder.filter((one) => !isDetail(one)),
    ]),
  ];
  const last = lastLine(text);

  const bodyOf = (count: number): ViewBody => {
    const chosen = new Set(wanted.slice(0, count));
    const shown = inOrder.filter((pattern) => chosen.has(pattern));
    const final = shown.find(
      (one) =>
        one.count === 1 && one.end >= text.length && excerpt(text, one.start, one.end) === last,
    );
    const restLines = shown.reduce((rest, pattern) => rest - pattern.count, lineCount);
    const left = countKinds(allErrors.filter((error) => !chosen.has(error)));
    const restErrors = [...left.values()].reduce((sum, lines) => sum + lines, 0);
    const lastOfKind = new Map(shown.map((pattern) => [pattern.kind, pattern]));
    const lines = [
      labels.patterns,
      ...shown.flatMap((pattern) => {
        const more = lastOfKind.get(pattern.kind) === pattern && left.get(pattern.kind);
        return [
          describe(text, pattern) + (pattern === explained && count > 1 ? details.text : ''),
          more && labels.moreOfKind(more, pattern.kind),
        ];
      }),
      restLines > 0 && labels.otherLines(restLines, restErrors, isComplete),
      labels.lastLine(final && last.length > 20 ? labels.line(final.line) : last),
    ];
    return { text: lines.filter(Boolean).join('\n').toWellFormed(), shown: 0 };
  };
  const mostThatFit = (most: number, maxBytes: number): number =>
    fitCount(Math.min(most, maxBytes), maxBytes, (count) => room.sizeOf(bodyOf(count)));
  return bodyOf(
    Math.max(mostThatFit(first.length, room.maxBytes), mostThatFit(wanted.length, room.aimBytes)),
  );
}

/** A pattern needs words of its own. The bare name of an exception only echoes the lines that explain it. */
function saysSomething(pattern: LinePattern, errors: readonly LinePattern[]): boolean {
  const { count, severity, kind } = pattern;
  if (count === 1) return true;
  if (severity < Severity.Trouble) return hasWords(pattern);
  if (!/^\W*\w+(?:Error|Exception)\W*$/.test(writePattern(pattern))) return true;
  return (countKinds(errors.filter((other) => other !== pattern)).get(kind) ?? 0) < count;
}

function countKinds(errors: readonly LinePattern[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { kind, count } of errors) counts.set(kind, (counts.get(kind) ?? 0) + count);
  return counts;
}

/** The cause of an error is in the lines under it: indented ones, or ones that occur hardly anywhere else. */
function detailsOf(
  text: Buffer,
  error: LinePattern,
  rareStarts: Set<number>,
): { text: string; end: number } {
  const heading = excerpt(text, error.start, error.end);
  const lines: string[] = [];
  let start = error.end;
  for (; start < text.length && lines.join().length < DETAILS_BYTES; start = lineEnd(text, start)) {
    const isIndented = text[start] === Byte.Space || text[start] === Byte.Tab;
    if (!isIndented && !rareStarts.has(start)) break;
    // The time and the process are those of the error.
    const words = excerpt(text, start, lineEnd(text, start)).split(' ');
    const own = words.findIndex((word, index) => word !== heading.split(' ')[index]);
    const line = words.slice(own).join(' ');
    if (/\w/.test(line)) lines.push(line);
  }
  return { text: lines.map((line) => `\n  ${line}`).join(''), end: start };
}
