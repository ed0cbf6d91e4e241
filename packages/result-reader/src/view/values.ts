// What a view says about the scalars at one path.
import { clipText, decodeText, fitTextEnd, utf8Bytes } from '@x/budget-core';
import { characterStart } from '@x/budget-core/internal';
import { readableJson } from '../document/compact';
import { LONG_TEXT_BYTES } from '../limits';
import { labels } from '../wording';
import { MAX_CATEGORY_BYTES, MAX_DISTINCT_NUMBERS, type Shape, type Value } from './shape';

export interface Category extends Value {
  text: string;
}

const MAX_LIST_BYTES = 260;
/** About what the ranges of five columns take. */
const LONG_LIST_BYTES = 110;
const MAX_QUOTED_VALUES = 3;
const SHORT_LIST_BYTES = 130;
const SHORT_SIGNALS_BYTES = 400;

/** A view is written several times over before one fits. */
const known = new WeakMap<Shape, Category[] | undefined>();

/** Whether an array occurs once and is so short that it says the most as it is. */
export function isShortList(shape: Shape, json: Buffer, isSignal: boolean): boolean {
  const { count, items, start, end } = shape;
  const maxBytes = isSignal ? SHORT_SIGNALS_BYTES : SHORT_LIST_BYTES * (items?.isContainer ? 1 : 2);
  if (count !== 1 || !items || end - start > maxBytes * 3) return false;
  return utf8Bytes(readableJson(json.subarray(start, end))) <= maxBytes;
}

/** The values of a field that takes only a few short ones, commonest first. */
export function categoriesOf(shape: Shape, json: Buffer): Category[] | undefined {
  if (!known.has(shape)) known.set(shape, findCategories(shape, json));
  return known.get(shape);
}

/** Whether a field's values would be listed in full, and take the room of several other fields. */
export function isLongList(shape: Shape, json: Buffer): boolean {
  const categories = categoriesOf(shape, json) ?? [];
  const bytes = categories.reduce(
    (sum, { text, count }) => sum + utf8Bytes(`|${text}×${count}`),
    -1,
  );
  return bytes > LONG_LIST_BYTES && bytes <= MAX_LIST_BYTES;
}

function findCategories(shape: Shape, json: Buffer): Category[] | undefined {
  const { distinct, numbers, strings, booleans } = shape;
  const isFew = !holdsNumbersAsText(shape) || distinct.length <= MAX_DISTINCT_NUMBERS;
  const recurs = distinct.length * 1.5 <= numbers + strings + booleans || booleans > 0;
  if (distinct.length === 0 || !shape.mayBeCategories || !isFew || !recurs) return undefined;

  // One value can be spelled in two ways, as `"é"` and `"\u00e9"` are.
  const byText = new Map<string, Category>();
  for (const value of distinct) {
    const text = sourceOf(value, json);
    const key = numbers > 0 ? text.replace(/(?<=^-?\d+)\.0+$/, '') : text;
    const same = byText.get(key);
    if (same) same.count += value.count;
    else byText.set(key, { start: value.start, end: value.end, count: value.count, text });
  }
  return [...byText.values()].sort((a, b) => b.count - a.count);
}

/** jq holds every string greater than every number, so comparing these would match all rows. */
export function holdsNumbersAsText({ numeric, strings, empty }: Shape): boolean {
  return numeric > 0 && numeric >= (strings - empty) * 0.8;
}

/** The scalars of a shape but null, as alternatives. `maxBytes` is for a value shown on its own. */
export function describeScalars(shape: Shape, json: Buffer, maxBytes: number): string[] {
  const { distinct, strings, numbers, booleans, longestString } = shape;
  const scalars = strings + numbers + booleans;
  if (scalars === 0) return [];
  const categories = categoriesOf(shape, json);
  if (categories) return listCategories(categories, shape);
  if (scalars <= MAX_QUOTED_VALUES) {
    const each = Math.max(MAX_CATEGORY_BYTES, maxBytes / Math.min(distinct.length, 2));
    return distinct.map((value) => writeValue(value, json, each));
  }
  const others = strings - shape.numeric;
  const range = others === 0 && numbers === 0 ? rangeOf(shape, json) : undefined;
  const numeric =
    others === 0
      ? labels.numericString(range)
      : labels.mostlyNumeric(others, oddString(shape, json));
  const string = longestString > LONG_TEXT_BYTES ? labels.longStrings(longestString) : 'string';
  return [
    strings > 0 && (holdsNumbersAsText(shape) ? numeric : string),
    numbers > 0 && ((shape.spelled === 0 && rangeOf(shape, json)?.join('..')) || 'number'),
    booleans > 0 && 'boolean',
  ].filter((type) => type !== false);
}

function listCategories(categories: Category[], shape: Shape): string[] {
  const all = categories.map(({ text, count }) => (shape.count === 1 ? text : `${text}×${count}`));
  const isLong = utf8Bytes(all.join('|')) > MAX_LIST_BYTES;
  // Of a long list, the commonest values answer the likeliest question, unless others are as common.
  const top = [2, 1].find(
    (count) => (categories[count - 1]?.count ?? 0) > (categories[count]?.count ?? 0),
  );
  const shortened = top
    ? [...all.slice(0, top), labels.moreFields(all.length - top)]
    : [labels.valuesLike(all.length, categories[0]?.text ?? '')];
  const listed = isLong ? shortened : all;
  return holdsNumbersAsText(shape)
    ? [...listed.slice(0, -1), `${listed.at(-1)} ${labels.needsToNumber}`]
    : listed;
}

function oddString({ odd }: Shape, json: Buffer): string | undefined {
  return odd && writeValue(odd, json, MAX_CATEGORY_BYTES / 2);
}

/** A long whole number is an id or a time, whose range is not worth its bytes. Nor could it be trusted. */
function rangeOf({ least, greatest }: Shape, json: Buffer): string[] | undefined {
  const ends = [least, greatest].flatMap((value) => (value ? [sourceOf(value, json)] : []));
  return ends.length === 2 && !ends.some((end) => /^-?\d{12}|^.{14}/.test(end)) ? ends : undefined;
}

/** One value, with the middle of a long string left out. */
export function writeValue(value: Value, json: Buffer, maxBytes: number): string {
  const { start, end } = value;
  if (end - start <= maxBytes * 2) {
    const text = sourceOf(value, json);
    return end - start <= maxBytes || end - start <= LONG_TEXT_BYTES
      ? clipValue(text, maxBytes)
      : text;
  }
  const head = readableJson(json.subarray(start, characterStart(json, start + maxBytes)));
  if (end - start <= LONG_TEXT_BYTES) return clipValue(`${head}…`, maxBytes);
  const tail = decodeText(json, characterStart(json, end - maxBytes), end).toWellFormed();
  const ends = clipText(head, maxBytes * 0.6) + fitTextEnd(tail, maxBytes * 0.4);
  return `${ends} (${end - start - 2} bytes)`;
}

function clipValue(text: string, maxBytes: number): string {
  const clipped = clipText(text, maxBytes);
  return clipped !== text || text.endsWith('…')
    ? `${clipped}${text.startsWith('"') ? '"' : ''}`
    : text;
}

function sourceOf({ start, end }: Value, json: Buffer): string {
  const source = decodeText(json, start, end).toWellFormed();
  return source.includes('\\') ? readableJson(json.subarray(start, end)) : source;
}
