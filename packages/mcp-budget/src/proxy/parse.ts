import {
  Byte,
  contentStart,
  INVALID,
  isCloser,
  isOpener,
  MAX_RESULT_BYTES,
  RawJson,
  shareOfHeap,
  skipSpace,
  skipValue,
} from '@x/budget-core/internal';
import { LONGEST_ESCAPE, LongJson, lengthOf, type Pieces } from '@x/tool-budget/internal';
import { Token } from './token';

/**
 * With an escape counted as the character that it stands for. That is room for the largest result as
 * text and again as structured content, and as much again for its blocks' own fields.
 */
export const MAX_MESSAGE_BYTES: number = 3 * MAX_RESULT_BYTES;

/** What a message's values may take once they are built, and about what one of them takes. */
const MAX_BUILT_BYTES = shareOfHeap(1 / 2);
const BUILT_BYTES = { plain: 100, raw: 400 };

/** What a pipe hands over at once. A longer value stays in bytes, and is not made a string. */
const CHUNK_BYTES = 64 * 1024;
const MAX_DEPTH = 48;

/** Payloads that are stored or handed on, but never looked into. */
const PAYLOAD_KEYS = new Set(['structuredContent', 'data', 'arguments']);
const MAX_PAYLOAD_DEPTH = 3;

/** Of a message over the limit, enough is kept to answer its id, and to know a result's fields. */
const OUTLINE = { depth: 2, members: 64 };

/** One line of a peer. */
export interface Line {
  /** As it is spelled, with its line break. Empty if it is oversized. */
  pieces: Pieces;
  byteLength: number;
  /** Unless the line is sound, only what could be made out. */
  value: unknown;
  state: 'sound' | 'damaged' | 'oversized';
  /** For a batch: where each member begins and ends. */
  members: Array<[start: number, end: number]>;
}

interface Container {
  isArray: boolean;
  /** An array's items, or an object's pairs of key and value. */
  members: unknown[];
  key: string;
}

/**
 * Parses a line while it arrives, so that no size of message holds up the process. Whatever parsing
 * would change or make costly stays `RawJson`: numbers that JavaScript spells differently, long
 * strings, deep nesting and payloads. So a rewritten message keeps its digits.
 */
