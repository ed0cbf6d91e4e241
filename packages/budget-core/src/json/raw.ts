/** JSON text that `toJson` writes and `jsonBytes` counts as it stands, without parsing it. */
export class RawJson {
  readonly bytes: Buffer;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  get [Symbol.toStringTag](): string {
    return 'RawJson';
  }
}
