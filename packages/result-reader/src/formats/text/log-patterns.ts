// Groups the lines of a text by what is left of them once numbers and ids are masked.
import { decodeText } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { MAX_LINE_BYTES } from '../line-at';
import { type Sample, ValueCounts, type Values } from './log-values';
import { kindOfError, logLineAt, Severity, severityOf } from './severity';

export interface LinePattern extends Sample {
  /** Each with the gap before it, and `*` for one that varies. */
  words: string[];
  /** For a rare pattern or an error: the same with only what really varied masked. */
  exact: string[] | undefined;
  values: ValueCounts;
  lastLine: number;
  lastStart: number;
  /** For an error: the word that makes it one. */
  kind: string;
}

/** Beyond this many, new patterns are passed over, unless they are errors. */
const MAX_PATTERNS = 3000;
/** With no more than this, a view can show each, and joining two could hide the one that matters. */
const FEW_PATTERNS = 8;
/** `exact` is worked out from this many lines in all, and only for errors and for patterns this rare. */
const MAX_COMPARED_LINES = 5000;
const MAX_RARE_LINES = 8;
/** A view has room for about this many. */
const MAX_SHOWN_PATTERNS = 50;
const SAMPLE_LINES = 1000;
/** A longer number is an id or a date, and not a status or a count. It may follow a name, as in `code:137`. */
const [MAX_NUMBER_BYTES, MAX_VALUE_BYTES] = [7, 20];
/** Two patterns are joined if they share this much of their words. */
const MIN_SAME_SHARE = 0.6;

/** Copies, since reading another package's export costs a call for each word. */
const { Newline: NEWLINE, Space: SPACE } = Byte;
const GAP = /^[\s|[\],="]*/;
const WORDS = /[\s|[\],="]*[^\s|[\],="]+/g;

/** What a byte says about its word. Lines are masked as bytes, since a log can have millions. */
enum Kind {
  Other = 1,
  Hex = 2,
  /** A digit, or what only paths and addresses have. A word with one is masked. */
  Varying = 4,
  /** Not ASCII. Chinese has no spaces, so a word also ends where it meets a number. */
  Wide = 8,
  /** More than the other two together, so that one comparison finds the end of a word. */
  Gap = 16,
}

const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (byte <= Byte.Space || '|[],="'.includes(character)) return Kind.Gap;
  if (byte > 0x7f) return Kind.Wide;
  return /[\d/@]/.test(character) ? Kind.Varying : /[a-f]/.test(character) ? Kind.Hex : Kind.Other;
});

/** What {@link mask} found in its last line, and where that ends. It is reused, so that a line allocates nothing. */
const values: Values & { lineEnd: number } = {
  lineEnd: 0,
  places: new Int32Array(MAX_LINE_BYTES),
  hashes: new Int32Array(MAX_LINE_BYTES),
  length: 0,
};

export interface Patterns {
  patterns: LinePattern[];
  /** How many lines are not blank. */
  lines: number;
  /** Lines that fit a pattern, but differ from its other lines in a value. */
  oddLines: Sample[];
  /** False if some lines found no room among the patterns. */
  isComplete: boolean;
}

export function findPatterns(text: Buffer): Patterns {
  const byHash = new Map<number, LinePattern>();

  let lines = 0;
  let compared = 0;
  let isComplete = true;
  for (let start = 0, line = 1, end = 0; start < text.length; start = end, line++) {
    let hash = mask(text, start);
    end = values.lineEnd;
    // A long line's pattern has to include an error that comes late in it.
    const excerpt = end - start > MAX_LINE_BYTES ? Buffer.from(logLineAt(text, start)) : undefined;
    if (excerpt) hash = mask(excerpt, 0);
    if (hash === 0) continue;
    lines++;
    const known = byHash.get(hash);
    if (known) {
      known.count++;
      known.lastLine = line;
      known.lastStart = start;
      if (values.length > 0) known.values.add(values, line, start);
      if (known.count === 2 && byHash.size < MAX_SHOWN_PATTERNS)
        known.exact ??= wordsOf(text, known.start);
      if (!known.exact) continue;
      const isWanted = known.severity > Severity.None || known.count <= MAX_RARE_LINES;
      const isCompared = isWanted && ++compared <= MAX_COMPARED_LINES;
      known.exact = isCompared ? overlay(known.exact, wordsOf(text, start)) : undefined;
      continue;
    }
    const source = logLineAt(text, start);
    const severity = severityOf(source);
    const isError = severity >= Severity.Trouble;
    if (byHash.size >= MAX_PATTERNS * (isError ? 2 : 1)) {
      isComplete = false;
      continue;
    }
    const pattern: LinePattern = {
      words: [],
      exact: severity > Severity.None ? wordsOf(text, start) : undefined,
      values: new ValueCounts(),
      count: 1,
      line,
      start,
      lastLine: line,
      lastStart: start,
      severity,
      kind: isError ? kindOfError(source) : '',
    };
    mask(excerpt ?? text, excerpt ? 0 : start, pattern.words);
    pattern.values.add(values, line, start);
    byHash.set(hash, pattern);
  }
  const all = [...byHash.values()];
  const oddLines = all.flatMap((pattern) => {
    const { odd, severity } = pattern.values.judge(text, pattern);
    pattern.severity = severity;
    return odd;
  });
  const patterns = all.length > FEW_PATTERNS ? mergeAlike(all) : all;
  return { patterns, lines, oddLines, isComplete };
}

