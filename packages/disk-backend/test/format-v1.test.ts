// People's folders hold data in this format. Never change these literals: add a new version's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '@x/testing/folder';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createDiskBackend } from '../src';
import { ownFolder, refsIn, save } from './records';

const TICKET =
  '0000000000000001-1800003600000-10-dfb6f541ef82e9100159f12a84e635d4-c2a357c713aa5dc6f7c52a9ef1fcab3b.ticket';
const RECORD = 'c2a357c713aa5dc6f7c52a9ef1fcab3b.record';
const BYTES = Buffer.concat([
  Buffer.from('CBRECv1\n'),
  Buffer.from('00505c18a3010000803e9318a3010000', 'hex'),
  Buffer.from('060000000000000004000000000000000a00000000000000', 'hex'),
  Buffer.from('r\0e\0f\0head0123456789'),
]);
const FILES = { [TICKET]: Buffer.of(), [RECORD]: BYTES, changes: Buffer.from(`${TICKET}\n`) };

beforeEach(() => void vi.setSystemTime(1_800_000_000_000));
afterEach(() => void vi.useRealTimers());

function backendOn(files) {
  const folder = newFolder();
  mkdirSync(ownFolder(folder));
  for (const name in files) writeFileSync(join(ownFolder(folder), name), files[name]);
  return createDiskBackend(folder);
}

it('is read, listed and counted against the quota', async () => {
  const backend = backendOn(FILES);
  expect(String(await backend.readHead('alice', 'ref'))).toBe('head');
  expect(String(await backend.readBody('alice', 'ref', 2, 5))).toBe('234');
  expect(await backend.list('alice')).toEqual([
    { ref: 'ref', bytes: 10, savedAt: 1_800_000_000_000, expiresAt: 1_800_003_600_000 },
  ]);
  expect(await save(backend, 'new', { maxBytes: 19 })).toBe(1);
  expect(await refsIn(backend)).toEqual(['new']);
});

it('gives nothing of a file that is cut short, wherever it ends', async () => {
  for (let length = 0; length < BYTES.length; length++) {
    const backend = backendOn({ ...FILES, [RECORD]: BYTES.subarray(0, length) });
    expect(await backend.readHead('alice', 'ref')).toBeUndefined();
    expect(await backend.readBody('alice', 'ref', 0, 1)).toBeUndefined();
  }
});
