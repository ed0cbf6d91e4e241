// A fragment is a literal that is itself a piece of JSON, such as `"status":"failed"`.
import { type ByteRange, decodeText } from '@x/budget-core';
import { Byte, contentStart, decodeString, unescapeString } from '@x/budget-core/internal';
import { isLongText } from '../document/main-text';
import { Members } from '../document/members';
import { bytePositions } from '../positions';
import { eachMatch, type Hit } from './hits';
import type { JsonSearch } from './in-json';
import { describeMember, pathOf } from './json-hit';
import { LineHits } from './lines';

/** Takes a range of the source. */
type Describe = (match: ByteRange) => Hit;

/** A fragment is matched in the source, and belongs to the first member that it reaches. */
export function findFragments(search: JsonSearch): void {
  const { json, pattern, hits } = search;
  const base = contentStart(json);
  const source = decodeText(json, base);
  const byteAt = bytePositions(source);
  const members = new Members(json);
  let hasMember = members.next();
  let describe: Describe | undefined;
  eachMatch(source, pattern.regex, (from, to) => {
    if (!hits.count()) return;
    const match = { start: base + byteAt(from), end: base + byteAt(to) };
    while (hasMember && members.valueEnd <= match.start) {
      hasMember = members.next();
      describe = undefined;
    }
    describe ??= describerOf(search, members);
    hits.described.push(describe(match));
  });
}

/** One string can be most of a result and hold every match, so it is decoded only once. */
function describerOf({ json, path, context }: JsonSearch, members: Members): Describe {
  const { valueStart, valueEnd } = members;
  const value = json.subarray(valueStart, valueEnd);
  const isString = value[0] === Byte.Quote;
  const text = isString ? unescapeString(value) : value;
  const place = pathOf(members, path);
  const lines = isString && isLongText(value) && new LineHits(text, context, `${place}:`);
  const textAt = textPositions(value);
  return ({ start, end }) => {
    const isInside = isString && start > valueStart;
    const match = isInside
      ? { start: textAt(start - valueStart), end: textAt(end - valueStart) }
      : { start: 0, end: 0 };
    if (lines && isInside) return lines.describe(match);
    return { place, ...describeMember(json, members, text, match) };
  };
}

/** Turns ascending positions in a JSON string into positions in its text. */
function textPositions(literal: Buffer): (at: number) => number {
  let known = '"'.length;
  let length = 0;
  const widthAt = (at: number): number =>
    literal[at] !== Byte.Backslash ? 1 : literal[at + 1] === Byte.LetterU ? 6 : 2;
  return (at) => {
    const limit = Math.min(at, literal.length - 1);
    let end = known;
    // A position can fall inside an escape, which is then left out.
    while (end + widthAt(end) <= limit) end += widthAt(end);
    length += decodeString(literal.subarray(known, end)).text.length;
    known = end;
    return length;
  };
}
