import type { Entry } from '@x/budget-core';
import {
  Byte,
  isCloser,
  isOpener,
  readString,
  rootStart,
  skipChildren,
  skipKey,
  skipSpace,
  skipString,
  skipValue,
} from '@x/budget-core/internal';
import { dataViewOf } from '../../byte-sink';
import { MAX_FIELDS, type Member, Shape } from './shape';
import { standsAt, TokenTable } from './token-table';

const MAX_DEPTH = 10;
const MAX_SHAPES = 20_000;
/** A table or a record may be wider than any map's sample need be. */
const MAX_STEADY_FIELDS = 1000;

/** A few blocks are described one by one, since they are rarely alike, unless most are data. */
const MAX_SEPARATE_BLOCKS = 8;

const MAX_TUPLE_BYTES = 2000;
const TUPLE = /^\[(?:"(?:[^"\\]|\\.)*"|[^"[\]{}])*\]/;

const HTTP = Buffer.from('http').readInt32BE();
const MINUS = 0x2d;
const DOT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;

/** Looks at every value of a JSON text, so that rare fields and values are found too. */
export function survey({ bytes, layout }: Entry, isBlocks: boolean): Shape {
  const root = new Shape();
  const surveyor = new Surveyor(bytes);
  const start = rootStart(bytes);
  if (!isBlocks || layout.count > MAX_SEPARATE_BLOCKS || countContainers(bytes, start) > 2) {
    surveyor.visit(root, start, 0);
    return root;
  }
  const end = skipChildren(bytes, start, (at) =>
    surveyor.visit(root.field(root.fields.size), at, 1),
  );
  const { count } = layout;
  return Object.assign(root, {
    count: 1,
    arrays: 1,
    minLength: count,
    maxLength: count,
    start,
    end,
  });
}

function countContainers(json: Buffer, from: number): number {
  let count = 0;
  skipChildren(json, from, (start) => {
    count += Number(isOpener(json[start]));
    return skipValue(json, start);
  });
  return count;
}

