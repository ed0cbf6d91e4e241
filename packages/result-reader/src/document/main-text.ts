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
import type { Step } from '../path';

/** A view describes no deeper than this, and each level costs a pass over the text. */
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

/** The innermost value that makes up most of a JSON text, and the way to it. */
export function findMainPart(json: Entry): { steps: Step[]; part: Entry } {
  const { kind, bytes } = json;
  const steps: Step[] = [];
  let part = bytes.subarray(rootStart(bytes));
  for (let parent: Buffer | undefined; parent !== part && steps.length < MAX_DEPTH; ) {
    const whole = part;
    parent = whole;
    if (!isOpener(whole[0])) break;
    let index = 0;
    skipChildren(whole, 0, (keyStart, start) => {
      const end = skipValue(whole, start);
      if ((end - start) * 2 > bytes.length) {
        steps.push(keyStart === start ? index : readString(whole, keyStart));
        part = whole.subarray(start, end);
      }
      index++;
      return end;
    });
  }
  return { steps, part: steps.length > 0 ? new Entry(kind, part) : json };
}

/** The same, if that is a long string inside something else. */
export function findMainText(json: Entry): { steps: Step[]; part: Entry } | undefined {
  const main = findMainPart(json);
  const { bytes } = main.part;
  return main.steps.length > 0 && bytes[0] === Byte.Quote && isLongText(bytes) ? main : undefined;
}
