// What a view shows of a log: its failures, the lines that stand out, and what it is mostly made of.
import { clipText } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { lineAt } from '../../formats/line-at';
import { type Log, VERDICT } from '../../formats/text/log';
import { type LinePattern, writePattern } from '../../formats/text/log-patterns';
import type { Sample } from '../../formats/text/log-values';
import { errorPosition, logLineAt, Severity, TEST_PROGRESS } from '../../formats/text/severity';
import { bytesOf, type Listing, lineOf, listingOf, Priority, takeWithin } from '../listing';
import { textLabels } from './wording';

const LINE_BYTES = 200;
/** Enough of a line's end for an error's name and its phrase. */
const REASON_BYTES = 70;
const DETAILS_BYTES = 200;
const EXPLAINED_ERRORS = 3;
const COMMONEST = 3;
/** The most of the room that each list takes. */
const [ERROR_SHARE, ODD_SHARE, OTHER_SHARE] = [0.65, 0.25, 0.45];

export function chooseFromLog(text: Buffer, log: Log, maxBytes: number): Listing[] {
  const { patterns, oddLines, cause, isComplete } = log;
  const listings: Listing[] = [];
  function list<T extends Sample>(
    opening: string,
    all: T[],
    share: number,
    write: (one: T) => string,
  ): void {
    const room = Math.min(maxBytes * share, maxBytes - bytesOf(listings)) - opening.length;
    const texts = takeWithin(all, room, write);
    if (texts.length > 0)
      listings.push(listingOf(texts, Priority.Main, { opening, total: all.length }));
  }
  const lineOfSample = ({ start }: Sample): string => clip(logLineAt(text, start));
  const describe = (pattern: LinePattern): string => {
    const words = writePattern(pattern);
    if (pattern.count > 1 && /\p{L}{2}/u.test(words))
      return textLabels.pattern(pattern, clip(words));
    return textLabels.sample(pattern, lineOfSample(pattern));
  };
  const worstFirst = (a: Sample, b: Sample): number =>
    b.severity - a.severity || a.count - b.count || a.line - b.line;

  if (cause)
    listings.push(lineOf(textLabels.cause(cause.line, lineOfSample(cause)), Priority.Main));

  const errors = patterns.filter(({ severity }) => severity >= Severity.Trouble).sort(worstFirst);
  const leading = [
    ...errors.slice(0, EXPLAINED_ERRORS),
    ...commonest(errors),
    ...firstOfEachKind(errors),
  ];
  const rareStarts = new Set(
    patterns
      .filter(({ count, severity }) => count <= 3 && severity < Severity.Trouble)
      .map(({ start }) => start),
  );
  const shownStarts = new Set<number>();
  let explained = 0;
  list(textLabels.errors, [...new Set([...leading, ...errors])], ERROR_SHARE, (error) => {
    const details =
      explained < EXPLAINED_ERRORS ? detailsOf(text, error, rareStarts, shownStarts) : [];
    if (details.length > 0) explained++;
    return [describe(error), ...details].join('\n  ');
  });
  list(textLabels.oddLines, oddLines.toSorted(worstFirst), ODD_SHARE, (odd) =>
    textLabels.sample(odd, lineOfSample(odd)),
  );
  const others = patterns.filter(({ severity }) => severity < Severity.Trouble).sort(worstFirst);
  const verdicts = others.filter(
    ({ count, start }) => count === 1 && VERDICT.test(lineAt(text, start)),
  );
  const wanted = [...commonest(others), ...verdicts.slice(-COMMONEST), ...others];
  list(textLabels.patterns, [...new Set(wanted)], OTHER_SHARE, describe);
  if (!isComplete) listings.push(lineOf(textLabels.tooManyPatterns, Priority.Main));
  return listings;
}

function commonest(patterns: readonly LinePattern[]): LinePattern[] {
  return patterns
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, COMMONEST);
}

function firstOfEachKind(errors: readonly LinePattern[]): LinePattern[] {
  const byKind = new Map<string, LinePattern>();
  for (const error of errors) if (!byKind.has(error.kind)) byKind.set(error.kind, error);
  return [...byKind.values()];
}

/**
 * The cause of an error is in the lines under it: indented ones, or ones that occur hardly anywhere else.
 * They are added to `shownStarts`, so that two errors above one stack trace show it once.
 */
function detailsOf(
  text: Buffer,
  error: Sample,
  rareStarts: ReadonlySet<number>,
  shownStarts: Set<number>,
): string[] {
  const lines: string[] = [];
  const from = lineEnd(text, error.start);
  for (
    let start = from;
    start < Math.min(text.length, from + DETAILS_BYTES);
    start = lineEnd(text, start)
  ) {
    if ((text[start] as number) > Byte.Space && !rareStarts.has(start)) break;
    const line = clip(logLineAt(text, start));
    if (shownStarts.has(start) || TEST_PROGRESS.test(line)) break;
    shownStarts.add(start);
    if (/[\p{L}\d]/u.test(line)) lines.push(line);
  }
  return lines;
}

/** A line that gives its reason late loses its middle, and not the reason. */
function clip(source: string): string {
  const line = source
    .trim()
    .replace(/\s{2,}/g, ' ')
    .toWellFormed();
  const clipped = clipText(line, LINE_BYTES);
  const at = clipped === line ? -1 : errorPosition(line);
  if (at < LINE_BYTES - REASON_BYTES) return clipped;
  return (
    clipText(line.slice(0, at), LINE_BYTES - REASON_BYTES) + clipText(line.slice(at), REASON_BYTES)
  ).toWellFormed();
}
