import type { Entry } from '@x/budget-core';
import {
  Byte,
  isCloser,
  readString,
  rootStart,
  skipChildren,
  skipKey,
  skipSpace,
  skipString,
  skipValue,
} from '@x/budget-core/internal';
import { startsWith } from '../document/rows';

/** What all the values at one path have been, such as every `.rows[].status`. */
export class Shape {
  count = 0;
  nulls = 0;
  strings = 0;
  objects = 0;
  arrays = 0;
  /** The first of each, as spelled in the source. */
  number: Buffer | undefined;
  boolean: Buffer | undefined;
  /** Different strings, until there are too many to list. */
  distinct: Buffer[] = [];
  longestString = 0;
  /** The lengths of the arrays, or the sizes of the objects. */
  minLength = Infinity;
  maxLength = 0;
  /** Where the latest array lies. */
  start = 0;
  end = 0;
  /** The source of the first array, if it is short. */
  shortArray: Buffer | undefined;

  items: Shape | undefined;
  fields = new Map<string | number, Shape>();
  /** Set once the object is taken for a map: the shape of all its values. */
  values: Shape | undefined;
  /** The keys of the latest object in order, from which those of the next are predicted. */
  order: Array<{ spelling: Buffer; shape: Shape }> = [];
}

export const MAX_LISTED_STRINGS = 6;
const MAX_SHORT_ARRAY_BYTES = 400;
const MAX_DEPTH = 10;
const MAX_FIELDS = 200;
const MAX_SHAPES = 20_000;

/** Up to this many blocks are described one by one, since they are rarely alike. */
const MAX_SEPARATE_BLOCKS = 8;

/** Looks at every value of a JSON or JSON Lines document, so that rare fields are found too. */
export function surveyShape({ bytes, layout }: Entry, isBlocks: boolean): Shape {
  const root = new Shape();
  const surveyor = new Surveyor(bytes);
  const start = rootStart(bytes);
  if (layout.format === 'jsonl') {
    const items = new Shape();
    for (let at = start; at < bytes.length; ) at = skipSpace(bytes, surveyor.visit(items, at, 1));
    const { count } = layout;
    return Object.assign(root, { count: 1, arrays: 1, minLength: count, maxLength: count, items });
  }
  if (isBlocks && layout.count <= MAX_SEPARATE_BLOCKS) {
    skipChildren(bytes, start, (at) => surveyor.visit(fieldOf(root, root.fields.size), at, 1));
    const { count } = layout;
    return Object.assign(root, { count: 1, arrays: 1, minLength: count, maxLength: count });
  }
  surveyor.visit(root, start, 0);
  return root;
}

/** Walks JSON that is known to be valid. */
class Surveyor {
  readonly #bytes: Buffer;
  #shapes = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  /** Adds the value at `at` to `shape`, and returns its end. */
  visit(shape: Shape, at: number, depth: number): number {
    const bytes = this.#bytes;
    const first = bytes[at];
    shape.count++;
    if (first === Byte.Quote) return this.#visitString(shape, at);
    if (first === Byte.OpenBrace || first === Byte.OpenBracket) {
      if (first === Byte.OpenBrace) shape.objects++;
      else shape.arrays++;
      if (depth < MAX_DEPTH) return this.#visitChildren(shape, at, depth + 1);
      return skipValue(bytes, at);
    }
    const end = skipValue(bytes, at);
    if (first === 0x6e) shape.nulls++;
    else if (first === 0x74 || first === 0x66) shape.boolean ??= bytes.subarray(at, end);
    else shape.number ??= bytes.subarray(at, end);
    return end;
  }

  #visitString(shape: Shape, at: number): number {
    const bytes = this.#bytes;
    const end = skipString(bytes, at);
    shape.strings++;
    if (end - at - 2 > shape.longestString) shape.longestString = end - at - 2;
    const { distinct } = shape;
    if (distinct.length > MAX_LISTED_STRINGS) return end;
    for (const seen of distinct) if (startsWith(bytes, at, seen)) return end;
    distinct.push(bytes.subarray(at, end));
    return end;
  }

  #visitChildren(shape: Shape, from: number, depth: number): number {
    const bytes = this.#bytes;
    const isArray = bytes[from] === Byte.OpenBracket;
    let length = 0;
    let at = skipSpace(bytes, from + 1);
    for (; !isCloser(bytes[at]); length++) {
      if (isArray) {
        shape.items ??= new Shape();
        at = this.visit(shape.items, at, depth);
      } else at = this.#visitMember(shape, length, at, depth);
      at = skipSpace(bytes, at);
      if (bytes[at] === Byte.Comma) at = skipSpace(bytes, at + 1);
    }
    if (length < shape.minLength) shape.minLength = length;
    if (length > shape.maxLength) shape.maxLength = length;
    shape.start = from;
    shape.end = at + 1;
    if (isArray && shape.count === 1 && at - from < MAX_SHORT_ARRAY_BYTES) {
      shape.shortArray = bytes.subarray(from, at + 1);
    }
    return at + 1;
  }

  #visitMember(shape: Shape, position: number, at: number, depth: number): number {
    const bytes = this.#bytes;
    if (shape.values) return this.visit(shape.values, skipKey(bytes, at), depth);

    let member = shape.order[position];
    if (!member || !startsWith(bytes, at, member.spelling)) {
      const key = readString(bytes, at);
      const isNew = !shape.fields.has(key);
      if (isNew && shape.fields.size >= (this.#shapes++ < MAX_SHAPES ? MAX_FIELDS : 1)) {
        return this.visit(collapse(shape), skipKey(bytes, at), depth);
      }
      member = { spelling: bytes.subarray(at, skipString(bytes, at)), shape: fieldOf(shape, key) };
      shape.order[position] = member;
    }
    const colon = skipSpace(bytes, at + member.spelling.length);
    return this.visit(member.shape, skipSpace(bytes, colon + 1), depth);
  }
}

function fieldOf(shape: Shape, key: string | number): Shape {
  const field = shape.fields.get(key) ?? new Shape();
  shape.fields.set(key, field);
  return field;
}

/** Takes an object for a map, and returns the one shape that its values then share. */
export function collapse(shape: Shape): Shape {
  shape.values ??= [...shape.fields.values()].reduce(absorb, new Shape());
  return shape.values;
}

function absorb(target: Shape, source: Shape): Shape {
  for (const counter of ['count', 'nulls', 'strings', 'objects', 'arrays'] as const) {
    target[counter] += source[counter];
  }
  target.number ??= source.number;
  target.boolean ??= source.boolean;
  target.longestString = Math.max(target.longestString, source.longestString);
  target.minLength = Math.min(target.minLength, source.minLength);
  target.maxLength = Math.max(target.maxLength, source.maxLength);
  for (const text of source.distinct) {
    const isListed = target.distinct.some((seen) => seen.equals(text));
    if (!isListed && target.distinct.length <= MAX_LISTED_STRINGS) target.distinct.push(text);
  }
  if (source.items) target.items = absorb(target.items ?? new Shape(), source.items);

  if (source.values || target.values || target.fields.size > MAX_FIELDS) {
    const values = collapse(target);
    if (source.fields.size > 0) absorb(values, collapse(source));
    if (target.fields.size === 0) target.fields = source.fields;
  } else {
    for (const [key, field] of source.fields) absorb(fieldOf(target, key), field);
  }
  return target;
}
