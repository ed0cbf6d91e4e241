// The bytes of a record's file. `docs/stored-formats.md` specifies them; any change needs a new version.
import { constants } from 'node:fs';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import type { BackendRecord } from '@x/budget-core';
import { ignoreMissing } from '@x/budget-core/internal';
import { BLOCK_BYTES, CHECKSUM_BYTES, checksumsOf, countBlocks } from './checksums';
import { FILE_MODE, NO_FOLLOW } from './files';

/** What is known of a record without reading it. Times are in ms since 1970. */
export interface RecordSummary {
  ref: string;
  /** The size of its body. */
  bytes: number;
  savedAt: number;
  expiresAt: number;
}

/**
 * A record that is whole and has not expired. It can be read while it is open, even if it is evicted. Each
 * method gives `undefined` if the bytes that it reads are damaged.
 */
export interface OpenRecord {
  summary(): Promise<RecordSummary | undefined>;
  head(): Promise<Buffer | undefined>;
  body(start: number, end: number): Promise<Buffer | undefined>;
}

const MAGIC = 'CBRECv2\n';
/** Version 1 is the same without the checksums at its end. */
const MAGIC_V1 = 'CBRECv1\n';
const FIELDS = ['savedAt', 'expiresAt', 'refBytes', 'headBytes', 'bodyBytes'] as const;
const FIELD_BYTES = 8;
const HEADER_BYTES = MAGIC.length + FIELDS.length * FIELD_BYTES;

type Header = Record<(typeof FIELDS)[number], number>;

/** A range with checksums of its own. One has the header, the ref and the head, and one the body. */
interface Section {
  start: number;
  bytes: number;
  checksumsStart: number;
}

export async function writeRecord(
  path: string,
  { ref, savedAt, expiresAt, bytes }: RecordSummary,
  { head, body }: BackendRecord,
): Promise<void> {
  const name = Buffer.from(ref, 'utf16le');
  const sizes = { refBytes: name.length, headBytes: head.length, bodyBytes: bytes };
  const front = Buffer.concat([encodeHeader({ savedAt, expiresAt, ...sizes }), name, head]);
  const pieces = [front, body, await checksumsOf(front), await checksumsOf(body)];
  const file = await open(path, 'wx', FILE_MODE);
  try {
    const { bytesWritten } = await file.writev(pieces);
    // A disk that fills up takes a part without complaint. Writing the rest brings out the cause.
    if (bytesWritten < pieces.reduce((sum, { length }) => sum + length, 0)) {
      await file.writeFile(Buffer.concat(pieces).subarray(bytesWritten));
    }
  } finally {
    await file.close();
  }
}

/** What `use` makes of a record, or `undefined` if it is missing, expired or cut short. */
export async function withRecord<T>(
  path: string,
  use: (record: OpenRecord) => Promise<T>,
): Promise<T | undefined> {
  const file = await open(path, constants.O_RDONLY | NO_FOLLOW).catch(ignoreMissing);
  if (!file) return undefined;
  try {
    const record = await openRecord(file, path);
    return record && (await use(record));
  } finally {
    await file.close();
  }
}

async function openRecord(file: FileHandle, path: string): Promise<OpenRecord | undefined> {
  const { size } = await file.stat();
  if (size < HEADER_BYTES) return undefined;
  const header = await readRange(file, 0, HEADER_BYTES);
  const magic = header.toString('latin1', 0, MAGIC.length);
  if (magic !== MAGIC && magic !== MAGIC_V1) return undefined;

  const { savedAt, expiresAt, refBytes, headBytes, bodyBytes } = decodeHeader(header);
  const headStart = HEADER_BYTES + refBytes;
  const bodyStart = headStart + headBytes;
  const front = { start: 0, bytes: bodyStart, checksumsStart: bodyStart + bodyBytes };
  const body = { start: bodyStart, bytes: bodyBytes, checksumsStart: endOfChecksums(front) };
  // Nothing is flushed, so a power cut can leave a file without its end.
  const wholeSize = magic === MAGIC ? endOfChecksums(body) : bodyStart + bodyBytes;
  if (size !== wholeSize || expiresAt <= Date.now()) return undefined;

  const read = async (from: Section, start: number, end: number): Promise<Buffer | undefined> => {
    if (magic === MAGIC_V1) return readRange(file, from.start + start, from.start + end);
    const bytes = await readChecked(file, from, start, end);
    // Otherwise a result that one call has reported as lost would be there for the next.
    if (!bytes) await unlink(path).catch(() => {});
    return bytes;
  };
  return {
    async summary() {
      const ref = (await read(front, HEADER_BYTES, headStart))?.toString('utf16le');
      return ref === undefined ? undefined : { ref, bytes: bodyBytes, savedAt, expiresAt };
    },
    head: () => read(front, headStart, bodyStart),
    body: async (start, end) =>
      start >= 0 && start <= end && end <= bodyBytes ? read(body, start, end) : undefined,
  };
}

function endOfChecksums({ bytes, checksumsStart }: Section): number {
  return checksumsStart + countBlocks(bytes) * CHECKSUM_BYTES;
}

/** A range of a section, or `undefined` if a block that it touches does not match its checksum. */
async function readChecked(
  file: FileHandle,
  section: Section,
  start: number,
  end: number,
): Promise<Buffer | undefined> {
  const [first, stop] = [Math.floor(start / BLOCK_BYTES), countBlocks(end)];
  const blockAt = (index: number): number =>
    section.start + Math.min(index * BLOCK_BYTES, section.bytes);
  const checksumAt = (index: number): number => section.checksumsStart + index * CHECKSUM_BYTES;
  const [blocks, checksums] = await Promise.all([
    readRange(file, blockAt(first), blockAt(stop)),
    readRange(file, checksumAt(first), checksumAt(stop)),
  ]);
  if (!checksums.equals(await checksumsOf(blocks))) return undefined;
  return blocks.subarray(start - first * BLOCK_BYTES, end - first * BLOCK_BYTES);
}

function encodeHeader(header: Header): Buffer {
  const bytes = Buffer.alloc(HEADER_BYTES);
  let at = bytes.write(MAGIC);
  for (const field of FIELDS) at = bytes.writeBigUInt64LE(BigInt(header[field]), at);
  return bytes;
}

function decodeHeader(bytes: Buffer): Header {
  const valueAt = (index: number): number =>
    Number(bytes.readBigUInt64LE(MAGIC.length + index * FIELD_BYTES));
  return Object.fromEntries(FIELDS.map((field, index) => [field, valueAt(index)])) as Header;
}

async function readRange(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(end - start);
  for (let at = 0; at < bytes.length; ) {
    const { bytesRead } = await file.read(bytes, at, bytes.length - at, start + at);
    if (bytesRead === 0) throw new Error('A record was cut short while it was being read.');
    at += bytesRead;
  }
  return bytes;
}
