import { writeCodePoint } from '@x/budget-core/internal';

/** Up to here, a loop is quicker than a call into the runtime. */
export const SHORT_BYTES = 48;

/** A buffer that grows as it is written. */
export class ByteSink {
  buffer: Buffer;
  /** Lower it to take back what was written last. */
  length = 0;

  constructor(expectedBytes = 1024) {
    this.buffer = Buffer.allocUnsafeSlow(expectedBytes);
  }

  get bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  byte(byte: number): void {
    this.reserve(1);
    this.buffer[this.length++] = byte;
  }

  copy(source: Uint8Array, start = 0, end: number = source.length): void {
    const count = end - start;
    this.reserve(count);
    const { buffer, length } = this;
    if (count > SHORT_BYTES) buffer.set(source.subarray(start, end), length);
    else for (let i = 0; i < count; i++) buffer[length + i] = source[start + i] as number;
    this.length += count;
  }

  text(text: string): void {
    // A character has at most three bytes, so most texts need not be measured.
    if (this.length + text.length * 3 > this.buffer.length) this.reserve(Buffer.byteLength(text));
    this.length += this.buffer.write(text, this.length);
  }

  codePoint(code: number): void {
    this.reserve(4);
    this.length = writeCodePoint(this.buffer, this.length, code);
  }

  protected reserve(count: number): void {
    if (this.length + count > this.buffer.length) this.grow(this.length + count);
  }

  protected grow(neededBytes: number, maxBytes = Infinity): void {
    const larger = Buffer.allocUnsafeSlow(Math.min(Math.ceil(neededBytes * 1.5), maxBytes));
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }
}

export function dataViewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Whether `token` stands at `at`. For a few bytes this beats a call of `Buffer.compare`. */
export function startsWith(bytes: Buffer, at: number, token: Buffer): boolean {
  for (let i = 0; i < token.length; i++) if (bytes[at + i] !== token[i]) return false;
  return true;
}
