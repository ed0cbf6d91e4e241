/** A value that is JSON already. It is written and counted as it stands, without being parsed. */
export class RawJson {
  /** Its bytes, in the pieces in which they were read or written. */
  readonly pieces: readonly Buffer[];
  readonly byteLength: number;
  /** For a long string: its text, with the escapes resolved. */
  readonly text: readonly Buffer[] | undefined;

  constructor(json: Buffer | readonly Buffer[], text?: readonly Buffer[]) {
    this.pieces = Buffer.isBuffer(json) ? [json] : json;
    this.byteLength = this.pieces.reduce((sum, { length }) => sum + length, 0);
    this.text = text;
  }

  /** Several pieces are copied each time. */
  get bytes(): Buffer {
    return this.pieces.length === 1 ? (this.pieces[0] as Buffer) : Buffer.concat(this.pieces);
  }

  get [Symbol.toStringTag](): string {
    return 'RawJson';
  }
}
