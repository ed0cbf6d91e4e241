// A fragment is a literal that is itself a piece of JSON, such as `"status":"failed"`.
import { type ByteRange, decodeText } from '@x/budget-core';
import { Byte, contentStart, decodeString, unescapeString } from '@x/budget-core/internal';
import { Members } from '../document/members';
import { bytePositions } from '../positions';
import { eachMatch, type Find } from './hits';
import type { JsonSearch } from './in-json';
import { IN_KEY } from './json-hit';

/** Takes a range of the source. */
type Describe = (match: ByteRange) => Find;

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
    hits.found.push(describe(match));
  });
}

/** One string can be most of a result and hold every match, so it is decoded only once. */
function describerOf({ json, describer }: JsonSearch, members: Members): Describe {
  const { valueStart, valueEnd } = members;
  const value = json.subarray(valueStart, valueEnd);
  const isString = value[0] === Byte.Quote;
  const describe = describer.of(members, isString ? unescapeString(value) : value);
  const textAt = textPositions(value);
  return ({ start, end }) =>
    isString && start > valueStart
      ? describe({ start: textAt(start - valueStart), end: textAt(end - valueStart) })
      : describe(IN_KEY);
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
