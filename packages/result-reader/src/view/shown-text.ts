import { decodeText, Entry, encodeText } from '@x/budget-core';
import { textLayout } from '@x/budget-core/internal';
import type { Document } from '../document/document';
import { foldEachLine, mayHaveRuns } from '../document/fold';

/** The lines that a view is chosen from: with marks for base64, and without a web page's menus. They keep their numbers. */
export function shownText({ units, mainBytes }: Document<Entry>): Entry {
  const main = units.bytes.subarray(0, mainBytes);
  const bytes = mayHaveRuns(main) ? encodeText(foldEachLine(decodeText(main))) : main;
  return bytes.length === units.byteLength
    ? units
    : new Entry(units.kind, bytes, textLayout(bytes));
}
