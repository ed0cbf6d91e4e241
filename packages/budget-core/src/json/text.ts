import { utf8Bytes } from '../utf8';

/** Text is set aside in pieces of this length. Until then V8 holds each addition as an object of its own. */
const PIECE_CHARS = 32 * 1024;

/** Shorter text is joined to its neighbours, and longer text is a piece as it stands. */
const MAX_JOINED_BYTES = 1024;

/** Bytes are encoded this many at a time. It is a multiple of 3, so that the pieces of base64 join. */
const BASE64_STEP = 3 * 16 * 1024;

/** JSON as it is being written. Bytes stay bytes until the end, so their base64 is never held twice. */
export class JsonText {
  /** Whether a cycle was marked in it. */
  hasCycle = false;
  readonly #pieces: Array<string | Buffer> = [];
  #pieceBytes = 0;
  #tail = '';

  /** Its length in UTF-8. */
  get bytes(): number {
    return this.#pieceBytes + utf8Bytes(this.#tail);
  }

  /** Its length as a string. */
  get length(): number {
    const lengthOf = (piece: string | Buffer): number =>
      typeof piece === 'string' ? piece.length : base64Length(piece);
    return this.#pieces.reduce((sum, piece) => sum + lengthOf(piece), this.#tail.length);
  }

  /** No more than {@link bytes}, and known without looking at the text. */
  get leastBytes(): number {
    return this.#pieceBytes + this.#tail.length;
  }

  add(text: string): this {
    this.#tail += text;
    if (this.#tail.length > PIECE_CHARS) this.#endPiece();
    return this;
  }

  addBase64(data: Buffer): this {
    if (data.length < BASE64_STEP) return this.add(data.toString('base64'));
    return this.#addPiece(data, base64Length(data));
  }

  /** Adds JSON that has been written, and found to have this length in UTF-8. */
  append(other: string | JsonText, bytes: number): this {
    if (typeof other === 'string') {
      return bytes > MAX_JOINED_BYTES ? this.#addPiece(other, bytes) : this.add(other);
    }
    this.hasCycle ||= other.hasCycle;
    if (other.#pieces.length > 0) this.#endPiece();
    for (const piece of other.#pieces) this.#pieces.push(piece);
    this.#pieceBytes += other.#pieceBytes;
    return this.add(other.#tail);
  }

  toString(): string {
    let text = '';
    for (const piece of this.#pieces) {
      text += typeof piece === 'string' ? piece : piece.toString('base64');
    }
    return text + this.#tail;
  }

  /** A buffer of its own, which pins no shared pool. */
  toBuffer(): Buffer {
    this.#endPiece();
    const buffer = Buffer.allocUnsafeSlow(this.#pieceBytes);
    let at = 0;
    for (const piece of this.#pieces) {
      if (typeof piece === 'string') at += buffer.write(piece, at);
      else {
        for (let from = 0; from < piece.length; from += BASE64_STEP) {
          at += buffer.write(piece.toString('base64', from, from + BASE64_STEP), at, 'latin1');
        }
      }
    }
    return buffer;
  }

  #addPiece(piece: string | Buffer, bytes: number): this {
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

function base64Length(data: Buffer): number {
  return 4 * Math.ceil(data.length / 3);
}
