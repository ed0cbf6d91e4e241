// A host need not read a server's stderr, so nothing here waits long for it or holds much for it.
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

const MAX_UNREAD_BYTES = 1024 * 1024;
/** A host that reads stderr at all catches up within this time. */
const CATCH_UP_MS = 1000;

const isFull = (): boolean => process.stderr.writableLength >= MAX_UNREAD_BYTES;

/** Writes to stderr, or drops the text if the host has left too much unread. */
export function writeStderr(text: string | Buffer): void {
  if (!isFull()) process.stderr.write(text);
}

/** Resolves once the host has taken what was written, or has had its time to. */
export async function flushStderr(): Promise<void> {
  if (process.stderr.writableLength === 0) return;
  const taken = new Promise((resolve) => process.stderr.write('', resolve));
  await Promise.race([taken, sleep(CATCH_UP_MS)]);
}

/** Copies a server's stderr to ours. A burst waits for the host, so one that reads misses nothing. */
export function copyToStderr(source: Readable): void {
  source.on('data', (chunk: Buffer) => {
    if (isFull()) return;
    process.stderr.write(chunk);
    if (!isFull()) return;
    source.pause();
    void flushStderr().then(() => source.resume());
  });
}
