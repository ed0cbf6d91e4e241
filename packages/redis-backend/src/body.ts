// A body travels in pieces, one at a time, so that other commands pass between them.
import type { Request } from './deadline';
import { APPEND_SCRIPT } from './scripts';

/** About a millisecond of Redis's one thread, and ten on a gigabit link. */
export const PIECE_BYTES: number = 2 ** 20;

/** How long an upload outlives its last piece, if its replica dies before it can clean up. */
const UPLOAD_TTL_MS = '60000';

/**
 * Writes a body that soon expires unless it is committed. Two replicas can save the same bytes under
 * one ref, so a body that is already there is only completed, and its life is never shortened.
 */
export async function writeBody(request: Request, key: string, body: Buffer): Promise<void> {
  // A client keeps a command that Redis has not answered, and a subarray would keep the whole body.
  const pieceAt = (start: number): Buffer => Buffer.from(body.subarray(start, start + PIECE_BYTES));
  await request(['set', key, pieceAt(0), 'PX', UPLOAD_TTL_MS, 'NX']);
  for (let start = PIECE_BYTES; start < body.length; start += PIECE_BYTES) {
    await request(['eval', APPEND_SCRIPT, '1', key, String(start), pieceAt(start), UPLOAD_TTL_MS]);
  }
}

/** The bytes from `start` up to `end`, or `undefined` if the body is gone. */
export async function readBody(
  request: Request,
  key: string,
  start: number,
  end: number,
): Promise<Buffer | undefined> {
  const bytes = Buffer.allocUnsafe(end - start);
  for (let from = start; from < end; from += PIECE_BYTES) {
    const to = Math.min(from + PIECE_BYTES, end);
    const piece = (await request(['getrange', key, String(from), String(to - 1)])) as Buffer;
    // A missing key reads as an empty string.
    if (piece.length !== to - from) return undefined;
    piece.copy(bytes, from - start);
  }
  return bytes;
}
