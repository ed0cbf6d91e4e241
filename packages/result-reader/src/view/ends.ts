import { decodeText, fitCount, fitText, fitTextEnd, utf8Bytes } from '@x/budget-core';
import { characterStart } from '@x/budget-core/internal';
import { labels } from '../wording';
import type { Room, ViewBody } from './body';

/** The beginning and the end of clean text, in whole lines where those fit. */
export function endsBody(text: Buffer, lineCount: number, room: Room, endShare = 0.5): ViewBody {
  const textOf = (start: number, end: number): string =>
    decodeText(text, characterStart(text, start), characterStart(text, end)).toWellFormed();
  const reach = Math.min(text.length, room.aimBytes + 1);
  const beginning = textOf(0, reach);
  const ending = textOf(text.length - reach, text.length).replace(/\n$/, '');

  const whole = { text: ending, shown: lineCount };
  if (reach === text.length && room.sizeOf(whole) <= room.maxBytes) return whole;

  const bodyOf = (bytes: number): ViewBody => {
    const endBytes = Math.floor(bytes * endShare);
    const head = cutLines(
      fitText(beginning, bytes - endBytes).split('\n'),
      bytes - endBytes,
      'last',
    );
    const tail = cutLines(fitTextEnd(ending, endBytes).split('\n'), endBytes, 'first');
    const gap = labels.skippedLines(
      head.whole + 1,
      Math.max(head.whole + 1, lineCount - tail.whole),
    );
    return { text: `${head.text}\n${gap}\n${tail.text}`, shown: head.whole };
  };
  const most = Math.max(0, Math.min(room.aimBytes, utf8Bytes(ending)) - 1);
  return bodyOf(fitCount(most, room.aimBytes, (bytes) => room.sizeOf(bodyOf(bytes))));
}

/** Drops the line that the cut fell in, unless that would waste most of the share. */
function cutLines(
  lines: string[],
  shareBytes: number,
  cutLine: 'first' | 'last',
): { text: string; whole: number } {
  const partial = (cutLine === 'first' ? lines.shift() : lines.pop()) ?? '';
  const whole = lines.length;
  if (whole === 0 || utf8Bytes(partial) > shareBytes / 2) {
    if (cutLine === 'first') lines.unshift(`…${partial}`);
    else lines.push(`${partial}…`);
  }
  return { text: lines.join('\n'), whole };
}
