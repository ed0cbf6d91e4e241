// Compares and looks up pieces of a JSON text where they stand, without making strings of them.
import type { ByteRange } from '@x/budget-core';

/** A table seldom holds more than 256 tokens. */
const BUCKET_BITS = 8;

/** A set of tokens of one text, found by their spelling. */
export class TokenTable<Token extends ByteRange> {
  size = 0;
  readonly #buckets: Array<Token[] | undefined> = new Array(2 ** BUCKET_BITS);

  find(json: DataView, start: number, end: number): Token | undefined {
    return findToken(this.#buckets[hash(json, start, end)] ?? NONE, json, start, end);
  }

  add(json: DataView, token: Token): void {
    const bucket = hash(json, token.start, token.end);
    this.#buckets[bucket] ??= [];
    this.#buckets[bucket].push(token);
    this.size++;
  }
}

const NONE: never[] = [];

/** The first of `tokens` that is spelled as the text from `start` to `end` is. */
export function findToken<Token extends ByteRange>(
  tokens: readonly Token[],
  json: DataView,
  start: number,
  end: number,
): Token | undefined {
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i] as Token;
    if (token.end - token.start === end - start && standsAt(json, token, start)) return token;
  }
  return undefined;
}

/** Whether the token's bytes come again from `at` on, where the text must have room for them. */
export function standsAt(json: DataView, { start, end }: ByteRange, at: number): boolean {
  const shift = at - start;
  if (end - start < 4) {
    for (let i = start; i < end; i++)
      if (json.getUint8(i) !== json.getUint8(i + shift)) return false;
    return true;
  }
  for (let i = start; i < end - 4; i += 4) {
    if (json.getInt32(i, true) !== json.getInt32(i + shift, true)) return false;
  }
  return json.getInt32(end - 4, true) === json.getInt32(end - 4 + shift, true);
}

/** Multiplying by 2³² over the golden ratio carries every bit into the top ones. */
function hash(json: DataView, start: number, end: number): number {
  let sum = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) sum = Math.imul(sum ^ json.getInt32(at, true), 0x9e3779b1);
  for (; at < end; at++) sum = Math.imul(sum ^ json.getUint8(at), 0x9e3779b1);
  return sum >>> (32 - BUCKET_BITS);
}
