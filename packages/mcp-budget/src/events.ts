import { processWide } from '@x/budget-core/internal';
import type { NotKeptReason } from '@x/result-reader';

/** Something that happened to a result. No event carries content, arguments, a ref or a user. */
export type BudgetEvent =
  | { type: 'stored'; tool: string; bytes: number }
  | { type: 'not_kept'; tool: string; reason: NotKeptReason }
  /** A result was replaced by a reply that is `savedBytes` smaller. */
  | { type: 'bounded'; tool: string; savedBytes: number }
  | { type: 'evicted'; count: number }
  /** A read found no result under its ref. */
  | { type: 'miss' }
  /** A read could not reach the store. */
  | { type: 'unavailable' };

/** Totals for this process, over all of its servers. */
export interface BudgetCounters {
  stored: number;
  bytesKeptOutOfContext: number;
  misses: number;
  evictions: number;
}

const totals = processWide<BudgetCounters>('mcp-budget.counters', () => ({
  stored: 0,
  bytesKeptOutOfContext: 0,
  misses: 0,
  evictions: 0,
}));

/** A snapshot of the counters. They belong to the process, as HTTP makes a server per request. */
export function budgetCounters(): BudgetCounters {
  return { ...totals };
}

export function report(event: BudgetEvent, hook: ((event: BudgetEvent) => void) | undefined): void {
  if (event.type === 'stored') totals.stored++;
  else if (event.type === 'bounded') totals.bytesKeptOutOfContext += event.savedBytes;
  else if (event.type === 'miss') totals.misses++;
  else if (event.type === 'evicted') totals.evictions += event.count;
  // A failing hook must not cost the caller a result.
  if (hook) (async () => hook(event))().catch((error) => process.emitWarning(error));
}
