import { expect, it } from 'vitest';
import { decodeEvidenceCursor, isBlankCursor } from '../src';

it.each([undefined, null, '', ' ', '\t\r\n'])('takes %j for no cursor', (cursor) => {
  expect(isBlankCursor(cursor)).toBe(true);
  expect(decodeEvidenceCursor(cursor)).toBeUndefined();
});

it.each(['0', 'null', ' x ', 7])('does not take %j for a blank one', (cursor) => {
  expect(isBlankCursor(cursor)).toBe(false);
});
