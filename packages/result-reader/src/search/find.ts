import { decodeText, encodeText, type Layout } from '@x/budget-core';
import { Byte, contentStart, textLayout, unitAt } from '@x/budget-core/internal';
import { excerptOf } from './excerpt';
import {
  type Finder,
  literalFinder,
  regexFinder,
  type Tally,
  tally,
  toByteRanges,
} from './finders';
import { flatten } from './flatten';
import { pathsAt } from './paths-at';
import {
  allowCompactJson,
  compileRegex,
  dependsOnLines,
  escapeRegex,
  hasWildcard,
  jsonSpellings,
  normalForms,
} from './patterns';

export interface Search {
  bytes: Buffer;
  layout: Layout;
  pattern: string;
  isRegex: boolean;
  ignoreCase: boolean;
  /** The first match to describe. */
  offset: number;
}

export interface Findings {
  total: number;
  /** For one page of matches: the line number or path, and an excerpt. */
  lines: string[];
}

/** Whether the search is a linear scan, which is safe on the main thread. */
export function isPlainSearch({ isRegex, ignoreCase, pattern }: Search): boolean {
  return !isRegex && !ignoreCase && !/[\r\n]/.test(pattern);
}

export function findMatches(search: Search): Findings {
  return search.layout.format === 'text' ? findInText(search) : findInJson(search);
}

function findInText(search: Search): Findings {
  const { bytes, layout, pattern, offset } = search;
  const describe = ({ total, ranges }: Tally, haystack: Buffer, lines: Layout): Findings => ({
    total,
    lines: ranges.map(
      (range) => `${unitAt(lines, haystack, range.start) + 1}: ${excerptOf(haystack, range)}`,
    ),
  });
  if (isPlainSearch(search)) {
    const finders = normalForms(pattern).map((form) => literalFinder(bytes, form));
    return describe(tally(finders, offset), bytes, layout);
  }

  const source = decodeText(bytes, contentStart(bytes));
  const text = source.replaceAll('\r\n', '\n');
  const regexSource = search.isRegex
    ? pattern
    : normalForms(pattern.replaceAll('\r\n', '\n')).map(escapeRegex).join('|');
  const finder = regexFinder(text, compileRegex(regexSource, search.ignoreCase));
  const found = tallyInBytes(text, [finder], offset);
  if (text.length === source.length && layout.start === 0) return describe(found, bytes, layout);
  const clean = encodeText(text);
  return describe(found, clean, textLayout(clean));
}

function findInJson(search: Search): Findings {
  const { bytes, layout, pattern, isRegex, ignoreCase, offset } = search;
  const describe = ({ total, ranges }: Tally, haystack: Buffer): Findings => {
    const starts = ranges.map(({ start }) => start);
    const positionsAre = haystack === bytes ? 'source' : 'flat';
    const paths = pathsAt(bytes, layout.format === 'jsonl', starts, positionsAre);
    return { total, lines: ranges.map((range, i) => `${paths[i]}: ${excerptOf(haystack, range)}`) };
  };

  // A pattern with a comma may span two records, so it needs the commas between them.
  const keepsToRecord = isRegex && dependsOnLines(pattern);
  const flat = flatten(bytes, !keepsToRecord && /[,\n]/.test(pattern) ? 'none' : 'records');
  if (isPlainSearch(search)) {
    const finders = jsonSpellings(pattern).map((spelling) => literalFinder(flat, spelling));
    const found = tally(finders, offset);
    if (found.total > 0 || !maySpellSource(search)) return describe(found, flat);
    return describe(tally([literalFinder(bytes, pattern)], offset), bytes);
  }

  const source = isRegex
    ? allowCompactJson(pattern)
    : jsonSpellings(pattern).map(escapeRegex).join('|');
  const regex = compileRegex(source, ignoreCase);
  const text = decodeText(flat);
  const finders = [regexFinder(text, regex)];
  if (keepsToRecord && /[$^]/.test(pattern)) {
    // Each key and value also counts as a line of its own.
    const values = decodeText(flatten(bytes, 'values'));
    finders.push(
      regexFinder(values, regex, (at, match) => match !== '' && text.startsWith(match, at)),
    );
  }
  const found = tallyInBytes(text, finders, offset);
  if (found.total > 0 || !maySpellSource(search)) return describe(found, flat);

  const original = decodeText(bytes);
  return describe(tallyInBytes(original, [regexFinder(original, regex)], offset), bytes);
}

/** Whether a pattern that the flat text lacks may spell out the source's escapes or indentation. */
function maySpellSource({ bytes, layout, pattern, isRegex }: Search): boolean {
  if (!isRegex) return /[\\\s]/.test(pattern);
  if (pattern.includes('\\\\')) return true;
  if (!/\s|\\[nrst]/.test(pattern)) return false;
  // Where all records share a line, a wildcard would join them into a match that none of them has.
  const isOneLine =
    layout.format === 'json' && !bytes.subarray(layout.start, -1).includes(Byte.Newline);
  return !(isOneLine && hasWildcard(pattern));
}

function tallyInBytes(text: string, finders: readonly Finder[], offset: number): Tally {
  const { total, ranges } = tally(finders, offset);
  return { total, ranges: toByteRanges(text, ranges) };
}