/** Walks JSON that is known to be valid. */
class Surveyor {
  readonly #bytes: Buffer;
  readonly #view: DataView;
  #shapes = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#view = dataViewOf(bytes);
  }

  /** Adds the value at `at` to `shape`, and returns its end. */
  visit(shape: Shape, at: number, depth: number): number {
    const bytes = this.#bytes;
    const first = bytes[at] as number;
    shape.count++;
    if (first === Byte.Quote) return this.#visitString(shape, at);
    if (first <= NINE) return this.#visitNumber(shape, at);
    if (first === Byte.OpenBrace || first === Byte.OpenBracket) {
      if (first === Byte.OpenBrace) shape.objects++;
      else shape.arrays++;
      if (depth < MAX_DEPTH) return this.#visitChildren(shape, at, depth + 1);
      return skipValue(bytes, at);
    }
    if (first === 0x6e) {
      shape.nulls++;
      return at + 4;
    }
    const end = at + (first === 0x74 ? 4 : 5);
    shape.booleans++;
    shape.addValue(this.#view, at, end, 1);
    return end;
  }

  #visitString(shape: Shape, at: number): number {
    const bytes = this.#bytes;
    const end = skipString(bytes, at);
    const first = bytes[at + 1] as number;
    shape.strings++;
    shape.scalarBytes += end - at;
    if (end - at - 2 > shape.longestString) shape.longestString = end - at - 2;
    const isNumber = first <= NINE && first >= MINUS && skipValue(bytes, at + 1) === end - 1;
    let mark = at + 2;
    while (isNumber && (bytes[mark] as number) >= ZERO && (bytes[mark] as number) <= NINE) mark++;
    // Digits around one letter, as in `"3E12"`, are an id.
    if (isNumber && !((bytes[mark] as number) > NINE && (bytes[mark + 1] as number) >= ZERO)) {
      shape.spelled++;
      if (bytes[mark] === DOT) {
        const decimals = end - mark - 2;
        shape.fewestDecimals = Math.min(shape.fewestDecimals, decimals);
        if (bytes[end - 2] === ZERO)
          shape.paddedDecimals = Math.max(shape.paddedDecimals, decimals);
      }
      this.#measure(shape, at + 1);
    } else {
      if (end - at === 2) shape.empty++;
      else shape.odd ??= { start: at, end };
      if (end - at > 5 && this.#view.getInt32(at + 1) === HTTP) shape.links++;
    }
    shape.addValue(this.#view, at, end, 1);
    return end;
  }

  #visitNumber(shape: Shape, start: number): number {
    const end = this.#measure(shape, start);
    shape.numbers++;
    shape.scalarBytes += end - start;
    shape.addValue(this.#view, start, end, 1);
    return end;
  }

  /** Adds the number at `start` to the range and the sums, and returns its end. */
  #measure(shape: Shape, start: number): number {
    const bytes = this.#bytes;
    const isNegative = bytes[start] === MINUS;
    let end = isNegative ? start + 1 : start;
    let digits = 0;
    let scale = 0;
    for (
      let byte = bytes[end] ?? 0;
      byte <= NINE && (byte >= ZERO || byte === DOT);
      byte = bytes[++end] ?? 0
    ) {
      if (byte === DOT) scale = 1;
      else {
        digits = digits * 10 + (byte - ZERO);
        scale *= 10;
      }
    }
    let number = (isNegative ? -digits : digits) / (scale || 1);
    if (((bytes[end] ?? 0) | 0x20) === 0x65 || digits > Number.MAX_SAFE_INTEGER) {
      end = skipValue(bytes, start);
      number = Number(bytes.toString('latin1', start, end));
    }
    const { least, greatest } = shape;
    if (!least || number < least.number) shape.least = { start, end, number };
    if (!greatest) shape.greatest = { start, end, number };
    else if (number > greatest.number) {
      // Ids and times rise from row to row, so this is not worth an allocation each.
      greatest.start = start;
      greatest.end = end;
      greatest.number = number;
    }
    return end;
  }

  #visitChildren(shape: Shape, from: number, depth: number): number {
    const bytes = this.#bytes;
    const isArray = bytes[from] === Byte.OpenBracket;
    let length = 0;
    let at = skipSpace(bytes, from + 1);
    for (; at > 0 && !isCloser(bytes[at] ?? Byte.CloseBrace); length++) {
      if (isArray) {
        at = this.visit(
          shape.fields.size > 0 ? this.#column(shape, length) : this.#items(shape, at),
          at,
          depth,
        );
      } else at = this.#visitMember(shape, length, at, depth);
      at = skipSpace(bytes, at);
      if (bytes[at] === Byte.Comma) at = skipSpace(bytes, at + 1);
    }
    if (length < shape.minLength) shape.minLength = length;
    if (length > shape.maxLength) shape.maxLength = length;
    shape.start = from;
    shape.end = at + 1;
    return at + 1;
  }

  /** The rows of a database come as tuples, whose columns have nothing in common with each other. */
  #items(list: Shape, at: number): Shape {
    if (list.items) return list.items;
    list.items = new Shape();
    const first = list.count === 1 ? this.#bytes.toString('latin1', at, at + MAX_TUPLE_BYTES) : '';
    const tuple = TUPLE.exec(first)?.[0];
    if (tuple?.includes(',')) list.items.field(0);
    return list.items;
  }

  #column(tuple: Shape, index: number): Shape {
    return tuple.objects === 0 && index < MAX_FIELDS ? tuple.field(index) : this.#items(tuple, 0);
  }

  #visitMember(shape: Shape, position: number, at: number, depth: number): number {
    const bytes = this.#bytes;
    if (shape.values) return this.visit(shape.values, skipKey(bytes, at), depth);

    let member = shape.order[position];
    const fits = member && at + member.end - member.start <= bytes.length;
    if (!member || !fits || !standsAt(this.#view, member, at)) {
      member = this.#findMember(shape, at, depth);
      if (!member) return this.visit(shape.collapse(this.#view), skipKey(bytes, at), depth);
      shape.order[position] = member;
    }
    const colon = skipSpace(bytes, at + member.end - member.start);
    return this.visit(member.shape, skipSpace(bytes, colon + 1), depth);
  }

  /** The field whose key is at `start`, unless it would be one too many. */
  #findMember(shape: Shape, start: number, depth: number): Member | undefined {
    const end = skipString(this.#bytes, start);
    const known = shape.members?.find(this.#view, start, end);
    if (known) return known;
    const key = readString(this.#bytes, start);
    const isNew = !shape.fields.has(key);
    if (isNew && shape.fields.size >= this.#maxFields(shape, depth)) return undefined;
    const member = { start, end, shape: shape.field(key) };
    // Most objects occur once or never vary, and need no table. A key has countless spellings.
    if (!isNew && (shape.members?.size ?? 0) < shape.fields.size) {
      shape.members ??= new TokenTable();
      shape.members.add(this.#view, member);
    }
    return member;
  }

  /** The first object at a path may be wide if its values are small. Later ones may not add much. */
  #maxFields(shape: Shape, depth: number): number {
    // The root's keys are always worth knowing.
    if (this.#shapes++ >= MAX_SHAPES && depth > 1) return 1;
    const isRecord = shape.objects === 1 && shape.order.at(-1)?.shape.isContainer === false;
    return isRecord ? MAX_STEADY_FIELDS : Math.max(MAX_FIELDS, shape.maxLength + MAX_FIELDS / 4);
  }
}
