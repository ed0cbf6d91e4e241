// JSON in a frame, values one after another, and JSON that is cut or has small faults.
import { decodeText, detectLayout } from '@x/budget-core';
import { Byte, INVALID, skipSpace, skipValue } from '@x/budget-core/internal';
import { Refusal } from '../refusal';
import { notes } from '../wording';
import { type Dialect, findOpeners, type JsonDraft, rewrite, writeNonFinite } from './brackets';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';

const AFTER_STRING: unknown[] = [Byte.Comma, Byte.Colon, Byte.CloseBrace, Byte.CloseBracket];

export const ALMOST_JSON: Dialect = {
  isPython: false,
  readScalar(bytes, at, out) {
    const end = skipValue(bytes, at);
    if (end !== INVALID) {
      const isOdd =
        bytes[at] === Byte.Quote && !AFTER_STRING.includes(bytes[skipSpace(bytes, end)]);
      const mendedEnd = isOdd ? readToLineEnd(bytes, at, out) : INVALID;
      if (mendedEnd !== INVALID) return mendedEnd;
      out.writer.copy(bytes, at, end);
      return end;
    }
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

    const { value, reached } = rewrite(bytes, ALMOST_JSON);
    if (value) return { name: 'json', ...value };
    if (reached > MAX_FRAME_BYTES) throw new Refusal(notes.notJson(reached));
    return undefined;
  },
};

/** Indented JSON has one value to a line, so there a string ends with its line, whatever quotes it has. */
function readToLineEnd(bytes: Buffer, at: number, { writer, mended }: JsonDraft): number {
  const before = decodeText(bytes, bytes.lastIndexOf(Byte.Newline, at) + 1, at);
  if (!/^\s+"[^"]*": $/.test(before)) return INVALID;
  const stop = bytes.indexOf(Byte.Newline, at);
  const inside = stop < 0 ? undefined : /^"(.*)",?\r?$/s.exec(decodeText(bytes, at, stop))?.[1];
  // With a quote and a colon, it may be several members that lack a comma.
  if (inside === undefined || /"\s*:/.test(inside)) return INVALID;
  const string = Buffer.from(`"${inside.replace(/\\.|"/g, (one) => (one === '"' ? '\\"' : one))}"`);
  if (skipValue(string, 0) !== string.length) return INVALID;
  writer.copy(string);
  mended.push(at);
  return bytes.lastIndexOf(Byte.Quote, stop) + 1;
}
