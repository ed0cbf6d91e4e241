// Where the JSON for jq is written, and what jq prints.
/** Below this, a loop is quicker than a call of `Buffer.copy`. */
const SHORT_BYTES = 64;

/** A buffer that grows as it is written. */
export class ByteSink {
  buffer: Buffer = Buffer.allocUnsafeSlow(1024);
  /** Lower it to take back what was written last. */
  length = 0;

  get bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  byte(byte: number): void {
    this.#reserve(1);
    this.buffer[this.length++] = byte;
  }

  copy(source: Uint8Array, start = 0, end: number = source.length): void {
    this.#reserve(end - start);
    const { buffer } = this;
    if (end - start > SHORT_BYTES) buffer.set(source.subarray(start, end), this.length);
    else for (let at = start, to = this.length; at < end; ) buffer[to++] = source[at++] as number;
    this.length += end - start;
  }

  text(text: string): void {
    this.#reserve(text.length * 3);
    this.length += this.buffer.write(text, this.length);
  }

  #reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = Buffer.allocUnsafeSlow(Math.max(this.length + count, this.length * 2));
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }
}
