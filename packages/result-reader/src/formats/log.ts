// A log: most lines fall into a few patterns, and what matters is the lines that do not.
import { clipText, decodeText, fitCount } from '@x/budget-core';
import { Byte } from '@x/budget-core/internal';
import type { Room, ViewBody } from '../view/body';
import { labels } from '../wording';
import type { TextFormat } from './format';
import { findPatterns, type LinePattern, writePattern } from './log-patterns';

const MIN_LINES = 40;
const FEW_PATTERNS = 20;
const MIN_COVERED_SHARE = 0.7;
/** This many errors are shown if there is any room, and then the patterns that the log is mostly of. */
const FIRST_ERRORS = 4;
const COMMONEST = 3;
/** A run sums itself up in its last lines. */
const SUMMARY_BYTES = 300;
const LINE_BYTES = 170;
const PATTERN_BYTES = 90;

const TIME = /^.{0,24}?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d|\d\d:\d\d:\d\d)/gm;

export const log: TextFormat = {
  name: 'log',
  hasSections: false,
  read(text) {
    const { patterns, lines } = findPatterns(text);
    const commonest = patterns
      .filter(({ words }) => words.some((word) => /\w/.test(word)))
      .sort((a, b) => b.count - a.count);
    const covered = commonest.slice(0, FEW_PATTERNS).reduce((sum, { count }) => sum + count, 0);
    const head = text.toString('latin1', 0, 8192);
    const isTimed = (head.match(TIME)?.length ?? 0) * 2 > head.split('\n').length;
    const hasErrors = patterns.some(({ severity }) => severity === 2);
    // One pattern alone says less than the beginning and the end.
    const isVaried = commonest.length > 0 && (patterns.length > 1 || hasErrors);
    const isCode =
      (head.match(/[;{},>]$|^\s*(?:#|\/?\*)/gm)?.length ?? 0) * 3 > head.split('\n').length;
    const isRepetitive = covered >= lines * MIN_COVERED_SHARE && !isCode;
    const isLog = lines >= MIN_LINES && isVaried && (isTimed || isRepetitive);
    return isLog ? { preview: (room) => preview(text, patterns, lines, room) } : undefined;
  },
};

function preview(text: Buffer, patterns: LinePattern[], lineCount: number, room: Room): ViewBody {
  const inOrder = patterns.toSorted(
    (a, b) => b.severity - a.severity || a.count - b.count || a.line - b.line,
  );
  const errors = inOrder.filter(({ severity }) => severity === 2);
  const commonest = patterns.toSorted((a, b) => b.count - a.count).slice(0, COMMONEST);
  const summary = inOrder.filter(({ start }) => start > text.length - SUMMARY_BYTES);
  const commonestError = errors.slice(-1);
  const first = [
    ...new Set([...errors.slice(0, FIRST_ERRORS), ...commonestError, ...commonest.slice(0, 1)]),
  ];
  const wanted = [...new Set([...first, ...summary, ...commonest, ...inOrder])];
  const last = lastLine(text);

  const bodyOf = (count: number): ViewBody => {
    const chosen = new Set(wanted.slice(0, count));
    const shown = inOrder.filter((pattern) => chosen.has(pattern));
    const restLines = shown.reduce((rest, pattern) => rest - pattern.count, lineCount);
    const restErrors = errors.reduce(
      (sum, error) => sum + (chosen.has(error) ? 0 : error.count),
      0,
    );
    const lines = [
      labels.patterns,
      ...shown.map((pattern) => describe(text, pattern)),
      restLines > 0 && labels.otherLines(restLines, restErrors),
      labels.lastLine(last),
    ];
    return { text: lines.filter(Boolean).join('\n').toWellFormed(), shown: 0 };
  };
  const mostThatFit = (most: number, maxBytes: number): number =>
    fitCount(Math.min(most, maxBytes), maxBytes, (count) => room.sizeOf(bodyOf(count)));
  return bodyOf(
    Math.max(mostThatFit(first.length, room.maxBytes), mostThatFit(wanted.length, room.aimBytes)),
  );
}

function describe(text: Buffer, pattern: LinePattern): string {
  const { count, line, start, end, severity } = pattern;
  if (count === 1) return `${line}: ${excerpt(text, start, end)}`;
  return `${line} (×${count}): ${clipText(writePattern(pattern), severity === 2 ? LINE_BYTES : PATTERN_BYTES)}`;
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
