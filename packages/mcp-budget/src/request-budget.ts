import { BudgetError } from '@x/budget-core';
import { describeSlice, type ListView, listView, type Receipt, writeReply } from '@x/result-reader';
import { textEntry } from '@x/tool-budget/internal';
import { type Connectable, interceptorOf } from './with-budget';

/** A tool result of one text block. */
export type TextResult = { content: Array<{ type: 'text'; text: string }> };

/** The last argument of a tool handler: `ctx` in SDK 2, `extra` in SDK 1. */
export type HandlerContext = { mcpReq: { id: unknown } } | { requestId: unknown };

/** What a handler needs in order to page by itself. */
export interface RequestBudget {
  /** The budget of this request's result. */
  maxBytes: number;
  /** The owner of this request's results. Pass it to `store.scope()`. */
  scope: string;
  /** The bytes that `textResult(text)` counts for. */
  measure(text: string): number;
  /** Words what `storeResult` returned: a receipt and the rows that fit. */
  listResult(kind: string, view: ListView): TextResult;
  /** Stores text, and returns a receipt whose `next` reads it, or that says why it was not kept. */
  keep(kind: string, text: string): Promise<Receipt>;
}

/** The budget of the request that a handler of a `withBudget` server is serving. */
export function requestBudget(server: Connectable, context: HandlerContext): RequestBudget {
  const id = 'mcpReq' in context ? context.mcpReq.id : context.requestId;
  const pending = interceptorOf(server)?.pending(id);
  if (!pending || pending.method === 'tools/list') {
    throw new BudgetError(
      'INVALID_ARGUMENT',
      'requestBudget needs a withBudget server and the context of a tool call that is in progress.',
    );
  }
  const { call } = pending;
  const budget = call.textBudget;
  return {
    maxBytes: budget.maxBytes,
    scope: call.scope,
    measure: budget.measure,
    listResult: (kind, view) => textResult(listView(kind, view, budget)),
    async keep(kind, text) {
      const entry = await textEntry(call, kind, text);
      return describeSlice(entry, await call.keep(entry, false), 0, budget);
    },
  };
}

/** A tool result of this text. */
export function textResult(text: string): TextResult {
  return { content: [{ type: 'text', text }] };
}

/** A tool result in the form of every bounded reply: the receipt on one line, and then the body. */
export function receiptResult(receipt: Receipt, body?: string): TextResult {
  return textResult(writeReply(receipt, body));
}
