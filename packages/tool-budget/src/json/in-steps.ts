// `toJson` and `jsonBytes` for a value of any size: each is given a step's worth at a time.
import { jsonBytes, toJson } from '@x/budget-core';
import { encodeWellFormed, RawJson, STEP, slicesOf, type Work } from '@x/budget-core/internal';
import { encodePieces, type Pieces } from '../pieces';
import { LongJson } from './long-json';
import { bytesUpTo, isHeavy, leastBytes, MAX_DEPTH, sentBytes } from './weight';

/** JSON as it stands, or a value that stands for what is between its brackets or quotes. */
type Portion = Buffer | { inside: unknown };

export function* writeJson(value: unknown): Work<Pieces> {
  if (value instanceof RawJson) return piecesOf(value);
  try {
    if (isHeavy(value, STEP)) {
      const pieces: Buffer[] = [];
      for (const portion of portionsOf(value, [])) {
        pieces.push(
          'inside' in portion ? encodeWellFormed(toJson(portion.inside)).subarray(1, -1) : portion,
        );
        yield;
      }
      return pieces;
    }
  } catch {
    // It has a cycle, or a getter that throws, and can only be written whole.
  }
  return yield* encodePieces(toJson(value));
}

export function* countJson(value: unknown): Work<number> {
  try {
    if (isHeavy(value, STEP)) {
      let bytes = 0;
      for (const portion of portionsOf(value, [])) {
        bytes += 'inside' in portion ? jsonBytes(portion.inside) - 2 : portion.length;
        yield;
      }
      return bytes;
    }
  } catch {
    // As above.
  }
  return sentBytes(value);
}

function piecesOf(json: RawJson): Pieces {
  return json instanceof LongJson ? json.pieces : [json.bytes];
}

/** `value` is heavy, so it is a string, raw JSON, an array or an object of fields. */
function* portionsOf(value: unknown, ancestors: readonly unknown[]): Generator<Portion> {
  if (value instanceof RawJson) return yield* piecesOf(value);
  if (typeof value === 'string') {
    yield Buffer.from('"');
    for (const inside of slicesOf(value)) yield { inside };
    return yield Buffer.from('"');
  }
  if (ancestors.includes(value) || ancestors.length > MAX_DEPTH) {
    throw new RangeError('The value is nested too deeply to be divided.');
  }

  const fields = value as Record<string, unknown>;
  const keys = Array.isArray(value) ? undefined : Object.keys(fields);
  const { length } = keys ?? (value as unknown[]);
  const memberAt = (index: number): unknown => fields[keys?.[index] ?? index];
  let isFirst = true;
  yield Buffer.from(keys ? '{' : '[');
  for (let start = 0; start < length; ) {
    let end = start;
    for (let room = STEP; end < length; end++) {
      room -= leastBytes(memberAt(end), room) + Math.min(keys?.[end]?.length ?? 0, STEP / 2) + 1;
      if (room < 0) break;
    }
    if (end === start && isHeavy(memberAt(start), STEP)) {
      yield Buffer.from(`${isFirst ? '' : ','}${keys ? `${toJson(keys[start])}:` : ''}`);
      yield* portionsOf(memberAt(start++), [...ancestors, value]);
    } else {
      end = Math.max(end, start + 1);
      const inside = keys
        ? Object.fromEntries(keys.slice(start, end).map((key) => [key, fields[key]]))
        : (value as unknown[]).slice(start, end);
      start = end;
      // JSON leaves some fields out, and these may be all.
      if (keys && bytesUpTo(inside, '{}'.length) === '{}'.length) continue;
      if (!isFirst) yield Buffer.from(',');
      yield { inside };
    }
    isFirst = false;
  }
  yield Buffer.from(keys ? '}' : ']');
}
