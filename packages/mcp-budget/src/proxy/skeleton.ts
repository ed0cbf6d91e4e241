import { Byte, isCloser, isOpener } from '@x/budget-core/internal';
import { type Fields, fieldsOf } from '@x/tool-budget/internal';
import { parseMessage } from './parse';

const MAX_SKELETON_BYTES = 16 * 1024;
const MAX_STRING_BYTES = 256;
const KEPT_DEPTH = 2;

/**
 * What can be told of a message that is too large to hold or is not valid JSON: its top two
 * levels, with deeper containers and long strings emptied. That is enough to answer its id.
 */
export class Skeleton {
  /** The size of the whole message so far. */
  messageBytes = 0;
  readonly #kept: Buffer = Buffer.alloc(MAX_SKELETON_BYTES);
  #length = 0;
  #depth = 0;
  #stringStart = -1;
  #isEscaped = false;

  add(chunk: Buffer): this {
    this.messageBytes += chunk.length;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at] as number;
      if (this.#stringStart >= 0) {
        this.#addToString(byte);
        continue;
      }
      if (isCloser(byte)) this.#depth--;
      this.#keep(byte);
      if (isOpener(byte)) this.#depth++;
      else if (byte === Byte.Quote) this.#stringStart = this.#length;
    }
    return this;
  }

  /** Empty if even the skeleton is not a JSON object. */
  parse(): Fields {
    return fieldsOf(parseMessage(this.#kept.subarray(0, this.#length)));
  }

  #addToString(byte: number): void {
    const isEnd = byte === Byte.Quote && !this.#isEscaped;
    this.#isEscaped = byte === Byte.Backslash && !this.#isEscaped;
    if (isEnd) {
      if (this.#length - this.#stringStart > MAX_STRING_BYTES) this.#length = this.#stringStart;
      this.#stringStart = -1;
    }
    this.#keep(byte);
  }

  #keep(byte: number): void {
    if (this.#depth <= KEPT_DEPTH && this.#length < MAX_SKELETON_BYTES)
      this.#kept[this.#length++] = byte;
  }
}
