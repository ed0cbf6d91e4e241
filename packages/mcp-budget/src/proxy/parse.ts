import {
  Byte,
  INVALID,
  isOpener,
  RawJson,
  readString,
  rootStart,
  skipChildren,
  skipSpace,
  skipValue,
} from '@x/budget-core/internal';

/** A longer string stays in the message's bytes, and is never made a JavaScript string. */
const MAX_DECODED_BYTES = 64 * 1024;
const MAX_DEPTH = 48;

/** Payloads that are stored or handed on, but never looked into. */
const OPAQUE_KEYS = new Set(['structuredContent', 'data']);

/**
 * Parses a message, or gives `undefined` if it is not JSON. Whatever parsing would change or make
 * costly stays `RawJson`: numbers that JavaScript spells differently, long strings, deep nesting
 * and payloads. So a rewritten message keeps its digits. A call's arguments are plain values, unless
 * it is to be written again: then ask for them `'exact'`.
 */
export function parseMessage(line: Buffer, args: 'plain' | 'exact' = 'plain'): unknown {
  let value: unknown;

  /** Leaves the value at `at` in `value`, and returns its end. */
  const read = (at: number, depth: number, key?: string): number => {
    const isPayload = args === 'plain' && depth < 4 && OPAQUE_KEYS.has(key ?? '');
    const isOpaque = depth > MAX_DEPTH || isPayload;
    const isArguments = args === 'plain' && depth === 2 && key === 'arguments';
    if (isOpener(line[at]) && !isOpaque && !isArguments) return readChildren(at, depth + 1);
    const end = skipValue(line, at);
    if (end === INVALID) return INVALID;
    if (isOpaque || (end - at > MAX_DECODED_BYTES && !isArguments)) {
      value = new RawJson(line.subarray(at, end));
      return end;
    }
    const text = line.toString('utf8', at, end);
    value = JSON.parse(text);
    if (typeof value === 'number' && String(value) !== text) value = new RawJson(Buffer.from(text));
    return end;
  };

  const readChildren = (at: number, depth: number): number => {
    const isArray = line[at] === Byte.OpenBracket;
    const members: Array<[string, unknown]> = [];
    const end = skipChildren(line, at, (keyStart, valueStart) => {
      const key = isArray ? '' : readString(line, keyStart);
      const valueEnd = read(valueStart, depth, key);
      members.push([key, value]);
      return valueEnd;
    });
    value = isArray ? members.map(([, item]) => item) : Object.fromEntries(members);
    return end;
  };

  // Depth counts from a message, also inside a batch.
  const start = rootStart(line);
  const end = read(start, line[start] === Byte.OpenBracket ? -1 : 0);
  return end !== INVALID && skipSpace(line, end) === line.length ? value : undefined;
}

/** The members of a JSON-RPC batch, as they are spelled. */
export function splitBatch(line: Buffer): Buffer[] {
  const members: Buffer[] = [];
  skipChildren(line, line.indexOf(Byte.OpenBracket), (start) => {
    const end = skipValue(line, start);
    members.push(line.subarray(start, end));
    return end;
  });
  return members;
}
