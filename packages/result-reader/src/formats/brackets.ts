// Rewrites notations that nest with brackets, as JSON does, into JSON. Numbers keep their digits.
import { decodeText } from '@x/budget-core';
import { Byte, INVALID, skipSpace } from '@x/budget-core/internal';
import { joinNotes, notes } from '../wording';
import { closeCut, type Level, type Salvage } from './cut';
import type { Parsed } from './format';
import { isBalanced, isInTags, MAX_FRAME_BYTES, opensData } from './frame';
import { JsonWriter } from './json-writer';

/** How a notation differs from JSON. */
export interface Dialect {
  /** Whether it has tuples and sets, which become arrays, and keys that are not strings. */
  isPython: boolean;
  /** Writes the scalar at `at`, and returns its end, or else `INVALID`. */
  readScalar(bytes: Buffer, at: number, out: JsonDraft): number;
}

/** The JSON so far, and what had to be changed to get it. */
export interface JsonDraft {
  writer: JsonWriter;
  /** The start and end of each number that was written as null. */
  nonFinite: number[];
  /** The start of each string whose quotes had to be escaped. */
  mended: number[];
}

interface Rewritten {
  /** How far the text could be followed. */
  reached: number;
  /** The value, or the array of several. Absent if nothing is whole. */
  value?: Omit<Parsed, 'name'>;
}

const OPEN_PAREN = 0x28;
const CLOSE_PAREN = 0x29;
const MAX_STARTS = 6;
/** In this many bytes, data outweighs the longest words that may stand before and after it. */
const TRIAL_BYTES = MAX_FRAME_BYTES * 4;

/** The opening brackets near the top of a text from which the dialect can read most of its first bytes. */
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

/** Reads values one after another, for as long as they are whole, and keeps what it can of a cut one. */
export function rewrite(bytes: Buffer, dialect: Dialect): Rewritten {
  const out = newJsonDraft(bytes);
  const { writer } = out;
  const valueStarts: number[] = [];
  const itemStarts: number[] = [];
  const all = newLevel(Byte.CloseBracket, 0);
  let reached = 0;
  let cut: Salvage | undefined;
  while (closerOf(bytes[reached], dialect) !== undefined) {
    const start = reached;
    const open: Level[] = [];
    writer.byte(start === 0 ? Byte.OpenBracket : Byte.Comma);
    const stop = rewriteValue(bytes, start, dialect, out, start === 0 ? itemStarts : [], open);
    if (stop < 0) {
      reached = ~stop;
      // After a whole value, a bracket may well begin a remark.
      if (start === 0) cut = closeCut(bytes, reached, open, writer);
      else if (opensData(decodeText(bytes, start, Math.min(reached + 1, bytes.length)))) {
        cut = closeCut(bytes, reached, [all], writer);
      }
      if (!cut) writer.length = all.writtenEnd;
      break;
    }
    valueStarts.push(start);
    markWhole(all, writer, stop);
    reached = skipSpace(bytes, stop);
  }
  if (!cut && all.count === 0) return { reached };

  const isSeveral = all.count > (cut ? 0 : 1);
  if (isSeveral && !cut) writer.byte(Byte.CloseBracket);
  const json = writer.finish().subarray(isSeveral ? 0 : 1);
  const keptEnd = cut?.keptEnd ?? all.sourceEnd;
  const end = cut?.end ?? keptEnd;
  const kept = (positions: number[]): number[] => positions.filter((at) => at < keptEnd);
  const nonFinite = out.nonFinite.filter((at) => at <= keptEnd);
  nonFinite.length -= nonFinite.length % 2;
  const mended = kept(out.mended).length;
  const note = joinNotes(
    cut?.note,
    nonFinite.length > 0 && notes.nonFinite(nonFinite.length / 2),
    mended > 0 && notes.bareQuotes(mended),
  );
  const starts = isSeveral ? valueStarts : json[0] === Byte.OpenBracket ? kept(itemStarts) : [];
  return {
    reached,
    value: {
      json,
      end,
      note,
      isPartial: cut !== undefined,
      leftOut: [...nonFinite, keptEnd, end],
      // Python differs from its JSON all through, so a search reads the source.
      items: dialect.isPython ? { starts } : undefined,
      itemsEnd: keptEnd,
    },
  };
}

export function newJsonDraft({ length }: Buffer): JsonDraft {
  return { writer: new JsonWriter(length), nonFinite: [], mended: [] };
}

function newLevel(closer: number, openedAt: number): Level {
  const expectsKey = closer === Byte.CloseBrace;
  return {
    closer,
    openedAt,
    keyAt: -1,
    expectsKey,
    hasKeys: false,
    count: 0,
    writtenEnd: 0,
    sourceEnd: 0,
  };
}

function markWhole(level: Level, writer: JsonWriter, sourceEnd: number): void {
  level.count++;
  level.writtenEnd = writer.length;
  level.sourceEnd = sourceEnd;
}

/** Returns the end of the container at `from`, or else `~position` of where it fails, with `levels` still open. */
export function rewriteValue(
  bytes: Buffer,
  from: number,
  dialect: Dialect,
  out: JsonDraft,
  itemStarts: number[] = [],
  levels: Level[] = [],
): number {
  const { writer } = out;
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
      level = newLevel(closer, writer.length);
      levels.push(level);
      writer.byte(level.expectsKey ? Byte.OpenBrace : Byte.OpenBracket);
      at = skipSpace(bytes, at + 1);
      if (bytes[at] !== closer) continue;
    }

    // After a value come any closing brackets, and then a colon or a comma.
    for (let isClosed = false; level; level = levels.at(-1), isClosed = true) {
      if (level.expectsKey && level.keyAt >= 0) {
        if (bytes[at] === Byte.Colon) {
          if (!endKey(level, writer, dialect)) return ~at;
          at = skipSpace(bytes, at + 1);
          break;
        }
        if (!dialect.isPython || level.hasKeys) return ~at;
        writer.buffer[level.openedAt] = Byte.OpenBracket;
        level.expectsKey = false;
      }
      const hasComma = bytes[at] === Byte.Comma;
      // Only a comma shows that a number or a word was not cut.
      if (hasComma || isClosed) markWhole(level, writer, at);
      if (hasComma) at = skipSpace(bytes, at + 1);
      if (bytes[at] !== level.closer) {
        if (!hasComma) return ~at;
        writer.byte(Byte.Comma);
        level.expectsKey = level.hasKeys;
        break;
      }
      writer.close(level.openedAt);
      levels.pop();
      if (levels.length === 0) return at + 1;
      at = skipSpace(bytes, at + 1);
    }
  }
}

function endKey(level: Level, writer: JsonWriter, { isPython }: Dialect): boolean {
  if (writer.buffer[level.keyAt] !== Byte.Quote) {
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

/** Writes null for the number from `start` to `end`, and returns that end. */
export function writeNonFinite(
  start: number,
  end: number,
  { writer, nonFinite }: JsonDraft,
): number {
  writer.ascii('null');
  nonFinite.push(start, end);
  return end;
}

/** A string that is still open where the head ends may well go on beyond it. */
function isOpenString(head: Buffer, at: number): boolean {
  const isQuote = head[at] === Byte.Quote || head[at] === 0x27;
  return isQuote && head.length > MAX_FRAME_BYTES && !head.includes(Byte.Newline, at);
}
