// The forms in which all of a document, or its beginning, is shown as it is and not described.
import { decodeText, type Entry, readFromBytes, readUnits } from '@x/budget-core';
import { characterStart, rootStart } from '@x/budget-core/internal';
import { compactJson, mendJson } from '../document/compact';
import { toRows } from '../document/rows';
import { cleanText } from '../formats/terminal';
import { MAX_JSON_SHRINKAGE, MAX_PAGE_UNITS } from '../limits';
import { labels } from '../wording';
import type { Layer } from './layers';
import { type Listing, lineOf, listingOf, Priority } from './listing';
import { shownText } from './shown-text';

/** All of a document, in each form that may fit `maxBytes`. */
export interface Whole {
  text: string;
  columns?: string[] | undefined;
  /** Whether its spacing or its line breaks differ from those that were stored. */
  isRewritten: boolean;
}

export function wholesOf({ document, data }: Layer, maxBytes: number): Whole[] {
  const { units, mainBytes = units.byteLength } = document;
  if (units.byteLength > maxBytes * MAX_JSON_SHRINKAGE) return [];
  if (!data) {
    const { bytes } = shownText(document);
    const clean = cleanText(bytes);
    if (clean.length > maxBytes || mainBytes < units.byteLength) return [];
    const text = decodeText(clean).toWellFormed().replace(/\n$/, '');
    return [{ text, isRewritten: clean.length !== bytes.length }];
  }
  const { json } = data;
  const compact = compactJson(json.bytes.subarray(rootStart(json.bytes)));
  const rows = unitsOf(json, maxBytes);
  const table = rows.items.length === rows.total && rows.items.map(({ text }) => text).join('\n');
  return [
    compact.length <= maxBytes && { text: mendJson(decodeText(compact)), isRewritten: true },
    table && { text: table, columns: rows.columns, isRewritten: true },
  ].filter((whole) => whole !== false && whole !== '');
}

/** For data that was not kept: its first units or, if those are too large, the beginning of its JSON. */
export function beginningOf(json: Entry, maxBytes: number): Listing {
  const rows = unitsOf(json, maxBytes);
  const bytes = rows.items.reduce((sum, { text }) => sum + text.length, 0);
  const isEnough =
    rows.items.length > 1 && (bytes > maxBytes / 2 || rows.items.length === rows.total);
  if (isEnough && bytes < maxBytes * 2) return { ...rows, opening: `${labels.beginning}\n` };
  const head = json.bytes.subarray(0, characterStart(json.bytes, maxBytes * MAX_JSON_SHRINKAGE));
  const text = decodeText(compactJson(head.subarray(rootStart(head)))).toWellFormed();
  const cut = head.length < json.byteLength ? '…' : '';
  return lineOf(`${labels.beginning}\n${text}${cut}`, Priority.Extra);
}

/** The first units, until they are over `maxBytes`. */
function unitsOf({ bytes, layout }: Entry, maxBytes: number): Listing {
  const reading = readUnits(layout, 0, MAX_PAGE_UNITS, maxBytes * MAX_JSON_SHRINKAGE);
  const rows = toRows(readFromBytes(bytes, reading), layout.unit, maxBytes);
  const { columns, body } = rows.take(rows.count);
  const form = { total: layout.count, isUnits: true, columns };
  return listingOf(body.split('\n', rows.count), Priority.Extra, form);
}
