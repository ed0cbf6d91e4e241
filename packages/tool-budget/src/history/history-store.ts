import { createHash } from 'node:crypto';
import {
  type Entry,
  type EntryCache,
  type EntryStore,
  type SavedEntry,
  type Source,
  type StoredEntry,
  toJson,
} from '@x/budget-core';
import { inTurns, type Work } from '@x/budget-core/internal';
import { findEntry } from '@x/result-reader/internal';
import { derivedRef } from '@x/result-store/internal';
import { isRefOf } from '../derived-run';
import { type Fields, fieldsOf } from '../fields';
import { argumentsOf } from './format';
import type { ShownResult } from './shown-result';

export interface HistoryStoreOptions {
  /** From the newest to the oldest. */
  results: readonly ShownResult[];
  /** Shared with other conversations, so it is asked only for what this one holds. */
  cache: EntryStore;
  /** Where the refs are that this conversation did not make. */
  others: readonly EntryStore[];
  /** Also gets the outputs of queries, if the provider may keep the conversation. */
  onOutput(...output: Parameters<EntryStore['saveEntry']>): Promise<void>;
  queryTool: string;
  runQuery(args: Fields, stores: readonly EntryStore[]): Promise<unknown>;
  /** The outputs that this call has opened, so that one which many queries read is made only once. */
  outputs: Map<string, StoredEntry | undefined>;
  scopeName: string;
  signal: AbortSignal | undefined;
}

/** The results of one conversation and the outputs of its queries, as the store of one reading call. */
export class HistoryStore implements EntryStore {
  readonly scopeName: string;
  readonly cache: EntryCache | undefined;
  readonly #options: HistoryStoreOptions;
  readonly #args: Fields;

  /** `args` are those of the call. */
  constructor(options: HistoryStoreOptions, args: unknown) {
    this.scopeName = options.scopeName;
    this.cache = options.cache.cache;
    this.#options = options;
    this.#args = fieldsOf(args);
  }

  async openEntry(ref: string): Promise<StoredEntry | undefined> {
    const { cache, outputs, signal } = this.#options;
    const result = await inTurns(this.#findResult(ref), signal);
    if (result) {
      return (await cache.openEntry(ref)) ?? (await result.keep()).run.saved.get(ref)?.entry;
    }
    if (!outputs.has(ref)) outputs.set(ref, await this.#openOutput(ref));
    return outputs.get(ref);
  }

  /** Only a query saves here. */
  async saveEntry(entry: Entry, sources?: readonly Source[], digest?: Buffer): Promise<SavedEntry> {
    const ref = derivedRef(digest as Buffer);
    await this.#options.cache.saveEntry(entry, sources, cacheDigestOf(ref, this.#args));
    await this.#options.onOutput(entry, sources, digest);
    return { ref, evicted: 0 };
  }

  *#findResult(ref: string): Work<ShownResult | undefined> {
    for (const result of this.#options.results) {
      if (!result.isSecret && isRefOf(ref, yield* result.digest())) return result;
    }
    return undefined;
  }

  async #openOutput(ref: string): Promise<StoredEntry | undefined> {
    const { results, cache, others, queryTool, runQuery } = this.#options;
    const index = results.findLastIndex(
      ({ result: { tool, content } }) =>
        tool === queryTool && 'texts' in content && content.texts[0]?.startsWith(`{"ref":"${ref}"`),
    );
    if (index < 0) return undefined;
    const args = argumentsOf(results[index]?.result.args);
    // A query can have read only what came before it, so forged refs cannot lead round in a circle.
    const earlier = new HistoryStore({ ...this.#options, results: results.slice(index + 1) }, args);
    const stores = [earlier, ...others];
    for (const source of [args.ref, args.other_ref].filter(Boolean)) {
      if (!(await findEntry(stores, String(source).trim(), undefined))) return undefined;
    }
    const cacheRef = derivedRef(cacheDigestOf(ref, args));
    // An output that differs this time, as jq's `now` does, is saved under another ref.
    if (!(await cache.openEntry(cacheRef))) await runQuery(args, stores);
    return cache.openEntry(cacheRef);
  }
}

/**
 * A client can forge a reply in its history to claim another conversation's ref. So an output is cached
 * under its query's arguments too, whose sources the conversation has to hold.
 */
function cacheDigestOf(ref: string, args: Fields): Buffer {
  const query = [args.ref, args.other_ref, args.jq, args.path, args.lines];
  return createHash('sha256')
    .update(toJson([ref, query]))
    .digest();
}
