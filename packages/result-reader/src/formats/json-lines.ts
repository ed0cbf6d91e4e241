// JSON Lines with a few broken lines, such as a last one that was cut.
import { Byte, isOpener, lineEnd, skipSpace, skipValue } from '@x/budget-core/internal';
import { notes } from '../wording';
import { rewrite } from './brackets';
import type { DataFormat } from './format';
import { headLines } from './head-lines';
import { ALMOST_JSON } from './json';
import { JsonWriter } from './json-writer';

/** Beyond this share, the other lines are what the text is about too, as in a mixed log. */
const MAX_BROKEN_SHARE = 0.1;

const RECORD = /^\s*(?:\{\s*".*\}|\[.*\])\s*$/;

export const jsonLines: DataFormat = {
  findStarts(head) {
    const lines = headLines(head).filter(({ text }) => text.trim() !== '');
    // A first line that has lost its beginning is a broken record, and not a title.
    const first = lines.findIndex(({ text }) => /^\s*[[{]|[\]}]\s*$/.test(text));
    const records = lines.slice(first).filter(({ text }) => RECORD.test(text));
    const isLikely = first >= 0 && records.length * 2 > lines.length - first;
    return isLikely ? [lines[first]?.start ?? 0] : [];
  },

  parse(bytes) {
    const writer = new JsonWriter(bytes.length);
    const leftOut: number[] = [];
    let items = 0;
    let broken = 0;
    let nonFinite = 0;
    let itemsBeforeBroken = 0;
    for (let at = skipSpace(bytes, 0); at < bytes.length; ) {
      const line = bytes.subarray(at, lineEnd(bytes, at));
      const record = readRecord(line);
      if (record) {
        writer.byte(items++ === 0 ? Byte.OpenBracket : Byte.Comma);
        writer.copy(record.json);
        nonFinite += record.nonFinite.length / 2;
        for (const position of record.nonFinite) leftOut.push(at + position);
      } else {
        if (broken++ === 0) itemsBeforeBroken = items;
        leftOut.push(at, at + line.length);
      }
      at = skipSpace(bytes, at + line.length);
    }
    if (items < 2 || broken > Math.max(1, items * MAX_BROKEN_SHARE)) return undefined;
    writer.byte(Byte.CloseBracket);
    const note = [
      broken > 0 && notes.brokenLines(broken, itemsBeforeBroken),
      nonFinite > 0 && notes.nonFinite(nonFinite),
    ];
    const value = { json: writer.finish(), end: bytes.length, leftOut };
    return { name: 'jsonl', ...value, note: note.filter(Boolean).join(' ') || undefined };
  },
};

function readRecord(line: Buffer): { json: Buffer; nonFinite: number[] } | undefined {
  if (!isOpener(line[0])) return undefined;
  const end = skipValue(line, 0);
  if (end >= 0) {
    const isAlone = skipSpace(line, end) === line.length;
    return isAlone ? { json: line.subarray(0, end), nonFinite: [] } : undefined;
  }
  if (!line.includes('NaN') && !line.includes('Infinity')) return undefined;
  const { json, nonFinite, end: stop } = rewrite(line, ALMOST_JSON);
  return json && skipSpace(line, stop) === line.length ? { json, nonFinite } : undefined;
}
