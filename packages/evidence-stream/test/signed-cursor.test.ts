import { execFileSync } from 'node:child_process';
import { anyText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeEvidenceCursor, encodeEvidenceCursor } from '../src';
import { damage } from './fixtures';

const payload = { v: 1, w: 'w', d: 'd', g: 'g', x: 'x', s: 1, o: 2, b: 4096, m: 5, r: '' };
const roundTrip = (fields) => decodeEvidenceCursor(encodeEvidenceCursor({ ...payload, ...fields }));

it('carries any text and position through a URL-safe string', () => {
  const text = anyText(20);
  const m = fc.constantFrom(1, 1000, Infinity);
  const fields = fc.record({ w: text, d: text, g: text, x: text, r: text, o: fc.nat(), m });
  fc.assert(
    fc.property(fields, (changed) => {
      expect(encodeEvidenceCursor({ ...payload, ...changed })).toMatch(/^[\w-]+$/);
      expect(roundTrip(changed)).toEqual({ ...payload, ...changed, f: expect.any(String) });
    }),
  );
});

it('rejects any one character changed, added or dropped', () => {
  const accepted = damage(encodeEvidenceCursor(payload)).filter((c) => decodeEvidenceCursor(c));
  expect(accepted).toEqual([]);
});

it.each([undefined, null, 7, '', 'not a cursor'])('rejects %j', (value) => {
  expect(decodeEvidenceCursor(value)).toBeUndefined();
});

it.each([{ v: 2 }, { b: 4095 }, { b: 225_281 }, { b: Number.NaN }, { s: -1 }, { o: 0.5 }])(
  'signs %j but does not accept it',
  (fields) => expect(roundTrip(fields)).toBeUndefined(),
);

it('gives different signatures when a separator moves between fields', () => {
  for (const mark of ['', '|', ':', '\0', ',', '","']) {
    const left = roundTrip({ w: `a${mark}b`, d: 'c' });
    expect(left.f).not.toBe(roundTrip({ w: 'a', d: `b${mark}c` }).f);
  }
});

it('verifies with any configured key, and with no other', () => {
  const cursor = encodeEvidenceCursor(payload, ['old']);
  expect(decodeEvidenceCursor(cursor, ['new', Buffer.from('old')])).toMatchObject(payload);
  expect(decodeEvidenceCursor(cursor, ['new'])).toBeUndefined();
  expect(decodeEvidenceCursor(cursor)).toBeUndefined();
});

it('shares the default key between the ESM and CJS builds, but not between processes', () => {
  const program = `
    import { createRequire } from 'node:module';
    import * as esm from '@x/evidence-stream';
    const cjs = createRequire(import.meta.url)('@x/evidence-stream');
    const cursor = esm.encodeEvidenceCursor(${JSON.stringify(payload)});
    const isOneBuild = esm.encodeEvidenceCursor === cjs.encodeEvidenceCursor;
    console.log(JSON.stringify({ cursor, isOneBuild, decoded: cjs.decodeEvidenceCursor(cursor) }));`;
  const cwd = new URL('..', import.meta.url);
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd });
  const seen = JSON.parse(String(output));
  expect(seen).toMatchObject({ isOneBuild: false, decoded: payload });
  expect(decodeEvidenceCursor(seen.cursor)).toBeUndefined();
});
