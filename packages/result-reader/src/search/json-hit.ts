import { type ByteRange, clipText, utf8Bytes } from '@x/budget-core';
import { Byte, characterStart, INVALID, skipValue } from '@x/budget-core/internal';
import { readableJson } from '../document/compact';
import type { Members } from '../document/members';
import { extendPath } from '../document/path';
import { MAX_JSON_SHRINKAGE, MAX_PATH_STEPS } from '../limits';
import type { Hit } from './hits';
import { excerptOf } from './lines';

const MAX_PATH_BYTES = 300;
const EXCERPT_BYTES = 240;
/** The beginning of a record, which usually says which one it is. */
const OPENING_BYTES = 80;

/** A path that is cut inside a step would not work, so a long one ends at an ancestor. */
export function pathOf(members: Members, base: string): string {
  let path = base;
  for (const step of members.steps(MAX_PATH_STEPS - 1)) {
    const longer = extendPath(path, step);
    if (utf8Bytes(longer) > MAX_PATH_BYTES) break;
    path = longer;
  }
  return path;
}

/** The record around a match if that is short, and otherwise its beginning and the member. */
export function describeMember(
  json: Buffer,
  { parentStart, keyStart, keyEnd, valueStart }: Members,
  text: Buffer,
  match: ByteRange,
): Omit<Hit, 'place'> {
  const parent = beginningOf(json, parentStart, EXCERPT_BYTES);
  if (!parent.endsWith('…')) return { text: parent };

  const key =
    keyStart < 0
      ? ''
      : `${clipText(beginningOf(json, keyStart, keyEnd - keyStart), OPENING_BYTES)}:`;
  const room = EXCERPT_BYTES - OPENING_BYTES;
  const excerpt = json[valueStart] === Byte.Quote ? excerptOf(text, match, room) : undefined;
  const member = key + (excerpt ? `"${excerpt.text}"` : beginningOf(json, valueStart, room));
  const reach = excerpt && { matchEnd: match.end, excerptEnd: excerpt.end };
  if (parent.includes(member)) return { text: parent, ...reach };
  const isRecord = keyStart >= 0 && json[valueStart] !== Byte.OpenBrace;
  return { text: isRecord ? `${clipText(parent, OPENING_BYTES)}${member}` : member, ...reach };
}

/** The value at `start`, with an ellipsis if it is longer than this. */
function beginningOf(json: Buffer, start: number, maxBytes: number): string {
  const reach = Math.min(maxBytes, EXCERPT_BYTES) * MAX_JSON_SHRINKAGE;
  const near = json.subarray(start, characterStart(json, Math.min(json.length, start + reach)));
  const end = skipValue(near, 0);
  const text = readableJson(end === INVALID ? near : near.subarray(0, end));
  return clipText(end === INVALID ? `${text}…` : text, maxBytes);
}
