import type { ByteRange } from '@x/budget-core';
import { hashOf, isSame } from './tokens';

/** One of the different values at a path: where it first stands, and how often it occurs. */
export interface Value extends ByteRange {
  count: number;
}

/** A key as it stood once, from the end of the value before it to the start of its own. */
export interface Key extends ByteRange {
  shape: Shape;
}

/** A field's values are counted one by one, as categories, while they are this few and this short. */
const MAX_DISTINCT = 256;
export const MAX_DISTINCT_NUMBERS = 5;
export const MAX_CATEGORY_BYTES = 48;
/** This many values are always kept, and searched in turn. More are looked up by their hash. */
const FEW_VALUES = MAX_DISTINCT_NUMBERS + 1;
export const MAX_FIELDS = 200;

/** Most shapes are of scalars, and a `Map` of its own would be most of such a shape's cost. */
const NO_FIELDS: Shape['fields'] = new Map();

/** What all the values at one path have been, such as every `.rows[].status`. */
export class Shape {
  count = 0;
  nulls = 0;
  booleans = 0;
  numbers = 0;
  strings = 0;
  objects = 0;
  arrays = 0;
  /** Of the strings, those that are empty, that spell a number, and that are web addresses. */
  empty = 0;
  spelled = 0;
  links = 0;
  /** Of the strings that spell a fraction, the fewest decimals, and the most of one that ends in 0. */
  fewestDecimals = Infinity;
  paddedDecimals = 0;
  /** The first string that spells no number. */
  odd: ByteRange | undefined;
  longestString = 0;
  /** Of the strings and the numbers together. */
  scalarBytes = 0;
  /** The different scalars but null. Only the first few, if they are no categories. */
  readonly distinct: Value[] = [];
  /** The range of the numbers, with those in strings, and where each of its ends stands in the text. */
  least = Infinity;
  greatest = -Infinity;
  leastAt = -1;
  greatestAt = -1;
  /** The lengths of the arrays, or the sizes of the objects. */
  minLength = Infinity;
  maxLength = 0;
  /** Where the latest array or object lies. */
  start = 0;
  end = 0;

  items: Shape | undefined;
  /** Blocks, and rows that are tuples, have indexes as keys. */
  fields: Map<string | number, Shape> = NO_FIELDS;
  /** Set once the object is taken for a map: the shape of all its values. */
  values: Shape | undefined;
  /** The keys with which its objects have begun, and those that have followed it as a field. */
  readonly firstKeys: Key[] = [];
  readonly nextKeys: Key[] = [];

  #byHash: Array<Value[] | undefined> | undefined;

  get mayBeCategories(): boolean {
    const most = this.numbers > 0 ? MAX_DISTINCT_NUMBERS : MAX_DISTINCT;
    return this.distinct.length <= most && this.longestString <= MAX_CATEGORY_BYTES;
  }

  /** How many strings stand for numbers. Beside `"1.9"`, `"1.10"` is a version, and then none does. */
  get numeric(): number {
    return this.fewestDecimals < this.paddedDecimals ? 0 : this.spelled;
  }

  get isContainer(): boolean {
    return this.objects + this.arrays > 0;
  }

  /** The shapes directly inside it. */
  get inner(): Shape[] {
    if (this.values) return [this.values];
    return this.items ? [this.items, ...this.fields.values()] : [...this.fields.values()];
  }

  field(key: string | number): Shape {
    let field = this.fields.get(key);
    if (field) return field;
    if (this.fields === NO_FIELDS) this.fields = new Map();
    field = new Shape();
    this.fields.set(key, field);
    return field;
  }

  addContainer(start: number, end: number, length: number): void {
    if (length < this.minLength) this.minLength = length;
    if (length > this.maxLength) this.maxLength = length;
    this.start = start;
    this.end = end;
  }

  addNumber(number: number, at: number): void {
    if (number < this.least) {
      this.least = number;
      this.leastAt = at;
    }
    if (number > this.greatest) {
      this.greatest = number;
      this.greatestAt = at;
    }
  }

