// The passages or records that best fit some words. Only those words are indexed, so an index takes
// one pass to make, and none is kept.
import { type ByteRange, decodeText, encodeText } from '@x/budget-core';
import { atOnce, Byte, characterStart, isOpener, type Work } from '@x/budget-core/internal';
import MiniSearch from 'minisearch';
import { mayBeInRun } from '../document/fold';
import { Members } from '../document/members';
import { storedJson } from '../formats/stored';
import { linesOf, type Search, searchedText } from './find';
import { type Find, type Hit, roomFor } from './hits';
import { longTextOf, textOf } from './in-json';
import { IN_KEY, JsonHits } from './json-hit';
import { Words } from './words';

export interface Ranking {
  /** The best first. */
  passages: Hit[];
  /** The words that were not found in any form. */
  missing: string[];
}

interface Passage {
  terms: string[];
  find: Find;
}

const MAX_PASSAGES = 5;
/** A passage that scores less than this share of the best is not worth its room. */
const MIN_SCORE_SHARE = 0.6;
const PASSAGE_BYTES = { least: 250, most: 700 };
/** Where a passage ends, from the best place to the worst. */
const BREAKS = ['\n\n', '.\n', '。', '. ', '\n', ' '].map((sign) => Buffer.from(sign));

/** Work pauses after each so many bytes, which take a few milliseconds. */
const TURN_BYTES = 64 * 1024;

export function findPassages(search: Search): Ranking {
  return atOnce(scanPassages(search));
}

export function* scanPassages(search: Search): Work<Ranking> {
  const words = new Words(search.pattern);
  const json = search.value && storedJson(search.value)?.bytes;
  const passages = yield* json ? inJson(json, words, search) : inText(words, search);

  const index = new MiniSearch<{ id: number; terms: string }>({
    fields: ['terms'],
    tokenize: (terms) => terms.split(' '),
    processTerm: (term) => term,
    // A passage's length does not count, since the index sees only some of its words.
    searchOptions: { bm25: { k: 1.2, b: 0, d: 0.5 } },
  });
  for (const [id, { terms }] of passages.entries()) {
    index.add({ id, terms: terms.join(' ') });
    if (id % 1024 === 1023) yield;
  }
  const ranked = index
    .search(words.terms.join(' '))
    // The library multiplies by the number of terms found, which lets common ones outweigh a rare one.
    .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }))
    .sort((a, b) => b.score - a.score || a.id - b.id)
    .slice(0, Math.min(search.limit, MAX_PASSAGES))
    .filter(({ score }, _, [best]) => score >= (best?.score ?? 0) * MIN_SCORE_SHARE);
  const room = roomFor(MAX_PASSAGES, search.maxBytes);
  const best = ranked.map(({ id }) => (passages[id] as Passage).find(room));
  return { passages: best, missing: absentFrom(search, words.unmatched()) };
}

/** A word that the ranking did not find may stand inside another, as `github` does in `GitHubToken`. */
function absentFrom({ value, source }: Search, words: string[]): string[] {
  if (words.length === 0) return words;
  const text = `${value?.bytes ?? ''}\n${source?.bytes ?? ''}`.toLowerCase();
  return words.filter((word) => !text.includes(word.toLowerCase()));
}

function* inText(words: Words, search: Search): Work<Passage[]> {
  const text = searchedText(search) as Buffer;
  const lines = linesOf(search, text);
  const starts = search.items?.starts ?? search.sections?.map(({ start }) => start) ?? [];
  return (yield* divide(text, starts, words)).map(({ terms, range }) => ({
    terms,
    find: () => lines.quote(range),
  }));
}

/** A record is one passage, shown by its best member. A long string is a text with passages of its own. */
function* inJson(json: Buffer, words: Words, search: Search): Work<Passage[]> {
  const describer = new JsonHits(json, search.path, search);
  const passages: Passage[] = [];
  let current: { start: number; passage: Passage; best: number } | undefined;
  const members = new Members(json);
  for (let read = 0; members.next(); read = members.valueEnd) {
    const { keyStart, keyEnd, valueStart, valueEnd } = members;
    if (endsTurn(read, valueEnd)) yield;
    const longText = longTextOf(json, members);
    if (longText) {
      const describe = describer.of(members, longText, true);
      for (const { terms, range } of yield* divide(longText, [], words)) {
        passages.push({ terms, find: describe(range) });
      }
      continue;
    }
    const value = isOpener(json[valueStart]) ? '' : textOf(json, valueStart, valueEnd);
    const inValue = words.in(value);
    const terms =
      keyStart < 0 ? inValue : [...words.in(textOf(json, keyStart, keyEnd)), ...inValue];
    if (terms.length === 0) continue;

    const start = describer.records.around(members)?.start ?? valueStart;
    const worth = new Set(inValue).size + new Set(terms).size;
    const isNew = current?.start !== start;
    if (isNew || worth > (current?.best ?? 0)) {
      const text = encodeText(value);
      const find = describer.of(members, text)(value ? { start: 0, end: text.length } : IN_KEY);
      const passage =
        current && !isNew ? Object.assign(current.passage, { find }) : { terms: [], find };
      if (isNew) passages.push(passage);
      current = { start, passage, best: worth };
    }
    current?.passage.terms.push(...terms);
  }
  return passages;
}

/** The passages of a text that have any of the words. None runs over one of the ascending `starts`. */
function* divide(
  text: Buffer,
  starts: readonly number[],
  words: Words,
): Work<Array<{ terms: string[]; range: ByteRange }>> {
  const found = [];
  for (let start = 0, end = 0, next = 0; start < text.length; start = end) {
    while ((starts[next] ?? Infinity) <= start) next++;
    end = Math.min(starts[next] ?? Infinity, text.length);
    if (end - start > PASSAGE_BYTES.most) end = breakAfter(text, start);
    if (endsTurn(start, end)) yield;
    const terms = words.in(decodeText(text, start, end));
    if (terms.length === 0 || mayBeInRun(text.subarray(start, end))) continue;
    const range = { start, end };
    while (text[range.start] === Byte.Newline) range.start++;
    while (text[range.end - 1] === Byte.Newline) range.end--;
    found.push({ terms, range });
  }
  return found;
}

function endsTurn(start: number, end: number): boolean {
  return Math.floor(start / TURN_BYTES) < Math.floor(end / TURN_BYTES);
}

function breakAfter(text: Buffer, start: number): number {
  const from = start + PASSAGE_BYTES.least;
  const reach = text.subarray(from, start + PASSAGE_BYTES.most);
  for (const sign of BREAKS) {
    const at = sign === BREAKS[0] ? reach.indexOf(sign) : reach.lastIndexOf(sign);
    if (at >= 0) return from + at + sign.length;
  }
  return characterStart(text, from + reach.length);
}
