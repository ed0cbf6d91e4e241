// Rewrites notations that nest with brackets, as JSON does, into JSON. Numbers keep their digits.
import { decodeText } from '@x/budget-core';
import { Byte, INVALID, skipSpace, skipValue } from '@x/budget-core/internal';
import { isBalanced, isInTags, MAX_FRAME_BYTES } from './frame';
import { JsonWriter } from './json-writer';

/** How a notation differs from JSON. */
export interface Dialect {
  /** Whether it has tuples and sets, which become arrays, and keys that are not strings. */
  isPython: boolean;
  /** Writes the scalar at `at`, and returns its end, or else `INVALID`. */
  readScalar(bytes: Buffer, at: number, out: Output): number;
}

export interface Output {
  writer: JsonWriter;
  /** The start and end of each number that was written as null. */
  nonFinite: number[];
}

interface Rewritten {
  /** The value, or the array of several. Absent if not even one is whole. */
  json: Buffer | undefined;
  /** Where each of its items begins in the source. */
  itemStarts: number[] | undefined;
  /** The end of the last whole value. */
  end: number;
  /** How far the text could be followed. */
  reached: number;
  nonFinite: number[];
}

interface Level {
  closer: number;
  /** Where its opening bracket and its current key are in the output. */
  openedAt: number;
  keyAt: number;
  /** Within braces, what comes next, and whether a key has been seen. */
  expectsKey: boolean;
  hasKeys: boolean;
}

const OPEN_PAREN = 0x28;
const CLOSE_PAREN = 0x29;
const MAX_STARTS = 6;
/** The least of which data can be most, between two frames. */
const TRIAL_BYTES = MAX_FRAME_BYTES * 4;

/** The opening brackets near the top of a text from which a dialect reads on for a while. */
export function findOpeners(text: Buffer, dialect: Dialect): number[] {
  const head = text.subarray(0, TRIAL_BYTES);
  const top = head.toString('latin1', 0, MAX_FRAME_BYTES + 1);
  const starts = [...top.matchAll(/[[{(](?<![^\s:>].)/g)].map(({ index }) => index);
  return starts
    .slice(0, MAX_STARTS * 4)
    .filter((start) => isBalanced(top.slice(0, start)))
    .slice(0, MAX_STARTS)
    .filter((start) => {
      const { reached } = rewrite(head.subarray(start), dialect);
      const stop = start + reached;
      const isToEnd = stop >= head.length - MAX_FRAME_BYTES;
      const isMost = reached * 2 > head.length || isInTags(top.slice(0, start));
      return (isToEnd && isMost) || isOpenString(head, stop);
    });
}

/** Reads values one after another, for as long as they are whole. */
export function rewrite(bytes: Buffer, dialect: Dialect): Rewritten {
  const out: Output = { writer: new JsonWriter(bytes.length), nonFinite: [] };
  const { writer, nonFinite } = out;
  const valueStarts: number[] = [];
  const itemStarts: number[] = [];
  let end = 0;
  let reached = 0;
  while (closerOf(bytes[reached], dialect) !== undefined) {
    const [written, noted] = [writer.length, nonFinite.length];
    writer.byte(written === 0 ? Byte.OpenBracket : Byte.Comma);
    const stop = rewriteValue(bytes, reached, dialect, out, written === 0 ? itemStarts : []);
    if (stop < 0) {
      [writer.length, nonFinite.length, reached] = [written, noted, ~stop];
      break;
    }
    valueStarts.push(reached);
    end = stop;
    reached = skipSpace(bytes, end);
  }
  const facts = { end, reached, nonFinite };
  if (valueStarts.length === 0) return { ...facts, json: undefined, itemStarts: undefined };
  if (valueStarts.length === 1) {
    const json = writer.finish().subarray(1);
    return { ...facts, json, itemStarts: json[0] === Byte.OpenBracket ? itemStarts : undefined };
  }
  writer.byte(Byte.CloseBracket);
  return { ...facts, json: writer.finish(), itemStarts: valueStarts };
}

/** Returns the end of the container at `from`, or the complement of where it fails. */
export function rewriteValue(
  bytes: Buffer,
  from: number,
  dialect: Dialect,
  out: Output,
  itemStarts: number[],
): number {
  const { writer } = out;
  const levels: Level[] = [];
  let level: Level | undefined;
  for (let at = from; ; ) {
    if (levels.length === 1) itemStarts.push(at);
    if (level?.expectsKey) level.keyAt = writer.length;
    const closer = closerOf(bytes[at], dialect);
    if (closer === undefined) {
      const end = dialect.readScalar(bytes, at, out);
      if (end === INVALID) return ~at;
      at = skipSpace(bytes, end);
    } else {
      const expectsKey = closer === Byte.CloseBrace;
      level = { closer, openedAt: writer.length, keyAt: -1, expectsKey, hasKeys: false };
      levels.push(level);
      writer.byte(expectsKey ? Byte.OpenBrace : Byte.OpenBracket);
      at = skipSpace(bytes, at + 1);
      if (bytes[at] !== closer) continue;
    }

    // After a value come any closing brackets, and then a colon or a comma.
    for (; level; level = levels.at(-1)) {
      if (level.expectsKey && level.keyAt >= 0) {
        if (bytes[at] === Byte.Colon) {
          if (!endKey(level, writer, dialect)) return ~at;
          at = skipSpace(bytes, at + 1);
          break;
        }
        if (!dialect.isPython || level.hasKeys) return ~at;
        writer.bytes[level.openedAt] = Byte.OpenBracket;
        level.expectsKey = false;
      }
      const hasComma = bytes[at] === Byte.Comma;
      if (hasComma) at = skipSpace(bytes, at + 1);
      if (bytes[at] !== level.closer) {
        if (!hasComma) return ~at;
        writer.byte(Byte.Comma);
        level.expectsKey = level.hasKeys;
        break;
      }
      writer.byte((writer.bytes[level.openedAt] as number) + 2);
      levels.pop();
      if (levels.length === 0) return at + 1;
      at = skipSpace(bytes, at + 1);
    }
  }
}

function endKey(level: Level, writer: JsonWriter, { isPython }: Dialect): boolean {
  if (writer.bytes[level.keyAt] !== Byte.Quote) {
    if (!isPython) return false;
    writer.string(decodeText(writer.cut(level.keyAt)));
  }
  writer.byte(Byte.Colon);
  level.expectsKey = false;
  level.hasKeys = true;
  return true;
}

function closerOf(byte: number | undefined, { isPython }: Dialect): number | undefined {
  if (byte === Byte.OpenBrace) return Byte.CloseBrace;
  if (byte === Byte.OpenBracket) return Byte.CloseBracket;
  return isPython && byte === OPEN_PAREN ? CLOSE_PAREN : undefined;
}

/** Copies a scalar that is JSON as it stands. */
export function copyScalar(bytes: Buffer, at: number, { writer }: Output): number {
  const end = skipValue(bytes, at);
  if (end !== INVALID) writer.copy(bytes, at, end);
  return end;
}

/** Writes null for the number from `start` to `end`, and returns that end. */
export function writeNonFinite(start: number, end: number, { writer, nonFinite }: Output): number {
  writer.ascii('null');
  nonFinite.push(start, end);
  return end;
}

/** A string that is still open where the head ends may well go on beyond it. */
function isOpenString(head: Buffer, at: number): boolean {
  const isQuote = head[at] === Byte.Quote || head[at] === 0x27;
  return isQuote && head.length > MAX_FRAME_BYTES && !head.includes(Byte.Newline, at);
}
