import { Entry } from '@x/budget-core';
import {
  Byte,
  isOpener,
  readString,
  rootStart,
  skipChildren,
  skipValue,
  unescapeString,
} from '@x/budget-core/internal';
import { LONG_TEXT_BYTES } from '../limits';
import type { Step } from './path';

/** As deep as a shape goes. */
const MAX_DEPTH = 10;

/** Whether a JSON string is a text in its own right. */
export function isLongText(literal: { length: number }): boolean {
  return literal.length > LONG_TEXT_BYTES;
}

/** The text in a JSON string. */
export function textIn({ kind, bytes }: Entry): Entry {
  const literal = bytes.subarray(rootStart(bytes), bytes.lastIndexOf(Byte.Quote) + 1);
  return new Entry(kind, unescapeString(literal));
}

/** The long string that makes up most of a JSON value, and the way to it. */
export function findMainText({ kind, bytes }: Entry): { steps: Step[]; string: Entry } | undefined {
  const steps: Step[] = [];
  let part = bytes.subarray(rootStart(bytes));
  while (isOpener(part[0]) && steps.length < MAX_DEPTH) {
    const parent = part;
    let index = 0;
    skipChildren(parent, 0, (keyStart, start) => {
      const end = skipValue(parent, start);
      if ((end - start) * 2 > bytes.length) {
        steps.push(keyStart === start ? index : readString(parent, keyStart));
        part = parent.subarray(start, end);
      }
      index++;
      return end;
    });
    if (part === parent) return undefined;
  }
  const isFound = steps.length > 0 && part[0] === Byte.Quote && isLongText(part);
  return isFound ? { steps, string: new Entry(kind, part) } : undefined;
}
