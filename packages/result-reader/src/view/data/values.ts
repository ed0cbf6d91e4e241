// What a view says about the scalars at one path.
import { type ByteRange, clipText, decodeText, fitTextEnd, utf8Bytes } from '@x/budget-core';
import { Byte, characterStart, skipValue } from '@x/budget-core/internal';
import { readableJson } from '../../document/compact';
import { foldLiteral } from '../../document/fold';
import { LONG_TEXT_BYTES } from '../../limits';
import { labels } from '../../wording';
import { MAX_CATEGORY_BYTES, MAX_DISTINCT_NUMBERS, type Shape, type Value } from './shape';

interface Category extends Value {
  text: string;
}

const MAX_QUOTED_VALUES = 3;
/** For the example of a string that is no number, among those that are. */
const ODD_VALUE_BYTES = 24;
/** With this much room, a long text shows its end as well. */
const MIN_TWO_ENDS_BYTES = 200;
/** Room for the mark that stands for base64, which says nothing once it is cut. */
const MARK_BYTES = 90;

/** A field is described several times over, each time more briefly, until all fit. */
const known = new WeakMap<Shape, Category[] | undefined>();

/** The values of a field that takes only a few short ones, commonest first. */
function categoriesOf(shape: Shape, json: Buffer): Category[] | undefined {
  if (!known.has(shape)) known.set(shape, findCategories(shape, json));
  return known.get(shape);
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
function holdsNumbersAsText({ numeric, strings, empty }: Shape): boolean {
  return numeric > 0 && numeric >= (strings - empty) * 0.8;
}

/** The scalars of a shape but null, as alternatives. `maxBytes` limits the values that are listed. */
export function describeScalars(shape: Shape, json: Buffer, maxBytes: number): string[] {
  const { distinct, strings, numbers, booleans, longestString } = shape;
  const scalars = strings + numbers + booleans;
  if (scalars === 0) return [];
  const categories = categoriesOf(shape, json);
  const listed = categories && listCategories(categories, shape, maxBytes);
  if (listed) return listed;
  const isOneNumber = scalars === 1 && numbers === 1;
  if (isOneNumber || (scalars <= MAX_QUOTED_VALUES && maxBytes >= MAX_CATEGORY_BYTES)) {
    const each = Math.max(MAX_CATEGORY_BYTES, maxBytes / distinct.length);
    return distinct.map((value) => writeValue(value, json, each));
  }
  const others = strings - shape.numeric - shape.empty;
  const ends = rangeOf(shape, json);
  const range = ends && ends.join('..').length <= maxBytes ? ends : undefined;
  const numeric = (): string =>
    others === 0
      ? labels.numericString(numbers === 0 ? range : undefined)
      : labels.mostlyNumeric(others, shape.odd && writeValue(shape.odd, json, ODD_VALUE_BYTES));
  const string = longestString > LONG_TEXT_BYTES ? labels.longStrings(longestString) : 'string';
  return [
    strings > shape.empty && (holdsNumbersAsText(shape) ? numeric() : string),
    numbers > 0 && ((shape.spelled === 0 && range?.join('..')) || 'number'),
    booleans > 0 && 'boolean',
    shape.empty > 0 && `""×${shape.empty}`,
  ].filter((type) => type !== false);
}

/** Of a long list, the commonest values, unless others are as common. `undefined` if even those are too long. */
function listCategories(
  categories: Category[],
  shape: Shape,
  maxBytes: number,
): string[] | undefined {
  const all = categories.map(({ text, count }) => (shape.count === 1 ? text : `${text}×${count}`));
  const top = [2, 1].find(
    (count) => (categories[count - 1]?.count ?? 0) > (categories[count]?.count ?? 0),
  );
  const shortened = top
    ? [...all.slice(0, top), labels.more(all.length - top)]
    : [labels.valuesLike(all.length, categories[0]?.text ?? '')];
  const listed = [all, shortened].find((texts) => utf8Bytes(texts.join('|')) <= maxBytes);
  const isQuoted = listed && holdsNumbersAsText(shape);
  return isQuoted ? [...listed.slice(0, -1), `${listed.at(-1)} ${labels.needsToNumber}`] : listed;
}

/** A long whole number is an id or a time. Its range says little, and may have been rounded. */
function rangeOf({ leastAt, greatestAt }: Shape, json: Buffer): string[] | undefined {
  if (leastAt < 0 || greatestAt < 0) return undefined;
  const ends = [leastAt, greatestAt].map((at) => decodeText(json, at, skipValue(json, at)));
  return ends.some((end) => /^-?\d{12}|^.{20}/.test(end)) ? undefined : ends;
}

/** One scalar in about `maxBytes`. A long text keeps its end too, and gives its size. A number is never cut. */
export function writeValue(value: ByteRange, json: Buffer, maxBytes: number): string {
  // What has room is shown as it is: it may be a page token.
  if (value.end - value.start <= maxBytes) return sourceOf(value, json);
  const folded = foldLiteral(json.subarray(value.start, value.end));
  if (folded === undefined) return writeUnfolded(value, json, maxBytes);
  const bytes = Buffer.from(folded);
  return writeUnfolded({ start: 0, end: bytes.length }, bytes, Math.max(maxBytes, MARK_BYTES));
}

function writeUnfolded(value: ByteRange, json: Buffer, maxBytes: number): string {
  const { start, end } = value;
  if (end - start <= maxBytes || (json[start] !== Byte.Quote && end - start <= LONG_TEXT_BYTES)) {
    return sourceOf(value, json);
  }
  // An escape takes up to six bytes for one.
  const head = readableJson(
    json.subarray(start, characterStart(json, Math.min(end, start + Math.floor(maxBytes) * 6))),
  );
  if (utf8Bytes(head) <= maxBytes && end - start <= maxBytes * 6) return head;
  if (end - start <= LONG_TEXT_BYTES || maxBytes < MIN_TWO_ENDS_BYTES)
    return `${clipText(head, maxBytes)}"`;
  const tail = decodeText(
    json,
    characterStart(json, end - Math.floor(maxBytes)),
    end,
  ).toWellFormed();
  const ends = clipText(head, maxBytes * 0.7) + fitTextEnd(tail, maxBytes * 0.3);
  return `${ends} (${end - start - 2} bytes)`;
}

function sourceOf({ start, end }: ByteRange, json: Buffer): string {
  const source = decodeText(json, start, end).toWellFormed();
  return source.includes('\\') ? readableJson(json.subarray(start, end)) : source;
}
