// JSON is searched one member at a time, as if it were printed with one `"key": value` to a line.
import { type ByteRange, decodeText, encodeText } from '@x/budget-core';
import {
  Byte,
  contentStart,
  isCloser,
  isOpener,
  skipSpace,
  unescapeString,
} from '@x/budget-core/internal';
import { isLongText } from '../document/main-text';
import { Members } from '../document/members';
import { cleanText, withoutColours } from '../formats/terminal';
import { bytePositions } from '../positions';
import { eachMatch, type Hits } from './hits';
import { describeMember, pathOf } from './json-hit';
import { LineHits } from './lines';
import type { Pattern } from './patterns';

export interface JsonSearch {
  json: Buffer;
  pattern: Pattern;
  hits: Hits;
  /** The path of `json` itself. */
  path: string;
  context: number;
}

export function findInJson(search: JsonSearch): void {
  if (search.pattern.isFragment) {
    findFragments(search);
    return;
  }
  const { json, pattern } = search;
  const members = new Members(json);
  const { needle } = pattern;
  if (!needle) {
    while (members.next()) findInMember(search, members);
    return;
  }
  // Only a member with the needle or an escape in its source can match.
  const find = (what: Buffer | number, from: number): number =>
    (json.indexOf(what, from) + 1 || Infinity) - 1;
  let nextNeedle = find(needle, 0);
  let nextEscape = find(Byte.Backslash, 0);
  while (Math.min(nextNeedle, nextEscape) < Infinity && members.next()) {
    const { valueEnd } = members;
    if (nextNeedle >= valueEnd && nextEscape >= valueEnd) continue;
    findInMember(search, members);
    if (nextNeedle < valueEnd) nextNeedle = find(needle, valueEnd);
    if (nextEscape < valueEnd) nextEscape = find(Byte.Backslash, valueEnd);
  }
}

/** Positions are counted from the start of the value's text, so those in the key are negative. */
function findInMember(search: JsonSearch, members: Members): void {
  const { json, pattern, hits } = search;
  const { keyStart, keyEnd, valueStart, valueEnd } = members;
  const isString = json[valueStart] === Byte.Quote;
  const isContainer = isOpener(json[valueStart]);
  const isLong = isString && isLongText({ length: valueEnd - valueStart });
  const longText = isLong && cleanText(unescapeString(json.subarray(valueStart, valueEnd)));
  const key = keyStart < 0 ? undefined : textOf(json, keyStart, keyEnd);
  const value = longText ? decodeText(longText) : textOf(json, valueStart, valueEnd);
  const quote = isString ? '"' : '';
  const opening = key === undefined ? quote : `"${key}": ${quote}`;
  const keyRange = { start: 1 - opening.length, end: 1 - opening.length + (key?.length ?? 0) };

  let matches: ByteRange[] = [];
  const collect = (text: string, base: number, into: ByteRange[]): void =>
    eachMatch(text, pattern.regex, (start, end) =>
      into.push({ start: base + start, end: base + end }),
    );
  if (key !== undefined) collect(key, keyRange.start, matches);
  if (!isContainer) collect(value, 0, matches);

  if (pattern.crossesQuotes && opening !== '') {
    const closerAt = isContainer ? skipSpace(json, valueEnd) : -1;
    const closing = isCloser(json[closerAt]) ? decodeText(json, closerAt, closerAt + 1) : quote;
    const printed: ByteRange[] = [];
    collect(opening + value + closing, -opening.length, printed);
    if (printed.length > 0) {
      const valueRange = { start: 0, end: value.length };
      const tokens = [
        ...(key === undefined ? [] : [keyRange]),
        ...(isContainer ? [] : [valueRange]),
      ];
      matches = withCrossings(matches, printed, tokens);
    }
  }
  if (matches.length > 0) record(search, members, matches, value, longText || undefined, hits);
}

/** Adds the matches that take in quotes or the colon. Those alone are not text, so they never count. */
function withCrossings(
  inside: ByteRange[],
  printed: ByteRange[],
  tokens: ByteRange[],
): ByteRange[] {
  const overlap = (a: ByteRange, b: ByteRange): boolean => a.start < b.end && b.start < a.end;
  const crossings = printed.filter((match) =>
    tokens.some(
      (token) => overlap(match, token) && (match.start < token.start || match.end > token.end),
    ),
  );
  const added = crossings.filter((match) => !inside.some((other) => overlap(match, other)));
  return added.length === 0 ? inside : [...inside, ...added].sort((a, b) => a.start - b.start);
}

function record(
  { json, path, context }: JsonSearch,
  members: Members,
  matches: ByteRange[],
  value: string,
  longText: Buffer | undefined,
  hits: Hits,
): void {
  const byteAt = bytePositions(value);
  let lines: LineHits | undefined;
  for (const { start, end } of matches) {
    if (!hits.count()) continue;
    const clamp = (index: number): number => byteAt(Math.min(Math.max(index, 0), value.length));
    const inValue = { start: clamp(start), end: clamp(end) };
    if (longText && end >= 0) {
      lines ??= new LineHits(longText, context, `${pathOf(members, path)}:`);
      hits.lines.push(lines.describe(inValue));
    } else {
      const excerpt = describeMember(json, members, encodeText(value), inValue);
      hits.lines.push(`${pathOf(members, path)}: ${excerpt}`);
    }
  }
}

/** A fragment is matched in the source, and belongs to the first member that it reaches. */
function findFragments({ json, pattern, hits, path }: JsonSearch): void {
  const base = contentStart(json);
  const source = decodeText(json, base);
  const byteAt = bytePositions(source);
  const members = new Members(json);
  let hasMember = members.next();
  eachMatch(source, pattern.regex, (from, to) => {
    if (!hits.count()) return;
    const [start, end] = [base + byteAt(from), base + byteAt(to)];
    while (hasMember && members.valueEnd <= start) hasMember = members.next();
    const { valueStart, valueEnd } = members;
    const isString = json[valueStart] === Byte.Quote;
    const textUpTo = (at: number): Buffer => {
      const whole = decodeText(json, valueStart, Math.min(at, valueEnd - 1));
      // A cut can fall inside an escape, which is then left out.
      const complete = /^(?:[^\\]+|\\u....|\\[^u])*/s.exec(whole)?.[0] ?? '';
      return unescapeString(encodeText(`${complete || '"'}"`));
    };
    const inValue = isString && start > valueStart;
    const match = inValue
      ? { start: textUpTo(start).length, end: textUpTo(end).length }
      : { start: 0, end: 0 };
    const text = isString ? textUpTo(valueEnd) : json.subarray(valueStart, valueEnd);
    const place = pathOf(members, path);
    hits.lines.push(
      inValue && isLongText({ length: valueEnd - valueStart })
        ? new LineHits(text, 0, `${place}:`).describe(match)
        : `${place}: ${describeMember(json, members, text, match)}`,
    );
  });
}

/** The text of a string, or the source of another token. */
function textOf(json: Buffer, start: number, end: number): string {
  if (json[start] !== Byte.Quote) return json.toString('latin1', start, end);
  const source = json.toString('utf8', start + 1, end - 1);
  return source.includes('\\') ? withoutColours(JSON.parse(`"${source}"`)) : source;
}
