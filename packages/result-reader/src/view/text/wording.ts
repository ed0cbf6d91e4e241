// What a model reads in the view of a text.
import type { Outline, SectionFacts } from '../../formats/text/outline';
import { plural } from '../../wording';

export interface OutlineTotals {
  /** How many different files there are, and how many sections that are not files. */
  files: number;
  others: number;
  matches: number;
  changes: SectionFacts['changes'];
}

interface Counted {
  line: number;
  count: number;
}

const PARTS = {
  all: 'By line number',
  outer: 'The outer ones, by line number',
  first: 'The first, by line number',
  largest: 'The largest or marked ones, by line number',
} as const;
export type OutlinePart = keyof typeof PARTS;

export const textLabels = {
  gap: (first: number, last: number, isInPart: boolean): string =>
    `[… unread: ${isInPart ? 'the rest of ' : ''}${first === last ? `line ${first}` : `lines ${first}-${last}`} …]`,
  end: 'The text ends:\n',
  outline(
    { of, linesRead }: Outline,
    totals: OutlineTotals,
    folder: string,
    part: OutlinePart,
  ): string {
    const { files, others, matches, changes } = totals;
    const inFiles = plural(files, 'file') + (folder && ` under ${folder}`);
    const changed = [
      others > 0 && plural(others, 'commit'),
      files > 0 && inFiles,
      files > 0 && changesOf(changes),
    ];
    const whole = {
      heading: `Found ${plural(others, 'heading')}`,
      definition: `Indentation shows ${plural(others, 'definition')}`,
      entry: `Found ${plural(others, 'paragraph')} that begin alike`,
      file: inFiles,
      match: `${plural(matches, 'matching line')} in ${inFiles}`,
      change: changed.filter(Boolean).join(', '),
    };
    return `${whole[of]}${linesRead ? ` in lines 1-${linesRead} alone` : ''}. ${PARTS[part]}:\n`;
  },
  section: (line: number, name: string, { changes, matches, status }: SectionFacts): string =>
    [`${line}: ${name}`, changesOf(changes), matches && `(×${matches})`, status && `(${status})`]
      .filter(Boolean)
      .join(' '),
  cause: (line: number, text: string): string =>
    `The last failure before the end:\n${line}: ${text}`,
  errors: 'Patterns with an error word, by first line number (×count); * varies:\n',
  oddLines: 'Lines with a value that is unusual for their pattern:\n',
  patterns: 'Patterns, by first line number (×count); * varies:\n',
  tooManyPatterns: 'There are more patterns than could be counted.',
  pattern: ({ line, count }: Counted, words: string): string => `${line} (×${count}): ${words}`,
  sample: ({ line, count }: Counted, text: string): string =>
    count > 1 ? `${line} (×${count}): such as ${text}` : `${line}: ${text}`,
} as const;

function changesOf(changes: SectionFacts['changes']): string | false | undefined {
  return changes && changes.added + changes.removed > 0 && `+${changes.added} -${changes.removed}`;
}
