import { processWide } from '@x/budget-core/internal';
import type { NotKeptReason } from '@x/result-reader';

/** Something that happened to a result. No event carries content, arguments, a ref or a user. */
export type BudgetEvent =
  | { type: 'stored'; tool: string; bytes: number }
  | { type: 'not_kept'; tool: string; reason: NotKeptReason }
  /** A result was replaced by a reply that is `savedBytes` smaller, and has a ref if `isKept`. */
  | { type: 'bounded'; tool: string; savedBytes: number; isKept: boolean }
  | { type: 'evicted'; count: number }
  /** A call of a reading tool, with the bytes of its reply. */
  | {
      type: 'read';
      tool: string;
      /** What produced the result that was read, such as a tool. Absent if none was found. */
      kind?: string;
      outcome: ReadOutcome;
      bytes: number;
      durationMs: number;
    }
  /** A read found no result under its ref. */
  | { type: 'miss' }
  /** A read could not reach the store. */
  | { type: 'unavailable' };

/** `refused` is a reply that tells the model what to change, such as a jq program with a fault. */
type ReadOutcome = 'ok' | 'refused' | 'miss' | 'unavailable';

/** Totals for this process, over all of its servers and agents. */
export interface BudgetCounters {
  stored: number;
  bytesKeptOutOfContext: number;
  misses: number;
  evictions: number;
}

const totals = processWide<BudgetCounters>('tool-budget.counters', () => ({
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
