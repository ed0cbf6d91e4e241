// JSON Lines in a frame, or with a few broken lines, such as a last one that was cut.
import { Byte, INVALID, isOpener, lineEnd, skipSpace, skipValue } from '@x/budget-core/internal';
import { joinNotes, notes } from '../wording';
import { type JsonDraft, newJsonDraft, rewriteValue } from './brackets';
import type { DataFormat } from './format';
import { ALMOST_JSON } from './json';
import { lineAt } from './line-at';

/** Beyond this share, the other lines are what the text is about too, as in a mixed log. */
const MAX_BROKEN_SHARE = 0.1;

const RECORD = /^\s*(?:\{\s*".*\}|\[.*\])\s*$/;

export const jsonLines: DataFormat = {
  findStarts(head) {
    const lines = head.lines.filter(({ text }) => text.trim() !== '');
    // A first line that has lost its beginning is a broken record, and not a title.
    const first = lines.findIndex(({ text }) => /^\s*[[{]|[\]}]\s*$/.test(text));
    const records = lines.slice(first).filter(({ text }) => RECORD.test(text));
    const isLikely = first >= 0 && records.length * 2 > lines.length - first;
    return isLikely ? [lines[first]?.start ?? 0] : [];
  },

  parse(bytes) {
    const out = newJsonDraft(bytes);
    const { writer, nonFinite } = out;
    const broken: Array<{ start: number; end: number; after: number }> = [];
    let items = 0;
    let end = 0;
    for (
      let start = skipSpace(bytes, 0), stop = 0;
      start < bytes.length;
      start = skipSpace(bytes, stop)
    ) {
      stop = lineEnd(bytes, start);
      const written = writer.length;
      const noted = nonFinite.length;
      writer.byte(items === 0 ? Byte.OpenBracket : Byte.Comma);
      if (copyRecord(bytes, start, stop, out)) items++;
      else {
        writer.length = written;
        nonFinite.length = noted;
        broken.push({ start, end: stop, after: items });
        if (broken.length > 100 + items) return undefined;
        // Words after the last record are a frame.
        if (!isOpener(bytes[start])) continue;
      }
      end = stop;
    }
    const lost = broken.filter(({ start }) => start < end);
    if (items < 2 || lost.length > Math.max(1, items * MAX_BROKEN_SHARE)) return undefined;
    writer.byte(Byte.CloseBracket);

    const note = joinNotes(
      lost[0] && notes.brokenLines(lost.length, lost[0].after, lineAt(bytes, lost[0].start)),
      nonFinite.length > 0 && notes.nonFinite(nonFinite.length / 2),
    );
    const leftOut = [...nonFinite, ...lost.flatMap((line) => [line.start, line.end])].sort(
      (a, b) => a - b,
    );
    return { name: 'jsonl', json: writer.finish(), end, leftOut, note };
  },
};

/** Writes the line if it is one record, and says whether it was. */
function copyRecord(bytes: Buffer, start: number, stop: number, out: JsonDraft): boolean {
  if (!isOpener(bytes[start])) return false;
  let end = skipValue(bytes, start);
  if (end === INVALID) end = rewriteValue(bytes, start, ALMOST_JSON, out);
  else out.writer.copy(bytes, start, end);
  return end >= 0 && end <= stop && skipSpace(bytes, end) >= stop;
}
