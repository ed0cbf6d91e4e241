// A log: most lines fall into a few patterns, and what matters is the lines that do not.
import { clipText, decodeText, fitCount } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import type { Room, ViewBody } from '../view/body';
import { labels } from '../wording';
import type { TextFormat } from './format';
import { findPatterns, type LinePattern, type Patterns, writePattern } from './log-patterns';
import { Severity } from './severity';

const MIN_LINES = 40;
const FEW_PATTERNS = 20;
const MIN_COVERED_SHARE = 0.7;
/** A compiler quotes code between its errors. */
const MIN_ERROR_SHARE = 0.1;
/** This many errors are shown if there is any room, and then the patterns that the log is mostly of. */
const FIRST_ERRORS = 3;
const COMMONEST = 3;
/** A run sums itself up in its last lines. */
const SUMMARY_BYTES = 300;
const DETAILS_BYTES = 170;
const LINE_BYTES = 170;
const PATTERN_BYTES = 90;

const CODE = /[;{},>]$|^\s*(?:#[a-z]|\/?\*)/gm;
const DECLARATION = /^(?:def|class|import|export|const|function) \w+[ (:{]|^from \S+ import /gm;
const DIAGNOSTIC = /^\S+[:(]\d+.{0,12}\b(?:error|warning)\b|^error\b/gm;
const VERDICT = /\b\d+ (?:failed|failing|passed|errors?|problems?)\b/;
const SUMMARY =
  /\b(?:tests?|pass\w*|fail\w*|skip\w*|total|suites?|warnings?|done|finished|succe\w+)\b/i;
const TIME = /^.{0,24}?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d|\d\d:\d\d:\d\d)/gm;

export const log: TextFormat = {
  name: 'log',
  hasSections: false,
  read(text) {
    const head = text.toString('latin1', 0, 8192);
    const shareOf = (pattern: RegExp): number =>
      (head.match(pattern)?.length ?? 0) / head.split('\n').length;
    // A run that ends with its verdict is a log, however much code it quotes.
    const isCertain = shareOf(TIME) > 0.5 || VERDICT.test(lastLine(text));
    const isCode = shareOf(CODE) > 1 / 3 || shareOf(DECLARATION) > 0;
    if (!isCertain && isCode && shareOf(DIAGNOSTIC) === 0) return undefined;
    const found = findPatterns(text);
    return isLog(found, isCertain) ? { preview: (room) => preview(text, found, room) } : undefined;
  },
};

function isLog({ patterns, lines }: Patterns, isCertain: boolean): boolean {
  const linesOf = (some: LinePattern[]): number => some.reduce((sum, { count }) => sum + count, 0);
  const worded = patterns.filter(({ words }) => words.some((word) => /\w/.test(word)));
  const errorLines = linesOf(patterns.filter(({ severity }) => severity >= Severity.Error));
  // One pattern alone says less than the beginning and the end.
  if (lines < MIN_LINES || worded.length === 0 || (patterns.length === 1 && errorLines === 0))
    return false;
  if (isCertain || errorLines > lines * MIN_ERROR_SHARE) return true;

  const commonest = worded.sort((a, b) => b.count - a.count).slice(0, FEW_PATTERNS);
  // A test runner says something new on each line, but begins them all alike.
  const isReport = errorLines > 0 && linesOfCommonestOpening(patterns) * 2 > lines;
  return isReport || linesOf(commonest) >= lines * MIN_COVERED_SHARE;
}

function linesOfCommonestOpening(patterns: readonly LinePattern[]): number {
  const counts = new Map<string | undefined, number>();
  for (const { words, count } of patterns)
    counts.set(words[0], (counts.get(words[0]) ?? 0) + count);
  return Math.max(0, ...[...counts].map(([word, count]) => (/\w/.test(word ?? '') ? count : 0)));
}

function preview(
  text: Buffer,
  { patterns, lines: lineCount, rareStarts }: Patterns,
  room: Room,
): ViewBody {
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
  const details = explained ? detailsOf(text, explained, rareStarts) : { text: '', end: 0 };
  const isDetail = ({ start }: LinePattern): boolean =>
    start > (explained?.start ?? 0) && start < details.end;
  const verdict = worst.filter(({ start }) => start > text.length - SUMMARY_BYTES * 5).slice(0, 1);
  const first = [
    ...new Set([
      ...verdict,
      ...worst.slice(0, FIRST_ERRORS),
      ...commonestErrors,
      ...summary.slice(0, FIRST_ERRORS + 1),
      ...commonest.slice(0, 1),
    ]),
  ];
  const wanted = [
    ...new Set([
      ...first,
      ...errors.slice(0, FIRST_ERRORS),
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
    const restErrors = errors.reduce(
      (sum, error) => sum + (chosen.has(error) ? 0 : error.count),
      0,
    );
    const lines = [
      labels.patterns,
      ...shown.map(
        (pattern) =>
          describe(text, pattern) + (pattern === explained && count > 1 ? details.text : ''),
      ),
      restLines > 0 && labels.otherLines(restLines, restErrors),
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

function describe(text: Buffer, pattern: LinePattern): string {
  const { count, line, start, end, severity } = pattern;
  if (count === 1) return `${line}: ${excerpt(text, start, end)}`;
  return `${line} (×${count}): ${clipText(writePattern(pattern), severity >= Severity.Trouble ? LINE_BYTES : PATTERN_BYTES)}`;
}

function lastLine(text: Buffer): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] as number) <= Byte.Space) end--;
  return excerpt(text, text.lastIndexOf(Byte.Newline, end - 1) + 1, end);
}

function excerpt(text: Buffer, start: number, end: number): string {
  const source = decodeText(text, start, Math.min(end, start + LINE_BYTES * 3));
  return clipText(source.trim().replace(/\s{2,}/g, ' '), LINE_BYTES);
}
