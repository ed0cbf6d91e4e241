import { RawJson } from '@x/budget-core/internal';
import { lengthOf, type Pieces } from '../pieces';

/** A JSON value in the pieces in which it was read or written. Its `bytes` are joined on demand. */
export class LongJson extends RawJson {
  readonly pieces: Pieces;
  readonly byteLength: number;
  /** For a string: its text, with the escapes resolved. */
  readonly text: Pieces | undefined;

  constructor(pieces: Pieces, text?: Pieces) {
    super(Buffer.alloc(0));
    this.pieces = pieces;
    this.byteLength = lengthOf(pieces);
    this.text = text;
    Object.defineProperty(this, 'bytes', { get: () => Buffer.concat(pieces) });
  }
}