  /** Counts a scalar of the JSON that this shape describes. */
  addValue(json: DataView, start: number, end: number, count: number): void {
    const { distinct } = this;
    if (distinct.length >= FEW_VALUES && !this.mayBeCategories) return;
    const alike = this.#byHash ? this.#bucket(hashOf(json, start, end)) : distinct;
    for (let i = 0; i < alike.length; i++) {
      const value = alike[i] as Value;
      if (!isSame(json, value, start, end)) continue;
      value.count += count;
      return;
    }
    const value = { start, end, count };
    distinct.push(value);
    if (this.#byHash) alike.push(value);
    else if (distinct.length > FEW_VALUES) {
      for (const known of distinct) this.#bucket(hashOf(json, known.start, known.end)).push(known);
    }
  }

  #bucket(hash: number): Value[] {
    this.#byHash ??= new Array(MAX_DISTINCT);
    this.#byHash[hash] ??= [];
    return this.#byHash[hash];
  }

  /** Takes an object for a map, and returns the one shape that its values then share. */
  collapse(json: DataView): Shape {
    this.values ??= [...this.fields.values()].reduce(
      (all, one) => all.#absorb(one, json),
      new Shape(),
    );
    return this.values;
  }

  #absorb(source: Shape, json: DataView): this {
    for (const counter of COUNTERS) this[counter] += source[counter];
    this.longestString = Math.max(this.longestString, source.longestString);
    this.fewestDecimals = Math.min(this.fewestDecimals, source.fewestDecimals);
    this.paddedDecimals = Math.max(this.paddedDecimals, source.paddedDecimals);
    this.minLength = Math.min(this.minLength, source.minLength);
    this.maxLength = Math.max(this.maxLength, source.maxLength);
    if (source.isContainer) [this.start, this.end] = [source.start, source.end];
    this.odd ??= source.odd;
    if (source.leastAt >= 0) this.addNumber(source.least, source.leastAt);
    if (source.greatestAt >= 0) this.addNumber(source.greatest, source.greatestAt);
    for (const { start, end, count } of source.distinct) this.addValue(json, start, end, count);
    if (source.items) this.items = (this.items ?? new Shape()).#absorb(source.items, json);

    if (source.values || this.values || this.fields.size > MAX_FIELDS) {
      const values = this.collapse(json);
      if (source.fields.size > 0) values.#absorb(source.collapse(json), json);
      if (this.fields.size === 0) this.fields = source.fields;
    } else {
      for (const [key, field] of source.fields) this.field(key).#absorb(field, json);
    }
    return this;
  }
}

const COUNTERS = [
  'count',
  'nulls',
  'booleans',
  'numbers',
  'strings',
  'objects',
  'arrays',
  'empty',
  'spelled',
  'links',
  'scalarBytes',
] as const;

/** Whether an object's keys are data, such as ids or paths, rather than the names of fields. */
export function looksLikeMap({ fields, objects }: Shape): boolean {
  const values = [...fields.values()];
  if (objects === 0 || values.length < 8) return false;

  // Its values are objects that have their keys in common.
  if (values.every((value) => value.objects === value.count)) {
    const innerKeys = values.flatMap((value) => [...value.fields.keys()]);
    if (new Set(innerKeys).size * 3 <= innerKeys.length) return true;
  }
  const typeOf = (value: Shape): string =>
    `${value.objects > 0}${value.arrays > 0}${value.strings > 0}`;
  if (new Set(values.map(typeOf)).size > 1) return false;

  // Its values are of one type, and its keys look like data or are each in few of the objects.
  const dataKeys = [...fields.keys()].filter((key) => /^\d|[/@]|\d{3}/.test(String(key)));
  if (dataKeys.length === values.length && objects === 1) return true;
  const isSparse =
    values.every((value) => value.count < objects) &&
    values.filter((value) => value.count * 4 < objects).length * 4 > values.length * 3;
  // Keys that every row has are fields even if they are numbered, as an issue tracker's custom fields are.
  const isAlwaysThere = objects > 1 && values.every((value) => value.count === objects);
  return values.length >= 24 && !isAlwaysThere && (isSparse || dataKeys.length * 2 > values.length);
}
