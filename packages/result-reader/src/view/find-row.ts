import { type ByteRange, type Entry, locateUnit, readFromBytes } from '@x/budget-core';
import {
  Byte,
  INVALID,
  readString,
  skipChildren,
  skipKey,
  skipValue,
  unitAt,
} from '@x/budget-core/internal';
import type { Step } from '../document/path';
import type { Node } from './fields';

/** The member of a list or a map that holds or follows a position. */
export function findRow(
  list: Node,
  { bytes, layout }: Entry,
  position: number,
): { step: Step; range: ByteRange } {
  const found = (index: number, start: number, end: number): { step: Step; range: ByteRange } => {
    if (bytes[list.shape.start] === Byte.OpenBracket) return { step: index, range: { start, end } };
    return { step: readString(bytes, start), range: { start: skipKey(bytes, start), end } };
  };
  if (!list.parent) {
    const index = unitAt(layout, bytes, position);
    const { start, end } = readFromBytes(bytes, locateUnit(layout, index));
    return found(index, start, end);
  }
  let [index, start, end] = [-1, 0, 0];
  skipChildren(bytes, list.shape.start, (memberStart, valueStart) => {
    [index, start, end] = [index + 1, memberStart, skipValue(bytes, valueStart)];
    return end > position ? INVALID : end;
  });
  return found(index, start, end);
}
