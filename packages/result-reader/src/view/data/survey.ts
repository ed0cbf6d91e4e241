// One pass over a JSON text that finds its shape. It is most of the time that a large view takes.
import type { Entry } from '@x/budget-core';
import {
  Byte,
  bytesBeforeSign,
  isOpener,
  readString,
  rootStart,
  skipChildren,
  skipKey,
  skipSpace,
  skipValue,
} from '@x/budget-core/internal';
import { dataViewOf } from '../../byte-sink';
import { type Key, MAX_FIELDS, Shape } from './shape';
import { standsAt } from './tokens';

const MAX_DEPTH = 10;
const MAX_SHAPES = 20_000;
/** The first object at a path may have this many keys if their values are scalars, as in a wide table. */
const MAX_FLAT_FIELDS = 1000;
/** Trying more keys than this takes longer than reading the one that is there. */
const MAX_EXPECTED_KEYS = 12;

/** A few blocks are described one by one, since they are rarely alike, unless most are data. */
const MAX_SEPARATE_BLOCKS = 8;

const MAX_TUPLE_BYTES = 2000;
const TUPLE = /^\[(?:"(?:[^"\\]|\\.)*"|[^"[\]{}])*\]/;

const HTTP = Buffer.from('http').readInt32BE();

enum Char {
  Minus = 0x2d,
  Dot = 0x2e,
  Zero = 0x30,
  Nine = 0x39,
  UpperE = 0x45,
  E = 0x65,
  N = 0x6e,
  T = 0x74,
}

/** Looks at every value of a JSON text, so that rare fields and values are found too. */
export function survey({ bytes, layout }: Entry, isBlocks: boolean): Shape {
  const root = new Shape();
  const surveyor = new Surveyor(bytes);
  const start = rootStart(bytes);
  if (!isBlocks || layout.count > MAX_SEPARATE_BLOCKS || countContainers(bytes, start) > 2) {
    surveyor.visit(root, start, 0);
    return root;
  }
  const visitBlock = (at: number): number => surveyor.visit(root.field(root.fields.size), at, 1);
  root.addContainer(start, skipChildren(bytes, start, visitBlock), layout.count);
  root.count = root.arrays = 1;
  return root;
}

function countContainers(json: Buffer, from: number): number {
  let count = 0;
  skipChildren(json, from, (start) => {
    count += Number(isOpener(json[start]));
    return skipValue(json, start);
  });
  return count;
}

