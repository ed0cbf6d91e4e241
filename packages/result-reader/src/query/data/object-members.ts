// The keys and values of an object, as jq would hold them.
import { Byte, skipChildren, skipValue } from '@x/budget-core/internal';
import { DistinctRows } from './distinct-rows';
import { plainEnd, textAt } from './values';

export interface ObjectMembers {
  /** Each key as jq prints it, followed by a comma. */
  keys: DistinctRows;
  /** Where each value begins. */
  starts: Int32Array;
}

/** The least that a member takes: `"":0,`. */
const MIN_MEMBER_BYTES = 5;

/** As in jq, a key that is repeated, however it is spelled, has its first place and its last value. */
export function membersOf(json: Buffer, objectStart: number): ObjectMembers {
  const keys = new DistinctRows(json, 'all', Byte.Comma);
  const starts = new Int32Array(Math.ceil(json.length / MIN_MEMBER_BYTES));
  skipChildren(json, objectStart, (keyStart, start) => {
    const isPlain = json[plainEnd(json, keyStart)] === Byte.Quote;
    starts[isPlain ? keys.add(keyStart) : keys.addText(printed(textAt(json, keyStart)))] = start;
    return skipValue(json, start);
  });
  return { keys, starts: starts.subarray(0, keys.count) };
}

/** A string as jq prints it. Unlike JavaScript, jq escapes DEL. */
function printed(text: string): string {
  return JSON.stringify(text).replaceAll('\x7f', '\\u007f');
}
