import { atOnce, type Work } from '../turns';
import { utf8Bytes } from '../utf8';
import { RawJson } from './raw';

/** Text is set aside in pieces of this length. Until then V8 holds each addition as an object of its own. */
const PIECE_CHARS = 32 * 1024;

/** Shorter text is joined to its neighbours, and longer text is a piece as it stands. */
const MAX_JOINED_CHARS = 1024;

/** Bytes are encoded this many at a time. It is a multiple of 3, so that the pieces of base64 join. */
const BASE64_STEP = 3 * 16 * 1024;

/** A Buffer stands for its base64, which is made only at the end, so that it is never held twice. */
type Piece = string | Buffer | RawJson;

/** JSON as it is being written. What is long is held by reference, and copied once, at the end. */
export class JsonText {
  /** Whether a cycle was marked in it. */
  hasCycle = false;
  readonly #pieces: Array<Piece | JsonText> = [];
  #pieceBytes = 0;
  #tail = '';

  /** Stands for JSON that was counted and not written. */
  static ofSize(bytes: number): JsonText {
    return new JsonText().#addPiece('', bytes);
  }

  /** Its length in UTF-8. */
  get bytes(): number {
    return this.#pieceBytes + utf8Bytes(this.#tail);
  }

  /** No more than {@link bytes}, and known without looking at the text. */
  get leastBytes(): number {
    return this.#pieceBytes + this.#tail.length;
  }

  /** Its length as a string. */
  get length(): number {
    const lengthOf = (piece: Piece): number =>
      Buffer.isBuffer(piece) ? base64Length(piece) : textOf(piece).length;
    return this.#flatten().reduce((sum, piece) => sum + lengthOf(piece), 0);
  }

  /** `bytes` is its length in UTF-8, if that is known. Do not add to `json` afterwards. */
  add(json: string | JsonText, bytes?: number): this {
    if (typeof json !== 'string') {
      this.hasCycle ||= json.hasCycle;
      return json.#pieces.length > 0 ? this.#addPiece(json, json.bytes) : this.add(json.#tail);
    }
    if (json.length > MAX_JOINED_CHARS) return this.#addPiece(json, bytes ?? utf8Bytes(json));
    this.#tail += json;
    if (this.#tail.length > PIECE_CHARS) this.#endPiece();
    return this;
  }

  addBase64(data: Buffer): this {
    const bytes = base64Length(data);
    return bytes > MAX_JOINED_CHARS ? this.#addPiece(data, bytes) : this.add(textOf(data));
  }

  addRaw(json: RawJson): this {
    const bytes = json.byteLength;
    return bytes > MAX_JOINED_CHARS ? this.#addPiece(json, bytes) : this.add(textOf(json));
  }

  toString(): string {
    return this.#flatten().reduce<string>((text, piece) => text + textOf(piece), '');
  }

  /** A buffer of its own, which pins no shared pool. */
  toBuffer(): Buffer {
    const buffers = atOnce(this.encode());
    return buffers.length === 1 ? (buffers[0] as Buffer) : Buffer.concat(buffers);
  }

  /** Its bytes. They are one buffer, unless there is raw JSON, whose pieces are not copied. */
  *encode(): Work<Buffer[]> {
    const pieces = this.#flatten();
    const rawBytes = (piece: Piece): number => (piece instanceof RawJson ? piece.byteLength : 0);
    const own = Buffer.allocUnsafeSlow(
      pieces.reduce((rest, piece) => rest - rawBytes(piece), this.bytes),
    );
    const buffers: Buffer[] = [];
    let start = 0;
    let at = 0;
    for (const piece of pieces) {
      if (typeof piece === 'string') at += own.write(piece, at);
      else if (piece instanceof RawJson) {
        for (const buffer of [own.subarray(start, at), ...piece.pieces]) buffers.push(buffer);
        start = at;
      } else {
        for (let from = 0; from < piece.length; from += BASE64_STEP) {
          at += own.write(piece.toString('base64', from, from + BASE64_STEP), at, 'latin1');
          yield;
        }
      }
      yield;
    }
    return buffers.length === 0 ? [own] : [...buffers, own.subarray(start)];
  }

  /** It keeps its own stack, since texts lie inside each other as deeply as their values did. */
  #flatten(): Piece[] {
    const flat: Piece[] = [];
    const pending: Array<Piece | JsonText> = [this];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (!(next instanceof JsonText)) flat.push(next);
      else {
        for (const piece of next.#pieces) pending.push(piece);
        pending.push(next.#tail);
      }
    }
    return flat.reverse();
  }

  #addPiece(piece: Piece | JsonText, bytes: number): this {
    this.#endPiece();
    this.#pieces.push(piece);
    this.#pieceBytes += bytes;
    return this;
  }

  #endPiece(): void {
    if (this.#tail === '') return;
    this.#pieceBytes += utf8Bytes(this.#tail);
    this.#pieces.push(this.#tail);
    this.#tail = '';
  }
}

function textOf(piece: Piece): string {
  if (typeof piece === 'string') return piece;
  return piece instanceof RawJson ? piece.bytes.toString() : piece.toString('base64');
}

function base64Length(data: Buffer): number {
  return 4 * Math.ceil(data.length / 3);
}
