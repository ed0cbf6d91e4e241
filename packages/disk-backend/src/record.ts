// The bytes of a record's file. The README specifies them; any change needs a new version.
import { constants } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import type { BackendRecord } from '@x/budget-core';
import { ignoreMissing } from '@x/budget-core/internal';
import { FILE_MODE, NO_FOLLOW } from './files';

/** What is known of a record without reading it. Times are in ms since 1970. */
export interface RecordSummary {
  ref: string;
  /** The size of its body. */
  bytes: number;
  savedAt: number;
  expiresAt: number;
}

/** A record that is whole and alive. It stays so while it is open, even if it is evicted. */
export interface OpenRecord {
  summary(): Promise<RecordSummary>;
  head(): Promise<Buffer>;
  body(start: number, end: number): Promise<Buffer | undefined>;
}

const MAGIC = 'CBRECv1\n';
const FIELDS = ['savedAt', 'expiresAt', 'refBytes', 'headBytes', 'bodyBytes'] as const;
const FIELD_BYTES = 8;
const HEADER_BYTES = MAGIC.length + FIELDS.length * FIELD_BYTES;

type Header = Record<(typeof FIELDS)[number], number>;

export async function writeRecord(
  path: string,
  { ref, savedAt, expiresAt, bytes }: RecordSummary,
  { head, body }: BackendRecord,
): Promise<void> {
  const name = Buffer.from(ref, 'utf16le');
  const sizes = { refBytes: name.length, headBytes: head.length, bodyBytes: bytes };
  const file = await open(path, 'wx', FILE_MODE);
  try {
    const front = Buffer.concat([encodeHeader({ savedAt, expiresAt, ...sizes }), name, head]);
    const { bytesWritten } = await file.writev([front, body]);
    // A disk that fills up takes a part without complaint. Writing the rest brings out the cause.
    if (bytesWritten < front.length + bytes) {
      await file.writeFile(Buffer.concat([front, body]).subarray(bytesWritten));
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
    const { size } = await file.stat();
    const header = size >= HEADER_BYTES && decodeHeader(await readRange(file, 0, HEADER_BYTES));
    if (!header) return undefined;
    const { savedAt, expiresAt, refBytes, headBytes, bodyBytes } = header;
    const headStart = HEADER_BYTES + refBytes;
    const bodyStart = headStart + headBytes;
    // Nothing is flushed, so a power cut can leave a file without its end.
    if (size !== bodyStart + bodyBytes || expiresAt <= Date.now()) return undefined;
    return await use({
      async summary() {
        const ref = (await readRange(file, HEADER_BYTES, headStart)).toString('utf16le');
        return { ref, bytes: bodyBytes, savedAt, expiresAt };
      },
      head: () => readRange(file, headStart, bodyStart),
      body: async (start, end) =>
        start >= 0 && start <= end && end <= bodyBytes
          ? readRange(file, bodyStart + start, bodyStart + end)
          : undefined,
    });
  } finally {
    await file.close();
  }
}

function encodeHeader(header: Header): Buffer {
  const bytes = Buffer.alloc(HEADER_BYTES);
  let at = bytes.write(MAGIC);
  for (const field of FIELDS) at = bytes.writeBigUInt64LE(BigInt(header[field]), at);
  return bytes;
}

function decodeHeader(bytes: Buffer): Header | undefined {
  if (bytes.toString('latin1', 0, MAGIC.length) !== MAGIC) return undefined;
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
