import type { Readable } from 'node:stream';
import { Byte } from '@x/budget-core/internal';
import { Skeleton } from './skeleton';

export const MAX_MESSAGE_BYTES: number = 128 * 1024 * 1024;

export interface LineHandlers {
  /** A whole line, with its line break. */
  onLine(line: Buffer): void;
  /** A line over the limit, which was not held in memory. */
  onOversized(skeleton: Skeleton): void;
}

/** Splits a stream into lines. Each byte is searched once and copied at most once. */
export function readLines(source: Readable, { onLine, onOversized }: LineHandlers): void {
  let pieces: Buffer[] = [];
  let bytes = 0;
  let skeleton: Skeleton | undefined;

  const add = (piece: Buffer): void => {
    pieces.push(piece);
    bytes += piece.length;
    if (bytes <= MAX_MESSAGE_BYTES + 1) return;
    skeleton ??= new Skeleton();
    for (const held of pieces.splice(0)) skeleton.add(held);
  };
  const finish = (): void => {
    const oversized = skeleton;
    const line = pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces);
    pieces = [];
    bytes = 0;
    skeleton = undefined;
    if (oversized) onOversized(oversized);
    else onLine(line);
  };

  source.on('data', (chunk: Buffer) => {
    for (let at = 0; at < chunk.length; ) {
      const end = chunk.indexOf(Byte.Newline, at) + 1;
      add(chunk.subarray(at, end || chunk.length));
      if (end === 0) return;
      finish();
      at = end;
    }
  });
  source.on('end', () => {
    if (bytes === 0) return;
    add(Buffer.of(Byte.Newline));
    finish();
  });
}
