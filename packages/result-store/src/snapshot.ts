import {
  Entry,
  jsonBytes,
  type SavedEntry,
  type WrittenRecords,
  writeFittingRecords,
} from '@x/budget-core';
import {
  clampInteger,
  clampViewBytes,
  JsonText,
  joinRecords,
  readNumber,
  readOptions,
  requireRoom,
  type WithNumerics,
  writeBatches,
  wrongType,
} from '@x/budget-core/internal';
import { RESULT_STORE_DEFAULT_SHOWN, RESULT_STORE_MAX_EXPAND_LIMIT } from './limits';
import { SAMPLE_REF } from './names';
import type { StoredResultView, StoreOptions } from './types';

/** A list that has been serialized once, for both its first view and the entry to keep. */
interface Snapshot {
  items: unknown[];
  total: number;
  /** How many items the view would show if they fitted `maxBytes`. */
  wanted: number;
  maxBytes: number;
  /** Absent for a secret, so that there is nothing to save. */
  entry: Entry | undefined;
}

const SECRET_CUT = 'The other items did not fit, and a secret is not kept.';

/** The most that a view takes beside its items, and beside the digits of its two counts. */
const LABEL_BYTES = {
  kept: jsonBytes({ ref: SAMPLE_REF, shown: 0, total: 0, items: [], evicted: 1e6 }),
  secret: jsonBytes({ ref: null, shown: 0, total: 0, items: [], note: SECRET_CUT }),
};

export function takeSnapshot(
  kind: string,
  list: readonly unknown[],
  options: WithNumerics<StoreOptions> | undefined,
  maxResultBytes: number,
): Snapshot {
  if (typeof kind !== 'string') throw wrongType('kind', 'a string');
  if (!Array.isArray(list)) throw wrongType('items', 'an array');
  const { shown, secret, maxBytes: bound } = readOptions(options);
  const hardBound = readNumber('maxBytes', bound);
  const maxBytes = clampViewBytes(hardBound);
  const total = list.length;
  const wanted = Math.min(
    total,
    clampInteger(
      readNumber('shown', shown),
      0,
      RESULT_STORE_MAX_EXPAND_LIMIT,
      RESULT_STORE_DEFAULT_SHOWN,
    ),
  );
  const room = maxBytes - LABEL_BYTES[secret ? 'secret' : 'kept'] - `${wanted}${total}`.length;
  let first = joinRecords(writeFittingRecords(list, 0, wanted, room));
  if (secret && first.count === 0 && hardBound === undefined) {
    first = joinRecords(writeFittingRecords(list, 0, Math.min(wanted, 1), maxResultBytes));
  }
  const entry = secret ? undefined : new Entry(kind, encodeList(list, first, maxResultBytes));
  return { items: JSON.parse(`[${first.text}]`), total, wanted, maxBytes, entry };
}

/** The first view of a list, which was kept if it has been `saved`. */
export function snapshotView<T>(
  { items, total, wanted, maxBytes, entry }: Snapshot,
  saved: SavedEntry | undefined,
): StoredResultView<T> {
  const view: StoredResultView<T> = {
    ref: saved?.ref ?? null,
    shown: items.length,
    total,
    items: items as T[],
  };
  if (saved?.evicted) view.evicted = saved.evicted;
  if (items.length === wanted) return view;
  if (items.length > 0) return entry ? view : { ...view, note: SECRET_CUT };

  const reason = `The first item does not fit a view of ${maxBytes} bytes`;
  if (!saved) return { ...view, note: `${reason}, and the list was not kept.` };
  const note = `${reason}. To read it in pieces, expand the ref with the options in next.`;
  return { ...view, note, next: { offset: 0, maxBytes } };
}

/** The JSON of the list, whose `first` items have been written already. */
function encodeList(list: readonly unknown[], first: WrittenRecords, maxBytes: number): Buffer {
  const rest = writeBatches(list, first.count, list.length, maxBytes - first.bytes);
  const json = new JsonText().add('[');
  let count = 0;
  for (const batch of [first, ...rest]) {
    if (count > 0) json.add(',');
    json.add(batch.text, batch.bytes);
    count += batch.count;
  }
  requireRoom(count < list.length ? Infinity : json.add(']').bytes, maxBytes);
  return json.toBuffer();
}
