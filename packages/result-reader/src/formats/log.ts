// A log: most lines fall into a few patterns, and what matters is the lines that do not.
import type { TextFormat } from './format';
import { endsInVerdict } from './log-ending';
import { findPatterns, type LinePattern, type Patterns } from './log-patterns';
import { previewLog } from './log-preview';
import { Severity } from './severity';

const MIN_LINES = 40;
const FEW_PATTERNS = 20;
const MIN_COVERED_SHARE = 0.7;
/** A compiler quotes code between its errors. */
const MIN_ERROR_SHARE = 0.1;

const CODE = /[;{},>]$|^\s*(?:#[a-z]|\/?\*)/gm;
const DECLARATION = /^(?:def|class|import|export|const|function) \w+[ (:{]|^from \S+ import /gm;
const DIAGNOSTIC = /^\S+[:(]\d+.{0,12}\b(?:error|warning)\b|^error\b/gm;
const TIME = /^.{0,24}?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d|\d\d:\d\d:\d\d)/gm;

export const log: TextFormat = {
  name: 'log',
  hasSections: false,
  read(text) {
    const head = text.toString('latin1', 0, 8192);
    const lineCount = head.split('\n').length;
    const shareOf = (pattern: RegExp): number => (head.match(pattern)?.length ?? 0) / lineCount;
    const diagnosticShare = shareOf(DIAGNOSTIC);
    // A compiler's output, or a run that ends with its verdict, is a log however much code it quotes.
    const isCertain =
      shareOf(TIME) > 0.5 || diagnosticShare > MIN_ERROR_SHARE || endsInVerdict(text);
    const isCode = shareOf(CODE) > 1 / 3 || shareOf(DECLARATION) > 0;
    if (!isCertain && isCode && diagnosticShare === 0) return undefined;
    const found = findPatterns(text);
    return isLog(found, isCertain)
      ? { preview: (room) => previewLog(text, found, room) }
      : undefined;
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
