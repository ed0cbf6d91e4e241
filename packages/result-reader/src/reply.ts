import { utf8Bytes } from '@x/budget-core';
import { MAX_REPLY_LINES } from './limits';

/** A tool call that works as it stands. */
export interface NextCall {
  tool: string;
  arguments: Record<string, unknown>;
}

/** The first line of every bounded reply: what is shown, what exists, and how to go on. */
export interface Receipt {
  /** `null` only if nothing was kept, and then `note` says why. */
  ref: string | null;
  kind?: string | undefined;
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

/** What a reply must fit. */
export interface ReplyBudget {
  maxBytes: number;
  /** The bytes that a reply's text takes where it is embedded. Default: its own UTF-8 length. */
  measure?: ((text: string) => number) | undefined;
  /** Put before the name of each reading tool. */
  prefix?: string | undefined;
}

/** A reply's text: the receipt on one line, and then the body. */
export function writeReply(receipt: Receipt, body = ''): string {
  return body === '' ? JSON.stringify(receipt) : `${JSON.stringify(receipt)}\n${body}`;
}

/** A call of `expand_result`. */
export function expandCall(budget: ReplyBudget, args: Record<string, unknown>): NextCall {
  return { tool: `${budget.prefix ?? ''}expand_result`, arguments: args };
}

/** The bytes that a reply counts for. One with too many lines fits no budget. */
export function replyBytes(budget: ReplyBudget, text: string): number {
  return hasTooManyLines([text]) ? Infinity : (budget.measure ?? utf8Bytes)(text);
}

/** Whether these texts together have more lines than hosts let through. */
export function hasTooManyLines(texts: readonly string[]): boolean {
  let lines = texts.length;
  for (const text of texts) {
    if (texts.length === 1 && text.length < MAX_REPLY_LINES) return false;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (++lines > MAX_REPLY_LINES) return true;
    }
  }
  return lines > MAX_REPLY_LINES;
}
