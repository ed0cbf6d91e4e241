// Words listings as the body of a view, and fits that to its room. Only here is a view measured.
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
    const texts = new Map(ranked.slice(0, count).map((item) => [item, item.text]));
    if (cut) texts.set(ranked[count] as Item, cut);
    return write(listings, texts);
  };
  const count = fitCount(ranked.length, maxBytes, (taken) => sizeOf(bodyOf(taken)));
  const body = bodyOf(count);
  const next = ranked[count];
  if (!next || (count > 0 && maxBytes - sizeOf(body) < MIN_CUT_BYTES)) return body;
  const cut = bodyOf(
    count,
    clipText(next.text, maxBytes, (text) => sizeOf(bodyOf(count, text))),
  );
  return sizeOf(cut) <= maxBytes ? cut : body;
}

/** The body that has only the essential items, or all. */
export function bodyUpTo(listings: readonly Listing[], priority: Priority = Priority.Extra): Body {
  const items = listings
    .flatMap((listing) => listing.items)
    .filter((item) => item.priority <= priority);
  return write(listings, new Map(items.map((item) => [item, item.text])));
}

/** `texts` has the items to show. */
function write(listings: readonly Listing[], texts: ReadonlyMap<Item, string>): Body {
  const body: Body = { text: '', shown: 0 };
  const parts: string[] = [];
  for (const {
    opening,
    items,
    separator,
    closing = '',
    total,
    noun,
    isUnits,
    columns,
  } of listings) {
    const shown = items.flatMap((item) => texts.get(item) ?? []);
    if (shown.length === 0) continue;
    const more = shown.length < total ? [labels.more(total - shown.length, noun)] : [];
    parts.push(opening + [...shown, ...more].join(separator) + closing);
    if (!isUnits) continue;
    const firstPartial = items.findIndex((item) => texts.get(item) !== item.text);
    body.shown = firstPartial < 0 ? items.length : firstPartial;
    body.columns = columns;
  }
  body.text = parts.join('\n');
  return body;
}
