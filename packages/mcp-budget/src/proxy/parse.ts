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
import { type Fields, LONGEST_ESCAPE, lengthOf, type Pieces } from '@x/tool-budget/internal';
import { Token } from './token';

/**
 * The largest message that is relayed, with each escape counted as the character that it stands for.
 * It has room for the largest result as text, again as structured content, and as much for the rest.
 */
export const MAX_MESSAGE_BYTES: number = 3 * MAX_RESULT_BYTES;

/** The heap that a message's parsed values may take, and an estimate for each of them. */
const MAX_BUILT_BYTES = shareOfHeap(1 / 2);
const BUILT_BYTES = { plain: 100, raw: 400 };

/** What a pipe hands over at once. A longer value stays in bytes, and is not made a string. */
const CHUNK_BYTES = 64 * 1024;
const MAX_DEPTH = 48;

/** The keys of payloads: an application's own data, which we store or forward but need not parse. */
const PAYLOAD_KEYS = new Set(['structuredContent', 'data', 'arguments']);
const MAX_PAYLOAD_DEPTH = 3;

/** How much is parsed of a message over the limit: enough to find its id and a result's fields. */
const OUTLINE = { depth: 2, members: 64 };

/** One line from the client or the server, which should hold a JSON-RPC message or a batch. */
export interface Line {
  /** Its bytes as they came, with the line break. Empty if it is oversized. */
  pieces: Pieces;
  byteLength: number;
  /** Its parsed JSON. For a damaged or oversized line, only the parts that could be read. */
  value: unknown;
  state: 'sound' | 'damaged' | 'oversized';
  /** For a batch: where each member begins and ends. */
  members: Array<[start: number, end: number]>;
}

interface Container {
  value: unknown[] | Fields;
  memberCount: number;
  /** In an object, the key of the value that comes next. */
  key: string;
}

/**
 * Parses a line chunk by chunk while it arrives, where `JSON.parse` would block the process on a
 * large one. Values that parsing would change or make costly stay in their bytes, as `RawJson`:
 * numbers such as 64-bit ids, long strings, deep nesting and payloads.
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
  /** An escape that the end of the last chunk cut in two. */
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
    // Invalid escapes can be counted too low, but no character takes more than the longest escape.
    const weight = Math.max(this.#weight, line.byteLength / LONGEST_ESCAPE);
    if (weight <= MAX_MESSAGE_BYTES && this.#builtBytes <= MAX_BUILT_BYTES) return;
    line.state = 'oversized';
    line.pieces = [];
  }

  /**
   * Reads one value or punctuation mark, or begins a value that goes on in the next chunk. Misplaced
   * punctuation marks the line as damaged, and parsing goes on, so that its id can still be found.
   */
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

    const isArray = Array.isArray(container.value);
    const first = isArray ? 'value' : 'key';
    if (isCloser(byte)) {
      const mayEnd = expected === 'comma' || (expected === first && container.memberCount === 0);
      this.#require(mayEnd && isArray === (byte === Byte.CloseBracket));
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
      this.#open.push({ value: isArray ? [] : {}, memberCount: 0, key: '' });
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
    const depth = open.length - (Array.isArray(open[0]?.value) ? 1 : 0);
    if (depth > MAX_DEPTH) return true;
    if (this.#line.state === 'oversized' && depth >= OUTLINE.depth) return true;
    const key = open.at(-1)?.key ?? '';
    return !this.#opensPayloads && depth <= MAX_PAYLOAD_DEPTH && PAYLOAD_KEYS.has(key);
  }

  #valueOf({ pieces, text, weight }: Token): unknown {
    if (weight > CHUNK_BYTES && this.#line.state === 'oversized') return null;
    const isKey = this.#expected === 'key';
    const isRaw = !isKey && this.#staysRaw();
    // A long payload's syntax is checked if it is stored. One that is only forwarded is left unchecked.
    if (lengthOf(pieces) > CHUNK_BYTES && !isKey && (text || isRaw)) {
      return new RawJson(pieces, text);
    }
    const bytes = Buffer.concat(pieces);
    if (!this.#require(skipValue(bytes, 0) === bytes.length)) return null;
    return isRaw ? new RawJson(bytes) : scalarOf(bytes, 0, bytes.length);
  }

  #close(end: number): void {
    const { value } = this.#open.pop() as Container;
    this.#expected = 'value';
    this.#take(value, end);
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
      if (line.state === 'oversized' && container.memberCount >= OUTLINE.members) return;
      addMember(container, value);
      this.#builtBytes += value instanceof RawJson ? BUILT_BYTES.raw : BUILT_BYTES.plain;
      const isInBatch = this.#open.length === 1 && Array.isArray(container.value);
      if (isInBatch) line.members.push([this.#memberStart, end]);
    }
  }

  #require(isSound: boolean): boolean {
    if (!isSound && this.#line.state === 'sound') this.#line.state = 'damaged';
    return isSound;
  }
}

function addMember(container: Container, member: unknown): void {
  const { value, key } = container;
  container.memberCount++;
  if (Array.isArray(value)) value.push(member);
  else if (key !== '__proto__') value[key] = member;
  // Assigning to that key would set the object's prototype.
  else Object.defineProperty(value, key, { value: member, enumerable: true, writable: true });
}

function scalarOf(bytes: Buffer, start: number, end: number): unknown {
  const text = bytes.toString('utf8', start, end);
  if (bytes[start] === Byte.Quote && !text.includes('\\')) return text.slice(1, -1);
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

/** The bytes of each member of a JSON-RPC batch. */
export function splitBatch({ pieces, members }: Line): Pieces[] {
  const bytes = Buffer.concat(pieces);
  return members.map(([start, end]) => [bytes.subarray(start, end)]);
}
