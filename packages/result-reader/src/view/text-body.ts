import { decodeText, type Entry, fitCount, fitText, fitTextEnd, utf8Bytes } from '@x/budget-core';
import { characterStart } from '@x/budget-core/internal';
import { labels } from '../wording';
import type { Room, ViewBody } from './body';

/** The beginning and the end, in equal shares and in whole lines where those fit. */
export function textBody({ bytes, layout }: Entry, room: Room): ViewBody {
  const textOf = (start: number, end: number): string =>
    decodeText(bytes, characterStart(bytes, start), characterStart(bytes, end)).replaceAll(
      '\r\n',
      '\n',
    );
  const reach = Math.min(bytes.length - layout.start, room.maxBytes * 2);
  const beginning = textOf(layout.start, layout.start + reach);
  const ending = textOf(bytes.length - reach, bytes.length).replace(/\n$/, '');

  const isShort = reach < room.maxBytes * 2;
  const whole = { text: ending, shown: layout.count };
  if (isShort && room.sizeOf(whole) <= room.maxBytes) return whole;

  const bodyOf = (shareBytes: number): ViewBody => {
    const head = cutLines(fitText(beginning, shareBytes).split('\n'), shareBytes, 'last');
    const tail = cutLines(fitTextEnd(ending, shareBytes).split('\n'), shareBytes, 'first');
    const gap = labels.skippedLines(
      head.whole + 1,
      Math.max(head.whole + 1, layout.count - tail.whole),
    );
    return { text: `${head.text}\n${gap}\n${tail.text}`, shown: head.whole };
  };
  const maxShare = Math.floor((Math.min(room.maxBytes, utf8Bytes(ending)) - 1) / 2);
  return bodyOf(
    fitCount(Math.max(0, maxShare), room.maxBytes, (share) => room.sizeOf(bodyOf(share))),
  );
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
