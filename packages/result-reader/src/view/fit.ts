// Words listings as the body of a view, and fits that to its room.
import { clipText, fitCount } from '@x/budget-core';
import { labels } from '../wording';
import { type Item, type Listing, Priority } from './listing';

/** A view's body, and what its receipt has to say about it. */
export interface Body {
  text: string;
  /** How many of the result's own units it shows whole, from the first on. */
  shown: number;
  columns?: string[] | undefined;
}

/** An item that does not fit is cut, if leaving it out would waste more room than this. */
const MIN_CUT_BYTES = 200;

/** As much of the listings as `sizeOf` finds to be within `maxBytes`. */
export function fitListings(
  listings: readonly Listing[],
  maxBytes: number,
  sizeOf: (body: Body) => number,
): Body {
  // Listings of one priority give way together, each from its end.
  const ranked = listings
    .flatMap(({ items }) => items.map((item, index) => ({ item, place: index / items.length })))
    .sort((a, b) => a.item.priority - b.item.priority || a.place - b.place)
    .map(({ item }) => item);
  const bodyOf = (count: number, cut?: string): Body => {
    const left = new Set(ranked.slice(count));
    const textOf = (item: Item): string | undefined =>
      left.has(item) ? (item === ranked[count] && cut) || undefined : item.text;
    return write(listings, textOf);
  };
  const count = fitCount(ranked.length, maxBytes, (taken) => sizeOf(bodyOf(taken)));
  const body = bodyOf(count);
  const next = ranked[count];
  if (!next || (count > 0 && maxBytes - sizeOf(body) < MIN_CUT_BYTES)) return body;
  const piece = clipText(next.text, maxBytes, (text) => sizeOf(bodyOf(count, text)));
  const cut = bodyOf(count, piece);
  return sizeOf(cut) <= maxBytes ? cut : body;
}

/** The body that has every item of up to a priority. */
export function bodyUpTo(listings: readonly Listing[], most: Priority = Priority.Extra): Body {
  return write(listings, ({ text, priority }) => (priority <= most ? text : undefined));
}

/** `textOf` gives `undefined` for an item that is left out. */
function write(listings: readonly Listing[], textOf: (item: Item) => string | undefined): Body {
  const parts: string[] = [];
  let units: Omit<Body, 'text'> = { shown: 0 };
  for (const listing of listings) {
    const { opening, items, separator, closing, total, noun, columns } = listing;
    const texts = items.map(textOf).filter((text) => text !== undefined);
    if (texts.length === 0) continue;
    if (texts.length < total) texts.push(labels.more(total - texts.length, noun));
    parts.push(opening + texts.join(separator) + closing);
    if (!listing.isUnits) continue;
    const firstPartial = items.findIndex((item) => textOf(item) !== item.text);
    units = { shown: firstPartial < 0 ? items.length : firstPartial, columns };
  }
  return { text: parts.join('\n'), ...units };
}
