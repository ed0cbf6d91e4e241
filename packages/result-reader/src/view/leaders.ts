// Names the row that has the most of each measure. A range gives the figure, but not whose it is.
import { type Entry, utf8Bytes } from '@x/budget-core';
import { Byte, INVALID, readString, skipChildren, skipValue } from '@x/budget-core/internal';
import { labels } from '../wording';
import { isLabel, isMeasure, type Node } from './fields';
import { findRow } from './find-row';
import { writeKey } from './outline';
import type { Value } from './shape';
import { categoriesOf, holdsNumbersAsText, writeValue } from './values';

/** As much as a row. */
const MAX_BYTES = 180;
const MAX_NAME_BYTES = 100;
/** A few rows may lack a name. */
const MIN_NAMED_SHARE = 0.98;

/** Empty unless the rows are flat and have names. `shown` is in a row that the view has already. */
export function nameLeaders(rows: Node, json: Entry, shown: Value | undefined): string {
  const isFlat = !rows.fields.some(({ shape }) => shape.isContainer);
  const key = isFlat && rows.fields.find((field) => isName(field, rows, json.bytes))?.key;
  if (typeof key !== 'string') return '';

  const byName = new Map<string, string[]>();
  for (const field of rows.fields.filter((one) => isMeasure(one, rows))) {
    const { greatest } = field.shape;
    if (greatest?.count !== 1 || greatest === shown) continue;
    const name = memberOf(
      json.bytes,
      findRow(rows.parent as Node, json, greatest.start).range.start,
      key,
    );
    if (name) byName.set(name, [...(byName.get(name) ?? []), writeKey(field.key as string)]);
    // Some of many would be a guess.
    if (utf8Bytes(labels.leaders('', byName)) > MAX_BYTES) return '';
  }
  return byName.size > 0 ? labels.leaders(writeKey(key), byName) : '';
}

/** Whether a field has words that tell the rows apart. */
function isName({ key, shape }: Node, rows: Node, json: Buffer): boolean {
  return (
    shape.strings - shape.empty - shape.links > rows.shape.count * MIN_NAMED_SHARE &&
    shape.longestString <= MAX_NAME_BYTES &&
    !isLabel(String(key)) &&
    !holdsNumbersAsText(shape) &&
    !categoriesOf(shape, json)
  );
}

function memberOf(json: Buffer, row: number, key: string): string | undefined {
  let text: string | undefined;
  if (json[row] !== Byte.OpenBrace) return undefined;
  skipChildren(json, row, (keyStart, start) => {
    const end = skipValue(json, start);
    if (readString(json, keyStart) !== key) return end;
    text = writeValue({ start, end, count: 1 }, json, Infinity);
    return INVALID;
  });
  return text;
}
