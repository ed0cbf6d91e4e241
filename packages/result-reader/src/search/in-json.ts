// JSON is searched one member at a time, as if it were printed with one `"key": value` to a line.
import { type ByteRange, decodeText, encodeText, utf8Bytes } from '@x/budget-core';
import { Byte, isCloser, isOpener, skipSpace, unescapeString } from '@x/budget-core/internal';
import { isLongText } from '../document/main-text';
import { Members } from '../document/members';
import { cleanText, withoutColours } from '../formats/terminal';
import { bytePositions } from '../positions';
import { eachMatch, type Find, type Hits } from './hits';
import { rarestWord } from './in-text';
import { IN_KEY, type JsonHits } from './json-hit';
import type { Pattern } from './patterns';

export interface JsonSearch {
  json: Buffer;
  pattern: Pattern;
  hits: Hits;
  describer: JsonHits;
}

type Visit = (start: number, end: number) => void;

export function findInJson(search: JsonSearch): void {
  const { json, pattern } = search;
  const members = new Members(json);
  const findCandidate = candidatesIn(json, pattern);
  if (!findCandidate) {
    while (members.next()) findInMember(search, members);
    return;
  }
  // Only a member with the pattern or an escape in its source can match.
  const findEscape = (from: number): number => orNever(json.indexOf(Byte.Backslash, from));
  let nextCandidate = findCandidate(0);
  let nextEscape = findEscape(0);
  while (Math.min(nextCandidate, nextEscape) < Infinity && members.next()) {
    const { valueEnd } = members;
    if (nextCandidate >= valueEnd && nextEscape >= valueEnd) continue;
    findInMember(search, members);
    if (nextCandidate < valueEnd) nextCandidate = findCandidate(valueEnd);
    if (nextEscape < valueEnd) nextEscape = findEscape(valueEnd);
  }
}

/** For a literal within one token: its next place in the source, asked for from ascending positions. */
function candidatesIn(json: Buffer, pattern: Pattern): ((from: number) => number) | undefined {
  const word = pattern.literal && rarestWord(json, pattern.literal);
  if (word) return (from) => orNever(json.indexOf(word, from));
  if (pattern.crossesQuotes) return undefined;
  const source = json.toString();
  // Bytes that are not UTF-8 would shift the positions.
  if (utf8Bytes(source) !== json.length) return undefined;
  const regex = new RegExp(pattern.regex);
  const byteAt = bytePositions(source);
  return (from) => {
    for (let match = regex.exec(source); match; match = regex.exec(source)) {
      // A match that runs out of one token could hide one that begins in the next.
      regex.lastIndex = match.index + ((match[0].codePointAt(0) ?? 0) > 0xffff ? 2 : 1);
      const at = byteAt(match.index);
      if (at >= from) return at;
    }
    return Infinity;
  };
}

function orNever(position: number): number {
  return position < 0 ? Infinity : position;
}

/** Positions are counted from the start of the value's text, so those in the key are negative. */
function findInMember(search: JsonSearch, members: Members): void {
  const { json, pattern, hits } = search;
  const { keyStart, keyEnd, valueStart, valueEnd } = members;
  const isString = json[valueStart] === Byte.Quote;
  const isContainer = isOpener(json[valueStart]);
  const longText = longTextOf(json, members);
  const key = keyStart < 0 ? undefined : textOf(json, keyStart, keyEnd);
  const value = longText ? decodeText(longText) : textOf(json, valueStart, valueEnd);
  const quote = isString ? '"' : '';
  const opening = key === undefined ? quote : `"${key}": ${quote}`;
  const keyRange = { start: 1 - opening.length, end: 1 - opening.length + (key?.length ?? 0) };

  // A long string can have millions of matches, so they are visited and never collected.
  const eachIn = (text: string, base: number, visit: Visit): void =>
    eachMatch(text, pattern.regex, (start, end) => visit(base + start, base + end));
  const eachInside = (visit: Visit): void => {
    if (key !== undefined) eachIn(key, keyRange.start, visit);
    if (!isContainer) eachIn(value, 0, visit);
  };

  // A crossing is a match that takes in the member's quotes or colon as well as some of its text.
  // It counts unless it overlaps a match inside the key or the value.
  let crossings: ByteRange[] = [];
  if (pattern.crossesQuotes && opening !== '') {
    const closerAt = isContainer ? skipSpace(json, valueEnd) : -1;
    const closing = isCloser(json[closerAt]) ? decodeText(json, closerAt, closerAt + 1) : quote;
    eachIn(opening + value + closing, -opening.length, (start, end) => {
      const leavesKey = key !== undefined && leaves(start, end, keyRange.start, keyRange.end);
      if (leavesKey || (!isContainer && leaves(start, end, 0, value.length))) {
        crossings.push({ start, end });
      }
    });
  }
  if (crossings.length > 0) {
    eachInside((start, end) => {
      crossings = crossings.filter((match) => match.end <= start || end <= match.start);
    });
  }

  let describe: ((match: ByteRange) => Find) | undefined;
  let byteAt: ((index: number) => number) | undefined;
  const record = (start: number, end: number): void => {
    if (!hits.count()) return;
    describe ??= search.describer.of(members, longText ?? encodeText(value));
    byteAt ??= bytePositions(value);
    const inValue = { start: Math.max(start, 0), end: Math.min(end, value.length) };
    hits.found.push(
      describe(end < 0 ? IN_KEY : { start: byteAt(inValue.start), end: byteAt(inValue.end) }),
    );
  };
  const recordCrossings = (before: number): void => {
    for (let next = crossings[0]; next && next.start < before; next = crossings[0]) {
      crossings.shift();
      record(next.start, next.end);
    }
  };
  eachInside((start, end) => {
    recordCrossings(start);
    record(start, end);
  });
  recordCrossings(Infinity);
}

/** Whether a match lies partly inside a token, and partly outside. */
function leaves(start: number, end: number, tokenStart: number, tokenEnd: number): boolean {
  return start < tokenEnd && tokenStart < end && (start < tokenStart || end > tokenEnd);
}

/** The clean text of a member's value, if that is a long string. */
export function longTextOf(json: Buffer, { valueStart, valueEnd }: Members): Buffer | undefined {
  const isLong = json[valueStart] === Byte.Quote && isLongText({ length: valueEnd - valueStart });
  return isLong ? cleanText(unescapeString(json.subarray(valueStart, valueEnd))) : undefined;
}

/** The text of a string, or the source of another token. */
export function textOf(json: Buffer, start: number, end: number): string {
  if (json[start] !== Byte.Quote) return json.toString('latin1', start, end);
  const source = json.toString('utf8', start + 1, end - 1);
  return source.includes('\\') ? withoutColours(JSON.parse(`"${source}"`)) : source;
}
