import { Byte, decodeString, INVALID, isCloser, isOpener, isSpace } from '@x/budget-core/internal';
import { wholeEscapesEnd } from '@x/tool-budget/internal';

/** The bytes that can end a string, or begin or end a container. Most bytes are none of them. */
const SIGNS = Uint8Array.from({ length: 0x100 }, (_, byte) =>
  Number(isOpener(byte) || isCloser(byte) || byte === Byte.Quote || byte === Byte.Backslash),
);

/** One JSON value that does not end in the chunk where it begins, or that is damaged. */
export class Token {
  /** The bytes that have been read. */
  readonly pieces: Buffer[] = [];
  /** For a string that is valid so far: its text, with the escapes resolved. */
  text: Buffer[] | undefined;
  /** Its bytes, with an escape counted as the character that it stands for. */
  weight = 0;
  isComplete = false;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  constructor(wantsText: boolean) {
    this.text = wantsText ? [] : undefined;
  }

  /** Reads on from `from`, and returns how far. It stops short of an escape that the chunk cuts. */
  read(chunk: Buffer, from: number): number {
    const end = this.text && this.#isInString ? this.#decode(chunk, from) : this.#scan(chunk, from);
    this.pieces.push(chunk.subarray(from, end));
    return end;
  }

  /** Frees what has been read. Reading on then only finds where the value ends. */
  discard(): void {
    this.pieces.length = 0;
    this.text &&= [];
  }

  #decode(chunk: Buffer, from: number): number {
    const part = chunk.subarray(from, wholeEscapesEnd(chunk, from));
    const { text, end } = decodeString(part);
    if (end === INVALID) {
      this.text = undefined;
      return this.#scan(chunk, from);
    }
    this.text?.push(text);
    this.weight += text.length;
    this.isComplete = end < part.length;
    return from + end + Number(this.isComplete);
  }

  /** Follows only quotes and brackets, so it finds the end of a damaged value too. */
  #scan(chunk: Buffer, from: number): number {
    let at = from;
    let escapeBytes = 0;
    let depth = this.#depth;
    let isInString = this.#isInString;
    let isEscaped = this.#isEscaped;
    let isComplete = false;
    while (at < chunk.length && !isComplete) {
      if (depth > 0 && !isEscaped) {
        while (at < chunk.length - 1 && SIGNS[chunk[at] as number] === 0) at++;
      }
      const byte = chunk[at++] as number;
      if (isEscaped) {
        isEscaped = false;
        escapeBytes += byte === Byte.LetterU ? 5 : 1;
      } else if (byte === Byte.Quote) {
        isInString = !isInString;
        isComplete = !isInString && depth === 0;
        if (this.text) break;
      } else if (isInString) isEscaped = byte === Byte.Backslash;
      else if (isOpener(byte)) depth++;
      else if (depth > 0) isComplete = isCloser(byte) && --depth === 0;
      else if (isCloser(byte) || isSpace(byte) || byte === Byte.Comma) {
        isComplete = true;
        at--;
      }
    }
    this.weight += at - from - escapeBytes;
    this.#depth = depth;
    this.#isInString = isInString;
    this.#isEscaped = isEscaped;
    this.isComplete = isComplete;
    return at;
  }
}
