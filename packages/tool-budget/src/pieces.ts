// Long runs of bytes are held in pieces, which are copied once, into what is stored.
import { encodeText } from '@x/budget-core';
import { slicesOf, type Work } from '@x/budget-core/internal';

export type Pieces = readonly Buffer[];

export function lengthOf(pieces: Pieces): number {
  return pieces.reduce((sum, { length }) => sum + length, 0);
}

export function* encodePieces(text: string): Work<Pieces> {
  const pieces: Buffer[] = [];
  for (const slice of slicesOf(text)) {
    pieces.push(encodeText(slice));
    yield;
  }
  return pieces;
}

/** One buffer that holds no memory beyond its length, which is what a store counts. */
export function* joinPieces(pieces: Pieces): Work<Buffer> {
  const [first] = pieces;
  if (pieces.length === 1 && first && first.length === first.buffer.byteLength) return first;
  const joined = Buffer.allocUnsafeSlow(lengthOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    at += piece.copy(joined, at);
    yield;
  }
  return joined;
}

/** Whether `whole` has the bytes of `part` from `start` on. */
export function* hasPiecesAt(whole: Pieces, start: number, part: Pieces): Work<boolean> {
  let index = 0;
  let at = start;
  for (const piece of part) {
    for (let done = 0; done < piece.length; ) {
      const own = whole[index];
      if (!own) return false;
      const length = Math.min(own.length - at, piece.length - done);
      if (length <= 0) {
        at -= own.length;
        index++;
        continue;
      }
      if (own.compare(piece, done, done + length, at, at + length) !== 0) return false;
      at += length;
      done += length;
    }
    yield;
  }
  return true;
}
