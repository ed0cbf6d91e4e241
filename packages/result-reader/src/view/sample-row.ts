// The real row of a view. It is the row that stands out, since that is the one most asked for.
import { clipText, type Entry, utf8Bytes } from '@x/budget-core';
import { INVALID, isOpener, skipChildren, skipValue } from '@x/budget-core/internal';
import { readableJson } from '../document/compact';
import { extendPath } from '../document/path';
import { labels } from '../wording';
import { isMeasure, type Node } from './fields';
import { findRow } from './find-row';
import { nameLeaders } from './leaders';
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

  const leaders = nameLeaders(rows, json, outliers[0]?.value);
  const shown = leaders ? outliers.slice(0, 1) : outliers;
  const lines = new Map<number, string>();
  for (const outlier of shown.length > 0 ? shown : [undefined]) {
    const position = outlier?.value.start;
    const { step, range } = findRow(list, json, position ?? list.shape.start);
    if (lines.has(range.start) || lines.size === MAX_ROWS) continue;
    const reason = outlier ? ` (${labels.rowWith(outlier.reason, outlier.value.count)})` : '';
    const path = clipText(extendPath(list.path, step).toWellFormed(), ROW_BYTES);
    // After the first, a row is there only to say which one it is.
    const maxBytes = lines.size > 0 ? ROW_BYTES / 2.5 : leaders ? ROW_BYTES / 1.5 : ROW_BYTES;
    const row =
      rows.shape.objects > 0
        ? prune(rows, bytes, range, position, maxBytes)
        : beginningOf(bytes, range);
    lines.set(range.start, `${path}${reason}: ${row}`);
  }
  return [...lines.values(), leaders].filter(Boolean).join('\n');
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

/** Whether a field is a measure, of which one or two rows have far more than the others. */
function hasFarGreatest(field: Node, rows: Node): boolean {
  const { sum, sumOfSquares, greatest, numbers, numeric } = field.shape;
  const count = numbers + numeric;
  const mean = sum / count;
  const deviation = Math.sqrt(sumOfSquares / count - mean * mean);
  return (
    isMeasure(field, rows) &&
    greatest !== undefined &&
    greatest.count < 4 &&
    deviation > 0 &&
    greatest.number - mean > deviation * FAR_OUT
  );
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