/** Whether half of the first lines fall into `few` patterns. It spares prose the work of finding them all. */
export function isRepetitive(text: Buffer, few: number): boolean {
  const counts = new Map<number, number>();
  let lines = 0;
  for (let start = 0; start < text.length && lines < SAMPLE_LINES; start = values.lineEnd) {
    const hash = mask(text, start);
    if (hash === 0) continue;
    lines++;
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  const commonest = [...counts.values()].sort((a, b) => b - a).slice(0, few);
  return commonest.reduce((sum, count) => sum + count, 0) * 2 > lines;
}

/** A pattern as one line, with each run of masked words as one. */
export function writePattern({ exact, words }: LinePattern): string {
  return (exact ?? words)
    .join('')
    .replace(/\*(?:[\s|[\],="]+\*)+/g, '*')
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * The hash of a line's pattern, in which a run of masked words counts as one, or 0 for a blank line.
 * It also fills {@link values}, and `words` if that is given.
 */
function mask(text: Buffer, from: number, words?: string[]): number {
  const to = Math.min(text.length, from + MAX_LINE_BYTES);

  let hash = 0;
  let wasMasked = false;
  let gapStart = from;
  let at = from;
  let count = 0;
  for (let place = 0; at < to && text[at] !== NEWLINE; ) {
    const start = at;
    let kinds = 0;
    let word = 0;
    for (; at < to; at++) {
      const byte = text[at] as number;
      const kind = KINDS[byte] as number;
      if ((kinds | kind) >= Kind.Wide + Kind.Varying) break;
      kinds |= kind;
      word = ((word << 5) - word + byte) | 0;
    }
    if (kinds === 0) {
      at++;
      continue;
    }
    // A few ids have no digit, such as `beefcafe`.
    const isId = (kinds & Kind.Varying) > 0 || (kinds === Kind.Hex && at - start >= 6);
    const isMasked: boolean = isId && !(at - start === 3 && isStatus(text, start));
    if (!(isMasked && wasMasked)) {
      hash = (Math.imul(hash ^ (isMasked ? 1 : word), 0x01000193) & 0x3fffffff) | 1;
      words?.push(
        isMasked ? `${decodeText(text, gapStart, start)}*` : decodeText(text, gapStart, at),
      );
    }
    if (
      isMasked &&
      at - start <= MAX_VALUE_BYTES &&
      (at - start <= MAX_NUMBER_BYTES || KINDS[text[start] as number] !== Kind.Varying)
    ) {
      values.places[count] = place;
      values.hashes[count++] = word;
    }
    place++;
    wasMasked = isMasked;
    gapStart = at;
    if (text[at] === SPACE) at++;
  }
  values.length = count;
  values.lineEnd = text[at] === NEWLINE ? at + 1 : lineEnd(text, at);
  return hash;
}

/** The one number that says what happened: after `HTTP/1.1" `, or `status=`. */
function isStatus(text: Buffer, at: number): boolean {
  const has = (offset: number, sign: string): boolean => text[at + offset] === sign.charCodeAt(0);
  return (has(-6, '/') && has(-2, '"')) || (has(-3, 'u') && has(-2, 's') && has(-1, '='));
}

function wordsOf(text: Buffer, start: number): string[] {
  return logLineAt(text, start).match(WORDS) ?? [];
}

/** The words that two lines share, with `*` for the others. */
function overlay(a: string[] | undefined, b: string[] | undefined): string[] | undefined {
  if (!a || a.length !== b?.length) return undefined;
  return a.map((word, index) =>
    word.trim() === b[index]?.trim() ? word : `${GAP.exec(word)?.[0]}*`,
  );
}

/** Joins patterns that differ only in a few words, such as a user's name. */
function mergeAlike(patterns: LinePattern[]): LinePattern[] {
  const groups = new Map<string, LinePattern[]>();
  const keepsErrors =
    patterns.filter(({ severity }) => severity >= Severity.Trouble).length <= FEW_PATTERNS * 2;
  for (const pattern of patterns) {
    const { words, severity, kind } = pattern;
    const key = `${severity} ${kind} ${words.length} ${words.find((word) => /\d/.test(word))}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    const like =
      severity >= Severity.Trouble && keepsErrors
        ? undefined
        : group.slice(-20).find((other) => isAlike(other, pattern));
    if (like) {
      like.count += pattern.count;
      like.lastLine = Math.max(like.lastLine, pattern.lastLine);
      like.lastStart = Math.max(like.lastStart, pattern.lastStart);
      like.words = overlay(like.words, words) as string[];
      like.exact = overlay(like.exact, pattern.exact);
    } else group.push(pattern);
  }
  return [...groups.values()].flat();
}

function isAlike(known: LinePattern, { words, count }: LinePattern): boolean {
  let [fixed, same, isCovered] = [0, 0, true];
  for (let i = 0; i < words.length; i++) {
    const word = words[i] as string;
    const isSame = word === known.words[i];
    if (!isSame) isCovered &&= (known.words[i] as string).endsWith('*');
    if (word.endsWith('*')) continue;
    fixed++;
    if (isSame) same++;
  }
  // One `rejected` among a thousand `accepted` is news, and not a variant.
  const isPeer = Math.max(count, known.count) < Math.min(count, known.count) * 20;
  return same > 0 && (isCovered || (isPeer && same >= fixed * MIN_SAME_SHARE));
}