/** Walks JSON that is known to be valid. Each `visit` adds a value to `shape`, and returns its end. */
class Surveyor {
  readonly #bytes: Buffer;
  readonly #view: DataView;
  #shapes = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#view = dataViewOf(bytes);
  }

  visit(shape: Shape, at: number, depth: number): number {
    const first = this.#bytes[at] as number;
    shape.count++;
    if (first === Byte.Quote) return this.#visitString(shape, at);
    if (first === Byte.OpenBrace) return this.#visitObject(shape, at, depth + 1);
    if (first === Byte.OpenBracket) return this.#visitArray(shape, at, depth + 1);
    if (first === Char.N) {
      shape.nulls++;
      return at + 'null'.length;
    }
    let end: number;
    if (first <= Char.Nine) {
      end = this.#addNumber(shape, at);
      shape.numbers++;
      shape.scalarBytes += end - at;
    } else {
      end = at + (first === Char.T ? 'true'.length : 'false'.length);
      shape.booleans++;
    }
    shape.addValue(this.#view, at, end, 1);
    return end;
  }

  #visitString(shape: Shape, at: number): number {
    const bytes = this.#bytes;
    let end = at + 1;
    for (;;) {
      const plain = end + 4 <= bytes.length ? bytesBeforeSign(this.#view.getInt32(end, true)) : 0;
      end += plain;
      if (plain === 4) continue;
      const byte = bytes[end++] ?? Byte.Quote;
      if (byte === Byte.Quote) break;
      if (byte === Byte.Backslash) end++;
    }
    shape.strings++;
    shape.scalarBytes += end - at;
    if (end - at - 2 > shape.longestString) shape.longestString = end - at - 2;
    const first = bytes[at + 1] as number;
    if (end - at === 2) shape.empty++;
    else if (first > Char.Nine || first < Char.Minus || !this.#addSpelled(shape, at + 1, end - 1)) {
      shape.odd ??= { start: at, end };
      if (end - at > 5 && this.#view.getInt32(at + 1) === HTTP) shape.links++;
    }
    shape.addValue(this.#view, at, end, 1);
    return end;
  }

  /** Adds the number that the inside of a string spells, and says whether it spells one. */
  #addSpelled(shape: Shape, start: number, end: number): boolean {
    const bytes = this.#bytes;
    let mark = start + 1;
    while ((bytes[mark] as number) >= Char.Zero && (bytes[mark] as number) <= Char.Nine) mark++;
    // Digits around one letter, as in `"3E12"`, are an id.
    const mayGoOn =
      bytes[mark] === Char.Dot ||
      ((bytes[mark] as number) > Char.Nine && (bytes[mark + 1] as number) < Char.Zero);
    if ((mark < end && !mayGoOn) || skipValue(bytes, start) !== end) return false;
    shape.spelled++;
    if (bytes[mark] === Char.Dot) {
      const decimals = end - mark - 1;
      shape.fewestDecimals = Math.min(shape.fewestDecimals, decimals);
      if (bytes[end - 1] === Char.Zero)
        shape.paddedDecimals = Math.max(shape.paddedDecimals, decimals);
    }
    this.#addNumber(shape, start);
    return true;
  }

  /** Adds the number at `start` to the range, and returns its end. */
  #addNumber(shape: Shape, start: number): number {
    const bytes = this.#bytes;
    const isNegative = bytes[start] === Char.Minus;
    let end = isNegative ? start + 1 : start;
    let digits = 0;
    let scale = 0;
    let byte = bytes[end] ?? 0;
    for (; byte <= Char.Nine && byte >= Char.Dot; byte = bytes[++end] ?? 0) {
      if (byte === Char.Dot) scale = 1;
      else {
        digits = digits * 10 + (byte - Char.Zero);
        scale *= 10;
      }
    }
    let number = (isNegative ? -digits : digits) / (scale || 1);
    if (byte === Char.E || byte === Char.UpperE || digits > Number.MAX_SAFE_INTEGER) {
      end = skipValue(bytes, start);
      number = Number(bytes.toString('latin1', start, end));
    }
    shape.addNumber(number, start);
    return end;
  }

  #visitArray(shape: Shape, from: number, depth: number): number {
    const bytes = this.#bytes;
    shape.arrays++;
    if (depth > MAX_DEPTH) return skipValue(bytes, from);
    let length = 0;
    let at = skipSpace(bytes, from + 1);
    for (; at < bytes.length && bytes[at] !== Byte.CloseBracket; length++) {
      const isColumn = shape.fields.size > 0 && shape.objects === 0 && length < MAX_FIELDS;
      const item = isColumn ? shape.field(length) : (shape.items ?? this.#addItems(shape, at));
      at = skipSpace(bytes, this.visit(item, at, depth));
      if (bytes[at] === Byte.Comma) at = skipSpace(bytes, at + 1);
    }
    shape.addContainer(from, at + 1, length);
    return at + 1;
  }

  /** The rows of a database come as tuples, whose columns have nothing in common with each other. */
  #addItems(list: Shape, at: number): Shape {
    list.items = new Shape();
    const first = list.count === 1 ? this.#bytes.toString('latin1', at, at + MAX_TUPLE_BYTES) : '';
    if (TUPLE.exec(first)?.[0].includes(',')) list.items.field(0);
    return list.items;
  }

  #visitObject(shape: Shape, from: number, depth: number): number {
    const bytes = this.#bytes;
    shape.objects++;
    if (depth > MAX_DEPTH) return skipValue(bytes, from);
    let field: Shape | undefined;
    for (let at = from + 1, length = 0; ; length++) {
      if (bytes[at] !== Byte.Comma) {
        const next = skipSpace(bytes, at);
        if (next >= bytes.length || bytes[next] === Byte.CloseBrace) {
          shape.addContainer(from, next + 1, length);
          return next + 1;
        }
      }
      const key = this.#keyAt(at, shape, field, depth);
      field = key.shape;
      at += key.end - key.start;
      if ((bytes[at] as number) <= Byte.Space) at = skipSpace(bytes, at);
      at = this.visit(field, at, depth);
    }
  }

  /** Rows mostly repeat their keys in order, so those that have followed the same field are tried first. */
  #keyAt(start: number, object: Shape, previous: Shape | undefined, depth: number): Key {
    const expected = previous ? previous.nextKeys : object.firstKeys;
    for (let i = 0; i < expected.length && !object.values; i++) {
      const key = expected[i] as Key;
      const hasRoom = start + key.end - key.start <= this.#bytes.length;
      if (hasRoom && standsAt(this.#view, key, start)) return key;
    }
    let quote = start;
    while (quote < this.#bytes.length && this.#bytes[quote] !== Byte.Quote) quote++;
    const shape =
      object.values ?? this.#fieldOf(object, readString(this.#bytes, quote), previous, depth);
    const key = { start, end: skipKey(this.#bytes, quote), shape };
    if (!object.values && expected.length < MAX_EXPECTED_KEYS) expected.push(key);
    return key;
  }

  /** An object with too many different keys is taken for a map. */
  #fieldOf(object: Shape, key: string, previous: Shape | undefined, depth: number): Shape {
    const known = object.fields.get(key);
    if (known) return known;
    const isFlat = object.objects === 1 && previous?.isContainer === false;
    const most = isFlat ? MAX_FLAT_FIELDS : Math.max(MAX_FIELDS, object.maxLength + MAX_FIELDS / 4);
    // The root's keys are always worth knowing.
    const hasRoom = this.#shapes++ < MAX_SHAPES || depth === 1;
    return object.fields.size < (hasRoom ? most : 1)
      ? object.field(key)
      : object.collapse(this.#view);
  }
}
