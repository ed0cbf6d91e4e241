import { decodeText, type Entry, fitText } from '@x/budget-core';
import type { Document } from '../../document/document';
import { cleanText } from '../../formats/terminal';
import { type Listing, Priority } from '../listing';

export interface TextChoice {
  /** The kind of text, for the receipt. */
  format?: string | undefined;
  listings: Listing[];
}

/** What to show of a text in about `maxBytes`. If it was not kept, this is all that will ever be seen of it. */
export function chooseFromText(
  { units }: Document<Entry>,
  maxBytes: number,
  _isKept: boolean,
): TextChoice {
  const head = decodeText(cleanText(units.bytes).subarray(0, maxBytes + 4)).toWellFormed();
  const lines = fitText(head, maxBytes).split('\n').slice(0, -1);
  const items = lines.map((text) => ({ text, priority: Priority.Main }));
  const total = units.layout.count;
  return {
    listings: [{ opening: '', items, separator: '\n', total, noun: 'line', isUnits: true }],
  };
}