export class LineParser {
  readonly #opensPayloads: boolean;
  readonly #line: Line & { pieces: Buffer[] } = {
    pieces: [],
    byteLength: 0,
    value: undefined,
    state: 'sound',
    members: [],
  };
  readonly #open: Container[] = [];
  #expected: 'value' | 'key' | 'colon' | 'comma' | 'end' = 'value';
  #token: Token | undefined;
  /** The end of the last chunk, which the token could not read without more. */
  #unread: Buffer | undefined;
  #weight = 0;
  #builtBytes = 0;
  #memberStart = 0;

  constructor(opensPayloads = false) {
    this.#opensPayloads = opensPayloads;
  }

  add(bytes: Buffer): void {
    if (bytes.length <= CHUNK_BYTES) this.#addChunk(bytes);
    else {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
        this.#addChunk(bytes.subarray(at, at + CHUNK_BYTES));
      }
    }
  }

  finish(): Line {
    const line = this.#line;
    if (this.#unread) line.pieces.push(this.#unread);
    line.byteLength += this.#unread?.length ?? 0;
    if (this.#token && !this.#token.text) this.#take(this.#valueOf(this.#token), line.byteLength);
    this.#require(this.#expected === 'end');
    while (this.#open.length > 0) this.#close(line.byteLength);
    return line;
  }

  #addChunk(fresh: Buffer): void {
    const line = this.#line;
    const chunk = this.#unread ? Buffer.concat([this.#unread, fresh]) : fresh;
    let at = line.byteLength === 0 ? contentStart(chunk) : 0;
    let spared = 0;
    while (at < chunk.length) {
      const token = this.#token;
      if (!token) {
        at = this.#step(chunk, at);
        continue;
      }
      const [from, weight] = [at, token.weight];
      at = token.read(chunk, from);
      spared += at - from - (token.weight - weight);
      if (line.state === 'oversized' && token.weight > CHUNK_BYTES) token.discard();
      if (token.isComplete) {
        this.#token = undefined;
        this.#take(this.#valueOf(token), line.byteLength + at);
      } else if (at === from) break;
    }
    this.#unread = at < chunk.length ? chunk.subarray(at) : undefined;
    line.pieces.push(this.#unread ? chunk.subarray(0, at) : chunk);
    line.byteLength += at;
    this.#weight += at - spared;
    // Damaged escapes could be counted as less than nothing.
    const weight = Math.max(this.#weight, line.byteLength / LONGEST_ESCAPE);
    if (weight <= MAX_MESSAGE_BYTES && this.#builtBytes <= MAX_BUILT_BYTES) return;
    line.state = 'oversized';
    line.pieces = [];
  }

  /** Reads one value or sign, or begins a token. A wrong sign is taken for what it would mean. */
  #step(chunk: Buffer, from: number): number {
    const at = skipSpace(chunk, from);
    const byte = chunk[at];
    if (byte === undefined) return at;
    const expected = this.#expected;
    const container = this.#open.at(-1);
    const isSign = byte === Byte.Comma || byte === Byte.Colon || isCloser(byte);
    if (expected === 'end' || (isSign && !container)) {
      this.#require(false);
      this.#expected = 'end';
      return chunk.length;
    }
    if (!isSign || !container) return this.#beginValue(chunk, at);

    const first = container.isArray ? 'value' : 'key';
    if (isCloser(byte)) {
      const mayEnd = expected === 'comma' || (expected === first && container.members.length === 0);
      this.#require(mayEnd && container.isArray === (byte === Byte.CloseBracket));
      this.#close(this.#line.byteLength + at + 1);
    } else {
      this.#require(expected === (byte === Byte.Comma ? 'comma' : 'colon'));
      this.#expected = byte === Byte.Comma ? first : 'value';
    }
    return at + 1;
  }

  #beginValue(chunk: Buffer, at: number): number {
    const byte = chunk[at];
    const isKey = this.#expected === 'key';
    this.#require(isKey ? byte === Byte.Quote : this.#expected === 'value');
    if (this.#open.length === 1) this.#memberStart = this.#line.byteLength + at;
    const isRaw = !isKey && this.#staysRaw();
    if (isOpener(byte) && !isRaw) {
      const isArray = byte === Byte.OpenBracket;
      this.#open.push({ isArray, members: [], key: '' });
      this.#expected = isArray ? 'value' : 'key';
      return at + 1;
    }
    const end = skipValue(chunk, at);
    // A number may go on in the next chunk.
    if (end === INVALID || end === chunk.length) {
      this.#token = new Token(byte === Byte.Quote && !isRaw);
      return at;
    }
    const value = isRaw ? new RawJson(chunk.subarray(at, end)) : scalarOf(chunk, at, end);
    this.#take(value, this.#line.byteLength + end);
    return end;
  }

  #staysRaw(): boolean {
    const open = this.#open;
    // Depth counts from a message, also inside a batch.
    const depth = open.length - (open[0]?.isArray ? 1 : 0);
    if (depth > MAX_DEPTH) return true;
    if (this.#line.state === 'oversized' && depth >= OUTLINE.depth) return true;
    const key = open.at(-1)?.key ?? '';
    return !this.#opensPayloads && depth <= MAX_PAYLOAD_DEPTH && PAYLOAD_KEYS.has(key);
  }

  #valueOf({ pieces, text, weight }: Token): unknown {
    if (weight > CHUNK_BYTES && this.#line.state === 'oversized') return null;
    const isKey = this.#expected === 'key';
    const isRaw = !isKey && this.#staysRaw();
    // Whoever reads a long payload checks it. One that is only handed on is not ours to judge.
    if (lengthOf(pieces) > CHUNK_BYTES && !isKey && (text || isRaw)) {
      return new LongJson(pieces, text);
    }
    const bytes = Buffer.concat(pieces);
    if (!this.#require(skipValue(bytes, 0) === bytes.length)) return null;
    return isRaw ? new RawJson(bytes) : scalarOf(bytes, 0, bytes.length);
  }

  #close(end: number): void {
    const { isArray, members } = this.#open.pop() as Container;
    this.#expected = 'value';
    this.#take(isArray ? members : Object.fromEntries(members as Array<[string, unknown]>), end);
  }

  #take(value: unknown, end: number): void {
    const line = this.#line;
    const container = this.#open.at(-1);
    if (!container) {
      line.value = value;
      this.#expected = 'end';
    } else if (this.#expected === 'key') {
      container.key = typeof value === 'string' ? value : '';
      this.#expected = 'colon';
    } else {
      this.#expected = 'comma';
      if (line.state === 'oversized' && container.members.length >= OUTLINE.members) return;
      container.members.push(container.isArray ? value : [container.key, value]);
      this.#builtBytes += value instanceof RawJson ? BUILT_BYTES.raw : BUILT_BYTES.plain;
      if (container.isArray && this.#open.length === 1) line.members.push([this.#memberStart, end]);
    }
  }

  #require(isSound: boolean): boolean {
    if (!isSound && this.#line.state === 'sound') this.#line.state = 'damaged';
    return isSound;
  }
}

function scalarOf(bytes: Buffer, start: number, end: number): unknown {
  const text = bytes.toString('utf8', start, end);
  const value: unknown = JSON.parse(text);
  const isRespelled = typeof value === 'number' && String(value) !== text;
  return isRespelled ? new RawJson(Buffer.from(text)) : value;
}

/** With `opensPayloads`, a call's arguments are values too, so that they can be changed. */
export function parseLine(pieces: Pieces, opensPayloads = false): Line {
  const parser = new LineParser(opensPayloads);
  for (const piece of pieces) parser.add(piece);
  return parser.finish();
}

/** The members of a JSON-RPC batch, as they are spelled. */
export function splitBatch({ pieces, members }: Line): Pieces[] {
  const bytes = Buffer.concat(pieces);
  return members.map(([start, end]) => [bytes.subarray(start, end)]);
}
