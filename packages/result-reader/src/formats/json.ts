// JSON in a frame, values one after another, and JSON with `NaN`, `Infinity` or trailing commas.
import { detectLayout } from '@x/budget-core';
import { INVALID } from '@x/budget-core/internal';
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
    // In ASCII, each closing bracket comes two after its opening one.
    const whole = bytes.subarray(0, bytes.lastIndexOf((bytes[0] as number) + 2) + 1);
    const layout = detectLayout(whole);
    if (layout.format === 'json') return { name: 'json', json: whole, layout, end: whole.length };

    const { json: value, end, reached, nonFinite } = rewrite(bytes, ALMOST_JSON);
    if (!value) return reached > MAX_FRAME_BYTES ? { problem: notes.notJson(reached) } : undefined;
    const note = nonFinite.length > 0 ? notes.nonFinite(nonFinite.length / 2) : undefined;
    return { name: 'json', json: value, end, note, leftOut: nonFinite };
  },
};
