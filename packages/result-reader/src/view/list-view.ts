import { Entry, encodeText, readFromBytes, readUnits, toJson } from '@x/budget-core';
import { toRows } from '../document/rows';
import { type Custody, describeSlice } from '../receipt';
import { type Reply, type ReplyBudget, ReplyWriter } from '../reply';

/** The first items of a list, as `storeResult` of `@x/result-store` returns them. */
export interface ListView {
  ref: string | null;
  total: number;
  items: readonly unknown[];
  unavailable?: true;
}

/** Words the first items of a stored list, as many as fit, with `next` continuing after them. */
export function listView(kind: string, view: ListView, budget: ReplyBudget): string {
  const { ref, total, items, unavailable } = view;
  const custody: Custody =
    ref === null ? { ref, reason: unavailable ? 'unavailable' : 'secret' } : { ref };
  const entry = new Entry(kind, encodeText(toJson(items)));
  const units = readFromBytes(entry.bytes, readUnits(entry.layout, 0, Infinity, Infinity));
  const rows = toRows(units, 'items', budget.maxBytes);
  const list = { kind: entry.kind, layout: { unit: 'items', count: total } } as const;

  const replyOf = (shown: number): Reply => {
    const { columns, body } = rows.take(shown);
    return { receipt: { ...describeSlice(list, custody, shown, budget), columns }, body };
  };
  const writer = new ReplyWriter(budget);
  return writer.write(replyOf(writer.fit(rows.count, replyOf)));
}
