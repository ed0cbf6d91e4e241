import {
  BudgetError,
  clipText,
  type Entry,
  type EntryStore,
  hasCode,
  type SavedEntry,
} from '@x/budget-core';
import { reportError, requireScope } from '@x/budget-core/internal';
import type { Custody } from '@x/result-reader';
import { defaultResultStore } from '@x/result-store';
import { type BudgetEvent, report } from './events';
import { ANONYMOUS, type Settings } from './options';

const MAX_KIND_BYTES = 128;

/** One run of a tool, for one owner: where its result is kept, and who hears of it. */
export class ToolRun<Options extends Settings = Settings> {
  readonly settings: Options;
  /** Unknown for a task that another process started. */
  readonly tool: string | undefined;
  readonly #nameOwner: () => string;
  readonly #signal: AbortSignal | undefined;
  #store: EntryStore | undefined;

  /** `nameOwner` is called only when the store is needed, which it is not for a result that fits. */
  constructor(
    settings: Options,
    tool: string | undefined,
    nameOwner: () => string,
    signal?: AbortSignal,
  ) {
    this.#signal = signal;
    this.settings = settings;
    this.tool = tool;
    this.#nameOwner = nameOwner;
  }

  /** Throws `STORE_UNAVAILABLE` if the `scope` option fails. */
  get scope(): string {
    return guard('scope', () => requireScope(this.#nameOwner()));
  }

  /** The tool's name for receipts and events. A model can send any name, so it is clipped. */
  get kind(): string {
    return clipText(this.tool ?? 'task', MAX_KIND_BYTES);
  }

  /** Aborted once nobody waits for this run's reply. */
  get signal(): AbortSignal | undefined {
    return this.#signal;
  }

  /** The scope's part of the store. If it cannot be had, one that says so. */
  get store(): EntryStore {
    try {
      this.#store ??= this.#openStore();
    } catch (error) {
      this.#store = unavailableStore(error);
    }
    return this.#store;
  }

  /** The store, wrapped so that it reports what it saves and evicts. */
  #openStore(): EntryStore {
    const { scope } = this;
    const store = guard('scope', () => this.settings.store.scope(scope));
    return {
      scopeName: store.scopeName ?? scope,
      cache: store.cache,
      openEntry: (ref) => store.openEntry(ref),
      saveEntry: async (entry, sources, digest) => {
        const saved = await store.saveEntry(entry, sources, digest);
        // Events are about results, and the output of a query is none.
        if (sources) return saved;
        this.report({ type: 'stored', tool: entry.kind, bytes: entry.byteLength });
        if (saved.evicted > 0) this.report({ type: 'evicted', count: saved.evicted });
        return saved;
      },
    };
  }

  /** Where a ref is looked up, in order. */
  get stores(): EntryStore[] {
    const { store } = this;
    // What `storeResult` keeps belongs to the whole process, so no named user is given it.
    const shared = store.scopeName === ANONYMOUS ? [defaultResultStore] : [];
    return [store, ...this.#ownStores, ...shared];
  }

  /** The application's own stores for the scope. If they cannot be had, one that says so. */
  get #ownStores(): readonly EntryStore[] {
    const { ownStores } = this.settings;
    try {
      const scope = ownStores && this.scope;
      return scope === undefined ? [] : guard('ownStores', () => [...(ownStores?.(scope) ?? [])]);
    } catch (error) {
      return [unavailableStore(error)];
    }
  }

  /** Stores an entry if it may and can be. It never throws: the tool's work is already done. */
  async keep(entry: Entry, isMarkedSecret: boolean): Promise<Custody> {
    let custody: Custody = { ref: null, reason: 'secret' };
    try {
      if (!isMarkedSecret && !this.settings.isSecret(this.tool)) {
        return { ref: (await this.save(entry)).ref };
      }
    } catch (error) {
      const isTooLarge = hasCode(error, 'RESULT_TOO_LARGE');
      if (!isTooLarge) this.reportError(error);
      custody = { ref: null, reason: isTooLarge ? 'too_large' : 'unavailable' };
    }
    this.report({ type: 'not_kept', tool: entry.kind, reason: custody.reason });
    return custody;
  }

  protected async save(entry: Entry): Promise<SavedEntry> {
    return this.store.saveEntry(entry);
  }

  /** Reports that a result of `bytes` was replaced by a reply of `shownBytes`. */
  reportSaving(bytes: number, shownBytes: number, { ref }: Custody): void {
    const savedBytes = Math.max(0, bytes - shownBytes);
    this.report({ type: 'bounded', tool: this.kind, savedBytes, isKept: ref !== null });
  }

  report(event: BudgetEvent): void {
    report(event, this.settings.onEvent);
  }

  reportError(error: unknown): void {
    reportError(error, this.settings.onError);
  }
}

function unavailableStore(error: unknown): EntryStore {
  const fail = (): Promise<never> => Promise.reject(error);
  return { openEntry: fail, saveEntry: fail };
}

/** To a model, a callback that fails is a store that is unavailable. The operator gets the cause. */
function guard<T>(option: string, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    throw new BudgetError('STORE_UNAVAILABLE', `The ${option} option failed.`, { cause });
  }
}
