// JSON in a frame, values one after another, and JSON with `NaN`, `Infinity` or trailing commas.
import { INVALID, isOpener, skipSpace, skipValue } from '@x/budget-core/internal';
import { notes } from '../wording';
import { copyScalar, type Dialect, findOpeners, rewrite, writeNonFinite } from './brackets';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';

export const ALMOST_JSON: Dialect = {
  isPython: false,
  readScalar(bytes, at, out) {
    const end = copyScalar(bytes, at, out);
    if (end !== INVALID) return end;
    const word = /^(?:NaN|-?Infinity)/.exec(bytes.toString('latin1', at, at + 9))?.[0];
    return word ? writeNonFinite(at, at + word.length, out) : INVALID;
  },
};

export const json: DataFormat = {
  findStarts: ({ bytes }) => findOpeners(bytes, ALMOST_JSON),

  parse(bytes) {
    const strictEnd = skipValue(bytes, 0);
    if (strictEnd !== INVALID && !isOpener(bytes[skipSpace(bytes, strictEnd)])) {
      return { name: 'json', json: bytes.subarray(0, strictEnd), end: strictEnd };
    }
    const { json: value, end, reached, nonFinite } = rewrite(bytes, ALMOST_JSON);
    if (!value) return reached > MAX_FRAME_BYTES ? { problem: notes.notJson(reached) } : undefined;
    const note = nonFinite.length > 0 ? notes.nonFinite(nonFinite.length / 2) : undefined;
    return { name: 'json', json: value, end, note, leftOut: nonFinite };
  },
};
