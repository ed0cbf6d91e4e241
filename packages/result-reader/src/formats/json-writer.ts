import { Byte, INVALID } from '@x/budget-core/internal';
import { MAX_VALUE_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { notes } from '../wording';

/** Up to here, a loop beats a call into the runtime. */
const SHORT = 48;

/** JSON text that grows at its end. */
export class JsonWriter {
  bytes: Buffer;
  /** Set it back to take something back. */
  length = 0;
  #view: DataView;

  constructor(expectedBytes: number) {
    this.bytes = Buffer.allocUnsafe(Math.min(Math.ceil(expectedBytes) + 16, MAX_VALUE_BYTES));
    this.#view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
  }

  byte(byte: number): void {
    if (this.length === this.bytes.length) this.#grow(1);
    this.bytes[this.length++] = byte;
  }

  /** A number, a word or punctuation. */
  ascii(text: string): void {
    if (this.length + text.length > this.bytes.length) this.#grow(text.length);
    const { bytes, length } = this;
    for (let i = 0; i < text.length; i++) bytes[length + i] = text.charCodeAt(i);
    this.length += text.length;
  }

  copy(source: Buffer, start = 0, end: number = source.length): void {
    const count = end - start;
    if (this.length + count > this.bytes.length) this.#grow(count);
    const { bytes, length } = this;
    if (count > SHORT) source.copy(bytes, length, start, end);
    else for (let i = 0; i < count; i++) bytes[length + i] = source[start + i] as number;
    this.length += count;
  }

  /** Like {@link copy} from what another writer holds, and four bytes at a time. */
  append(other: JsonWriter, start: number, end: number): void {
    const shift = this.length - start;
    if (end + shift > this.bytes.length) this.#grow(end - start);
    const source = other.#view;
    const target = this.#view;
    let at = start;
    for (; at + 4 <= end; at += 4) target.setInt32(at + shift, source.getInt32(at, true), true);
    for (; at < end; at++) target.setUint8(at + shift, source.getUint8(at));
    this.length = end + shift;
  }

  /** Copies the string whose quote, of any kind, is at `start`, and returns its end. `INVALID` if it has or needs an escape. */
  quoted(source: Buffer, start: number): number {
    const { bytes } = this;
    const quote = source[start];
    const shift = this.length - start;
    const stop = Math.min(source.length, bytes.length - shift);
    for (let at = start + 1; at < stop; at++) {
      const byte = source[at] as number;
      if (byte === quote) {
        bytes[start + shift] = bytes[at + shift] = Byte.Quote;
        this.length = at + shift + 1;
        return at + 1;
      }
      if (byte < Byte.Space || byte === Byte.Backslash || byte === Byte.Quote) break;
      bytes[at + shift] = byte;
    }
    return INVALID;
  }

  string(text: string): void {
    if (text.length > SHORT || !this.#plainString(text)) {
      const json = JSON.stringify(text);
      if (this.length + json.length * 3 > this.bytes.length) this.#grow(Buffer.byteLength(json));
      this.length += this.bytes.write(json, this.length);
    }
  }

  list<Item>(items: readonly Item[], write: (item: Item, index: number) => void): void {
    this.byte(Byte.OpenBracket);
    for (const [index, item] of items.entries()) {
      if (index > 0) this.byte(Byte.Comma);
      write(item, index);
    }
    this.byte(Byte.CloseBracket);
  }

  object<Value>(
    members: Iterable<[string, Value]>,
    write: (value: Value, key: string) => void,
  ): void {
    this.byte(Byte.OpenBrace);
    const start = this.length;
    for (const [key, value] of members) {
      if (this.length > start) this.byte(Byte.Comma);
      this.string(key);
      this.byte(Byte.Colon);
      write(value, key);
    }
    this.byte(Byte.CloseBrace);
  }

  /** Takes back what was written from `start` on, and gives it. */
  cut(start: number): Buffer {
    const piece = Buffer.from(this.bytes.subarray(start, this.length));
    this.length = start;
    return piece;
  }

  /** The text, in a buffer that holds little more. */
  finish(): Buffer {
    const text = this.bytes.subarray(0, this.length);
    return this.length * 2 > this.bytes.length ? text : Buffer.from(text);
  }

  #plainString(text: string): boolean {
    if (this.length + text.length + 2 > this.bytes.length) this.#grow(text.length + 2);
    const { bytes } = this;
    let at = this.length;
    bytes[at++] = Byte.Quote;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code < 0x20 || code > 0x7e || code === 0x22 || code === 0x5c) return false;
      bytes[at++] = code;
    }
    bytes[at++] = Byte.Quote;
    this.length = at;
    return true;
  }

  #grow(count: number): void {
    const needed = this.length + count;
    if (needed <= this.bytes.length) return;
    if (needed > MAX_VALUE_BYTES) throw new Refusal(notes.parseTooLarge);
    const larger = Buffer.allocUnsafeSlow(Math.min(Math.ceil(needed * 1.5), MAX_VALUE_BYTES));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
    this.#view = new DataView(larger.buffer, larger.byteOffset, larger.length);
  }
}
