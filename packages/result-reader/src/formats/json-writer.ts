import { Byte, INVALID } from '@x/budget-core/internal';
import { ByteSink, dataViewOf, SHORT_BYTES } from '../byte-sink';
import { MAX_VALUE_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { notes } from '../wording';

/** The JSON that a text of another format is read as. It refuses to grow past `MAX_VALUE_BYTES`. */
export class JsonWriter extends ByteSink {
  #view: DataView;

  constructor(expectedBytes: number) {
    super(Math.min(Math.ceil(expectedBytes) + 16, MAX_VALUE_BYTES));
    this.#view = dataViewOf(this.buffer);
  }

  /** A number, a word or punctuation. */
  ascii(text: string): void {
    this.reserve(text.length);
    const { buffer, length } = this;
    for (let i = 0; i < text.length; i++) buffer[length + i] = text.charCodeAt(i);
    this.length += text.length;
  }

  /** Like {@link copy} from what another writer holds, and four bytes at a time. */
  append(other: JsonWriter, start: number, end: number): void {
    const shift = this.length - start;
    this.reserve(end - start);
    const source = other.#view;
    const target = this.#view;
    let at = start;
    for (; at + 4 <= end; at += 4) target.setInt32(at + shift, source.getInt32(at, true), true);
    for (; at < end; at++) target.setUint8(at + shift, source.getUint8(at));
    this.length = end + shift;
  }

  /** Copies the string whose quote, of any kind, is at `start`, and returns its end. `INVALID` if it has or needs an escape. */
  quoted(source: Buffer, start: number): number {
    const { buffer } = this;
    const quote = source[start];
    const shift = this.length - start;
    const stop = Math.min(source.length, buffer.length - shift);
    for (let at = start + 1; at < stop; at++) {
      const byte = source[at] as number;
      if (byte === quote) {
        buffer[start + shift] = buffer[at + shift] = Byte.Quote;
        this.length = at + shift + 1;
        return at + 1;
      }
      if (byte < Byte.Space || byte === Byte.Backslash || byte === Byte.Quote) break;
      buffer[at + shift] = byte;
    }
    return INVALID;
  }

  string(text: string): void {
    if (text.length > SHORT_BYTES || !this.#plainString(text)) this.text(JSON.stringify(text));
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

  /** Closes the array or object that was opened at this position. */
  close(openedAt: number): void {
    this.byte(this.buffer[openedAt] === Byte.OpenBrace ? Byte.CloseBrace : Byte.CloseBracket);
  }

  /** Takes back what was written from `start` on, and gives it. */
  cut(start: number): Buffer {
    const piece = Buffer.from(this.buffer.subarray(start, this.length));
    this.length = start;
    return piece;
  }

  /** The text, in a buffer that holds little more. */
  finish(): Buffer {
    return this.length * 2 > this.buffer.length ? this.bytes : Buffer.from(this.bytes);
  }

  /** Writes printable ASCII with no quote or backslash, for which `JSON.stringify` is slow. */
  #plainString(text: string): boolean {
    this.reserve(text.length + 2);
    const { buffer } = this;
    let at = this.length;
    buffer[at++] = Byte.Quote;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code < 0x20 || code > 0x7e || code === 0x22 || code === 0x5c) return false;
      buffer[at++] = code;
    }
    buffer[at++] = Byte.Quote;
    this.length = at;
    return true;
  }

  protected override grow(neededBytes: number): void {
    if (neededBytes > MAX_VALUE_BYTES) throw new Refusal(notes.parseTooLarge);
    super.grow(neededBytes, MAX_VALUE_BYTES);
    this.#view = dataViewOf(this.buffer);
  }
}
