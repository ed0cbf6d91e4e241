// People's folders hold data in this format. Never change these literals: add a new version's.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '@x/testing/folder';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createDiskBackend } from '../src';
import { namesIn, ownFolder, QUOTA, refsIn } from './records';

const TICKET =
  '0000000000000001-1800003600000-10000-dfb6f541ef82e9100159f12a84e635d4-c2a357c713aa5dc6f7c52a9ef1fcab3b.ticket';
const RECORD = 'c2a357c713aa5dc6f7c52a9ef1fcab3b.record';
const BODY = Buffer.from('0123456789'.repeat(1000));
const BYTES = Buffer.concat([
  Buffer.from('CBRECv2\n'),
  Buffer.from('00505c18a3010000803e9318a3010000', 'hex'),
  Buffer.from('060000000000000004000000000000001027000000000000', 'hex'),
  Buffer.from('r\0e\0f\0head'),
  BODY,
  Buffer.from('3211020ad49e59d3e7558892', 'hex'),
]);
const FILES = { [TICKET]: Buffer.of(), [RECORD]: BYTES, changes: Buffer.from(`${TICKET}\n`) };

beforeEach(() => void vi.setSystemTime(1_800_000_000_000));
afterEach(() => void vi.useRealTimers());

function backendOn(record: Buffer) {
  const folder = newFolder();
  mkdirSync(ownFolder(folder));
  for (const [name, bytes] of Object.entries({ ...FILES, [RECORD]: record })) {
    writeFileSync(join(ownFolder(folder), name), bytes);
  }
  return createDiskBackend(folder);
}

it('is what the backend writes', async () => {
  const folder = newFolder();
  const record = { head: Buffer.from('head'), body: BODY };
  await createDiskBackend(folder).save('alice', 'ref', record, QUOTA);
  const files = namesIn(folder).map((name) => [name, readFileSync(join(ownFolder(folder), name))]);
  expect(Object.fromEntries(files)).toEqual(FILES);
});

it('is listed, and read in ranges that begin and end on either side of a block', async () => {
  const backend = backendOn(BYTES);
  expect(await refsIn(backend)).toEqual(['ref']);
  expect(String(await backend.readHead('alice', 'ref'))).toBe('head');
  const places = [0, 1, 8191, 8192, 8193, 9999, 10_000];
  for (const start of places) {
    for (const end of places.filter((place) => place > start)) {
      expect(await backend.readBody('alice', 'ref', start, end)).toEqual(BODY.subarray(start, end));
    }
  }
});

async function expectLost(record: Buffer) {
  const backend = backendOn(record);
  const head = await backend.readHead('alice', 'ref');
  expect(head && (await backend.readBody('alice', 'ref', 0, BODY.length))).toBeUndefined();
  expect(await backend.readHead('alice', 'ref')).toBeUndefined();
  expect(await refsIn(backend)).toEqual([]);
}

it('is lost after one flipped bit, in any field, block or checksum', async () => {
  for (let at = 0; at < BYTES.length; at += at < 60 || at > BYTES.length - 120 ? 1 : 101) {
    const flipped = Buffer.from(BYTES);
    flipped[at] ^= 1 << (at % 8);
    await expectLost(flipped);
  }
});

it.each([0, 4096, 8192])('is lost after a block of zeros at %i', (at) =>
  expectLost(Buffer.from(BYTES).fill(0, at, Math.min(at + 4096, BYTES.length))),
);

it('is not taken for version 1, which has no checksums', () =>
  expectLost(Buffer.from(BYTES).fill('1', 6, 7)));
