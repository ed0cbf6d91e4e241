import type { Entry } from '@x/budget-core';
import { atOnce, type Work } from '@x/budget-core/internal';
import type { SourceItems } from '../formats/format';
import type { Section } from '../formats/sections';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { findFragments } from './fragments';
import { type Context, type Hit, Hits, type Window } from './hits';
import { findInJson } from './in-json';
import { findInText } from './in-text';
import { JsonHits } from './json-hit';
import { LineHits } from './lines';
import { itemOwners, sectionOwners } from './owners';
import { jsonPattern, textPattern, type Wanted } from './patterns';

/** What there is to search: JSON, text, or JSON and the pieces of its text that it lacks. */
export interface Haystack {
  value?: Entry | undefined;
  source?: Entry | undefined;
  /** The start and end of each piece. Without it, all of the text is searched. */
  leftOut?: number[] | undefined;
  /** `source` is known to need no cleaning, which saves two passes over it. */
  isClean?: boolean;
  /** The rows or items of a text that is data, or else its sections. */
  items?: SourceItems | undefined;
  sections?: readonly Section[] | undefined;
}

export interface Search extends Haystack, Wanted, Window, Context {
  /** Where in its result the haystack is. */
  path: string;
}

export interface Findings {
  total: number;
  /** Those in the window. */
  hits: Hit[];
}

export function findMatches(search: Search): Findings {
  return atOnce(scanMatches(search));
}

export function searchedText({ source, isClean, items, leftOut }: Haystack): Buffer | undefined {
  if (!source || isClean) return source?.bytes;
  return cleanText(source.bytes, items || leftOut ? 'data' : 'output');
}

/** The same search, which pauses now and then. */
export function* scanMatches(search: Search): Work<Findings> {
  const text = searchedText(search);
  const json = search.value && storedJson(search.value)?.bytes;
  const hits = new Hits(search);
  if (json) {
    const pattern = jsonPattern(search);
    const describer = new JsonHits(json, search.path, search);
    (pattern.isFragment ? findFragments : findInJson)({ json, pattern, hits, describer });
  }
  if (text) {
    const pattern = textPattern(search);
    const lines = linesOf(search, text);
    const pieces = search.leftOut ?? [0, text.length];
    for (let i = 0; i < pieces.length; i += 2) {
      const base = pieces[i] as number;
      yield* findInText(text.subarray(base, pieces[i + 1]), pattern, {
        wants: () => hits.count(),
        take(start, end) {
          const match = { start: base + start, end: base + end };
          hits.found.push((room) => lines.describe(match, search, json ? 0 : room));
        },
      });
    }
  }
  return { total: hits.total, hits: hits.describe() };
}

export function linesOf({ source, items, sections = [], path }: Search, text: Buffer): LineHits {
  const layout = source?.bytes.length === text.length ? source.knownLayout : undefined;
  const owners = items ? itemOwners(text, items, path) : sectionOwners(sections);
  return new LineHits(text, owners, layout?.unit === 'lines' ? layout.marks : undefined);
}
