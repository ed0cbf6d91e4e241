// What is chosen for a view. It is plain data, so a worker thread can choose it and the caller fit it.
import { utf8Bytes } from '@x/budget-core';

/** Where a view has less room than its chooser expected, the highest of these gives way first. */
export enum Priority {
  /** A page token, an error or a warning. The view grows beyond its usual size to keep it whole. */
  Essential = 0,
  Main = 1,
  Extra = 2,
}

export interface Item {
  text: string;
  priority: Priority;
}

/** Things of one kind, such as rows, fields, headings or lines, in the order in which they are shown. */
export interface Listing {
  /** Stands before the items. A title ends in its own line break. */
  opening: string;
  items: Item[];
  separator: '\n' | ', ';
  closing: string;
  /** How many there are in all. The view counts those that it does not show, as "…3 more rows". */
  total: number;
  /** What one is called in that count, unless the listing makes that plain. */
  noun?: string;
  /** Set if the items are the result's own first units, each whole. The receipt then counts them as shown. */
  isUnits?: boolean;
  /** With that, the keys of rows that are shown as arrays of their values. */
  columns?: string[] | undefined;
}

/** By default, each text has a line of its own, and there are no others. */
export function listingOf(
  texts: readonly string[],
  priority: Priority,
  form?: Partial<Listing>,
): Listing {
  const items = texts.map((text) => ({ text, priority }));
  return { opening: '', items, separator: '\n', closing: '', total: items.length, ...form };
}

/** A text that stands by itself, such as a remark or the frame around data. */
export function lineOf(text: string, priority: Priority): Listing {
  return listingOf([text], priority);
}

/** The texts for the first of `all`, as many as have room, and at least one. */
export function takeWithin<T>(
  all: readonly T[],
  maxBytes: number,
  write: (one: T) => string,
  separator: Listing['separator'] = '\n',
): string[] {
  const texts: string[] = [];
  let bytes = 0;
  for (const one of all) {
    const text = write(one);
    bytes += utf8Bytes(text) + separator.length;
    if (bytes > maxBytes && texts.length > 0) break;
    texts.push(text);
  }
  return texts;
}

/** About what a count of the items that are not shown takes. */
export const MORE_BYTES = 20;

/** About how many bytes these take in a view. */
export function bytesOf(listings: readonly Listing[]): number {
  let bytes = 0;
  for (const { opening, items, separator, closing, total } of listings) {
    bytes += utf8Bytes(opening + closing) + (total > items.length ? MORE_BYTES : 0);
    for (const { text } of items) bytes += utf8Bytes(text) + separator.length;
  }
  return bytes;
}
