import type { ByteRange, Entry } from '@x/budget-core';
import { extendPath } from '../document/path';
import type { Sections } from '../formats/format';
import { findSections } from '../formats/index';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { findFragments } from './fragments';
import { type Hit, Hits, type Window } from './hits';
import { findInJson } from './in-json';
import { findInText } from './in-text';
import { LineHits } from './lines';
import { jsonPattern, textPattern, type Wanted } from './patterns';

/** What there is to search: JSON, text, or JSON and the pieces of its text that it lacks. */
export interface Haystack {
  value?: Entry | undefined;
  source?: Entry | undefined;
  /** The start and end of each piece. Without it, all of the text is searched. */
  leftOut?: number[] | undefined;
  sections?: Sections | undefined;
}

export interface Search extends Haystack, Wanted, Window {
  /** Where in its result the haystack is. */
  path: string;
  context: number;
}

export interface Findings {
  total: number;
  /** Those in the window. */
  hits: Hit[];
}

export function findMatches(search: Search): Findings {
  const { value, source, path, context } = search;
  const json = value && storedJson(value)?.bytes;
  const holds = search.sections || search.leftOut ? 'data' : 'output';
  const text = source && cleanText(source.bytes, holds);
  const leftOut = search.leftOut ?? [0, text?.length ?? 0];
  const hits = new Hits(search);
  if (json) {
    const pattern = jsonPattern(search);
    (pattern.isFragment ? findFragments : findInJson)({ json, pattern, hits, path, context });
  }
  if (text) {
    const pattern = textPattern(search);
    const lines = new LineHits(text, context);
    let sections: Sections | undefined = search.sections;
    const describe = (match: ByteRange): Hit => {
      sections ??= (json ? undefined : labelledSections(text)) ?? { starts: [] };
      return lines.describe(match, sectionAt(sections, match.start, path));
    };
    for (let i = 0; i < leftOut.length; i += 2) {
      const range = { start: leftOut[i] as number, end: leftOut[i + 1] as number };
      findInText(text, range, pattern, hits, describe);
    }
  }
  return { total: hits.total, hits: hits.described };
}

function labelledSections(text: Buffer): Sections {
  const sections = findSections(text);
  return { starts: sections.map(({ start }) => start), labels: sections.map(({ name }) => name) };
}

function sectionAt(
  { starts, labels }: Sections,
  position: number,
  path: string,
): string | undefined {
  let index = -1;
  for (let above = starts.length; above - index > 1; ) {
    const middle = (index + above) >> 1;
    if ((starts[middle] as number) <= position) index = middle;
    else above = middle;
  }
  if (labels) return labels[index]?.replace(/^(?=\.)/, path === '.' ? '' : path);
  return index >= 0 && index < starts.length - 1 ? extendPath(path, index) : undefined;
}
