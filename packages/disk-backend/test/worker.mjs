// Saves and reads until it is killed. A body follows from its ref, so any process can check it.
// It prints a line for each save, and ends by itself only if a read is wrong or a call fails.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { createDiskBackend } from '../dist/index.js';

const [folder, name, quota] = process.argv.slice(2);
const backend = createDiskBackend(folder);
const digest = (text) => createHash('sha256').update(text).digest();
const bodyOf = (ref) => Buffer.alloc(1 + (digest(ref).readUInt32LE() % 300_000), digest(ref));
process.stdin.on('end', () => process.exit()).resume();

for (let turn = 0; ; turn++) {
  const own = `${name}-${turn}`;
  const record = { head: digest(own), body: bodyOf(own) };
  const evicted = await backend.save('all', own, record, JSON.parse(quota)).catch((error) => {
    // The others evicted it before it was finished.
    assert.equal(error.cause.code, 'ENOENT');
    return 0;
  });
  let reads = 0;
  for (const { ref } of await backend.list('all')) {
    const body = bodyOf(ref);
    const start = turn % 2 ? digest(own).readUInt32LE() % body.length : 0;
    const head = await backend.readHead('all', ref);
    const range = await backend.readBody('all', ref, start, body.length);
    assert(!head || head.equals(digest(ref)), 'A head is wrong.');
    assert(!range || range.equals(body.subarray(start)), 'A body is wrong.');
    if (range && ++reads === 2) break;
  }
  console.log(JSON.stringify({ evicted, reads }));
}
