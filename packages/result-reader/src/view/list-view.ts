import { Entry, encodeText, fitCount, readFromBytes, readUnits, toJson } from '@x/budget-core';
import { toRows } from '../document/rows';
import { type ReplyBudget, replyBytes, writeReply } from '../reply';
import { type Custody, describeSlice } from './first-view';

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
  const rows = toRows(units, entry.layout, budget.maxBytes);
  const list = { kind: entry.kind, layout: { unit: 'items', count: total } } as const;

  const replyOf = (shown: number, label: string | undefined): string => {
    const { columns, body } = rows.take(shown);
    const { next, ...receipt } = describeSlice(list, custody, shown, budget);
    return writeReply({ ...receipt, kind: label, columns, next }, body);
  };
  // A long kind can be too much for a very small budget.
  const label =
    replyBytes(budget, replyOf(0, entry.kind)) <= budget.maxBytes ? entry.kind : undefined;
  return replyOf(
    fitCount(rows.count, budget.maxBytes, (shown) => replyBytes(budget, replyOf(shown, label))),
    label,
  );
}
