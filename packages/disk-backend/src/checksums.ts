import { crc32 } from 'node:zlib';
import { nextTurn } from '@x/budget-core/internal';

/** Each block of this size has a checksum, so that a range is checked without reading the rest. */
export const BLOCK_BYTES: number = 8 * 1024;
export const CHECKSUM_BYTES = 4;

/** 4 MiB, or a few milliseconds, after which the process gets to do other work. */
const BLOCKS_PER_TURN = 512;

export function countBlocks(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES);
}

/** The CRC-32 of each block of `bytes`, in little-endian order. */
export async function checksumsOf(bytes: Buffer): Promise<Buffer> {
  const count = countBlocks(bytes.length);
  const checksums = Buffer.allocUnsafe(count * CHECKSUM_BYTES);
  for (let index = 0; index < count; index++) {
    if (index > 0 && index % BLOCKS_PER_TURN === 0) await nextTurn();
    const block = bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    checksums.writeUInt32LE(crc32(block), index * CHECKSUM_BYTES);
  }
  return checksums;
}
