import { type NotKeptReason, notes } from './wording';

/** A tool call that works as it stands. */
export interface NextCall {
  tool: string;
  arguments: Record<string, unknown>;
}

/** The first line of every bounded reply: what is shown, what exists, and how to go on. */
export interface Receipt {
  /** `null` only if nothing was kept, and then `note` says why. */
  ref: string | null;
  /** In a query's reply, where `ref` stands for the output: the result that was queried. */
  source_ref?: string | undefined;
  kind?: string | undefined;
  /** How the text was read, unless as JSON or as plain text. */
  format?: string | undefined;
  /** What `offset`, `shown` and `total` count. */
  unit: 'items' | 'keys' | 'lines' | 'bytes' | 'matches';
  offset: number;
  shown: number;
  total: number;
  /** If present, each row is an array of these fields. */
  columns?: string[] | undefined;
  note?: string | undefined;
  /** Absent at the end. */
  next?: NextCall | undefined;
  [field: string]: unknown;
}

/** What became of a result: it has a ref, or it was not kept. */
export type Custody = { ref: string } | { ref: null; reason: NotKeptReason };

/** The receipt for a view that shows the first `shown` of `total` units. */
export function describeSlice(
  { kind, layout }: { kind: string; layout: { unit: Receipt['unit']; count: number } },
  custody: Custody,
  shown: number,
  budget: { maxBytes?: number; prefix?: string | undefined },
): Receipt {
  const { ref } = custody;
  const { unit, count: total } = layout;
  const receipt = { ref, kind, unit, offset: 0, shown, total };
  if (custody.ref === null) {
    return { ...receipt, note: notes.notKept(custody.reason, shown === total) };
  }
  if (shown === total) return receipt;
  return { ...receipt, next: callOf('expand', budget, { ref, offset: shown }) };
}

/** A call of one of the three tools. */
export function callOf(
  tool: 'expand' | 'search',
  { prefix = '' }: { prefix?: string | undefined },
  args: Record<string, unknown>,
): NextCall {
  return { tool: `${prefix}${tool}_result`, arguments: args };
}
