import { decodeText } from '@x/budget-core';
import { Byte, characterStart, lineEnd } from '@x/budget-core/internal';
import { type Listing, lineOf, listingOf, Priority } from '../listing';
import { textLabels } from './wording';

/** What the mark of the gap and the title of the end take. */
const LABEL_BYTES = 70;
const MIN_PIECE_BYTES = 20;
/** A last line may hold a page token, so it is whole even if it is this many times its share. */
const LAST_LINE_ALLOWANCE = 3;

/** The first and the last lines. A line is cut only where leaving it out would waste half of the share. */
export function endsOf(
  text: Buffer,
  lineCount: number,
  openingBytes: number,
  endBytes: number,
  isEndTitled: boolean,
): { opening: Listing[]; end: Listing } {
  const textOf = (from: number, to: number): string => decodeText(text, from, to).toWellFormed();
  const linesOf = (from: number, to: number): string[] =>
    from < to ? textOf(from, to).replace(/\n$/, '').split('\n') : [];
  const startOfLine = (at: number): number =>
    at > 0 ? text.lastIndexOf(Byte.Newline, at - 1) + 1 : 0;

  const reach = characterStart(text, Math.max(0, Math.floor(text.length - endBytes)));
  const lastStart = startOfLine(text.length - 1);
  const isLastWhole = text.length - lastStart <= endBytes * LAST_LINE_ALLOWANCE;
  const wholeFrom = Math.min(reach && lineEnd(text, reach - 1), isLastWhole ? lastStart : Infinity);
  const isEndCut = wholeFrom - reach > endBytes / 2;
  const from = isEndCut ? reach : wholeFrom;
  const last = linesOf(from, text.length);

  const spare = openingBytes + endBytes - (text.length - from) - LABEL_BYTES;
  const stop = characterStart(text, Math.floor(Math.max(0, Math.min(openingBytes, spare, from))));
  const wholeTo = startOfLine(stop);
  const first = linesOf(0, wholeTo);
  const opening = [listingOf(first, Priority.Main, { noun: 'line', isUnits: true })];
  const isOpeningCut = stop - wholeTo > Math.max(stop / 2, MIN_PIECE_BYTES);
  if (isOpeningCut) opening.push(lineOf(`${textOf(wholeTo, stop)}…`, Priority.Extra));
  const gapEnd = lineCount - last.length + Number(isEndCut);
  if (gapEnd > first.length)
    opening.push(
      lineOf(textLabels.gap(first.length + 1, gapEnd, isOpeningCut || isEndCut), Priority.Main),
    );

  const lastLines = last.length > 0 ? [(isEndCut ? '…' : '') + last.join('\n')] : [];
  const title = isEndTitled ? textLabels.end : '';
  return { opening, end: listingOf(lastLines, Priority.Main, { opening: title }) };
}
