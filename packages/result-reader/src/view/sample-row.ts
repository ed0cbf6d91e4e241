// The real row of a view. It is the row that stands out, since that is the one most asked for.
import {
  type ByteRange,
  clipText,
  type Entry,
  locateUnit,
  readFromBytes,
  utf8Bytes,
} from '@x/budget-core';
import {
  Byte,
  INVALID,
  isOpener,
  readString,
  skipChildren,
  skipKey,
  skipValue,
  unitAt,
} from '@x/budget-core/internal';
import { readableJson } from '../document/compact';
import { extendPath, type Step } from '../document/path';
import { labels } from '../wording';
import type { Node } from './fields';
import { writeKey } from './outline';
import { beginningOf, prune, ROW_BYTES, VALUE_BYTES } from './prune-row';
import { SORTING } from './ranking';
import type { Value } from './shape';
import { categoriesOf } from './values';

const MAX_FIELDS = 400;
const FIRST_ITEMS = 2;
const MAX_ROWS = 2;
const MAX_MEASURES = 3;

/** A value is rare in at most this share of rows, and far out at this many standard deviations. */
const RARE_SHARE = 0.02;
const FAR_OUT = 2.5;
const NO_MEASURE =
  /(?:^|[_ ]|[a-z](?=[A-Z]))(?:[Ii]d|ID|[Cc]ode|[Ll]at|[Ll]ng|[Ll]on|[Ll]atitude|[Ll]ongitude|[Ll]ine|[Cc]olumn)$/;
const BAD =
  /^"[\w -]{0,12}(?:fail|error|crash|fatal|critical|denied|timeout|unhealthy)[\w -]{0,12}"$/i;

interface Outlier {
  value: Value;
  reason: string;
}

export function sampleRow(rows: Node, json: Entry): string {
  const { bytes } = json;
  const list = rows.parent as Node;
  const outliers = findOutliers(rows, bytes);
  if (rows.shape.objects === 0 && outliers.length === 0) return firstItems(list, bytes);

  const lines = new Map<number, string>();
  for (const outlier of outliers.length > 0 ? outliers : [undefined]) {
    const position = outlier?.value.start;
    const { step, range } = findRow(list, json, position ?? list.shape.start);
    if (lines.has(range.start) || lines.size === MAX_ROWS) continue;
    const reason = outlier ? ` (${labels.rowWith(outlier.reason, outlier.value.count)})` : '';
    const path = clipText(extendPath(list.path, step).toWellFormed(), ROW_BYTES);
    // After the first, a row is there only to say which one it is.
    const maxBytes = lines.size === 0 ? ROW_BYTES : ROW_BYTES / 2.5;
    const row =
      rows.shape.objects > 0
        ? prune(rows, bytes, range, position, maxBytes)
        : beginningOf(bytes, range);
    lines.set(range.start, `${path}${reason}: ${row}`);
  }
  return [...lines.values()].join('\n');
}

function findOutliers(rows: Node, json: Buffer): Outlier[] {
  const fields = [...rows.fields];
  for (const field of fields)
    if (fields.length < MAX_FIELDS) fields.push(...field.fields, ...field.inner);

  const rare = fields.flatMap((field) => {
    const { shape, key = '', isSignal } = field;
    const [first] = shape.distinct;
    if (isSignal && first && shape.count < rows.shape.count)
      return [{ value: { ...first, count: shape.count }, reason: nameOf(key), isBad: true }];
    const categories = categoriesOf(shape, json) ?? [];
    const isLopsided = (categories[0]?.count ?? 0) > shape.count * 0.8;
    return categories.slice(1).flatMap((value) => {
      const isBad = SORTING.test(String(key)) && BAD.test(value.text);
      const isRare = value.count <= Math.max(1, rows.shape.count * RARE_SHARE);
      return isBad || (isRare && isLopsided)
        ? [{ value, reason: `${nameOf(key)} ${value.text}`, isBad }]
        : [];
    });
  });
  rare.sort((a, b) => a.value.count - b.value.count);

  const bad = rare.find(({ isBad }) => isBad);
  if (bad) return [bad];
  const largest = fields
    .filter((field) => hasFarGreatest(field, rows))
    .map(({ shape, key }) => ({
      value: shape.greatest as Value,
      reason: labels.largest(nameOf(key as string)),
    }));
  if (largest.length === 0) return rare.slice(0, 1);
  // With only a few measures, any of them may be the one that was asked about.
  return largest.length <= MAX_MEASURES
    ? [largest[0] as Outlier, ...largest.slice(1).reverse()]
    : largest.slice(0, 1);
}

/** Whether a field is a measure that most rows have, and one or two of them have far more of. */
function hasFarGreatest({ shape, key }: Node, rows: Node): boolean {
  const { sum, sumOfSquares, greatest } = shape;
  const count = shape.numbers + shape.numeric;
  const isMeasure =
    key !== undefined && !NO_MEASURE.test(String(key)) && count * 2 > rows.shape.count;
  const mean = sum / count;
  const deviation = Math.sqrt(sumOfSquares / count - mean * mean);
  return (
    isMeasure &&
    greatest !== undefined &&
    greatest.count < 4 &&
    deviation > 0 &&
    greatest.number - mean > deviation * FAR_OUT
  );
}

/** The member of a list or a map that holds or follows a position. */
function findRow(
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

function firstItems(list: Node, json: Buffer): string {
  const items: string[] = [];
  skipChildren(json, list.shape.start, (start, valueStart) => {
    const end = skipValue(json, valueStart);
    const source = json.subarray(start, Math.min(end, start + ROW_BYTES * 4));
    items.push(
      clipText(readableJson(source), isOpener(json[valueStart]) ? ROW_BYTES : VALUE_BYTES),
    );
    return items.length < FIRST_ITEMS && utf8Bytes(items.join()) < ROW_BYTES ? end : INVALID;
  });
  return `${extendPath(list.path.toWellFormed(), { from: 0, to: items.length })}: ${items.join(', ')}`;
}

function nameOf(key: string | number): string {
  return typeof key === 'number' ? labels.column(key) : writeKey(key);
}
