import {
  BudgetError,
  clipText,
  type Entry,
  type EntryStore,
  hasCode,
  jsonBytes,
} from '@x/budget-core';
import { reportError } from '@x/budget-core/internal';
import type { Custody, ReplyBudget } from '@x/result-reader';
import type { Catalog, Forward } from './catalog';
import type { Client } from './client';
import { type BudgetEvent, report } from './events';
import type { Settings } from './options';
import type { Fields } from './protocol';
import type { Caller } from './scope';
import { NO_TRAITS, type ToolTraits } from './traits';

/** Where a request came from, as its transport sees it. */
export interface Sender {
  /** Most calls never need to know, so it is worked out on demand. */
  caller(): Caller;
  /** Absent once the server takes no more requests. */
  forward: Forward | undefined;
}

export interface CallFacts {
  settings: Settings;
  catalog: Catalog;
  client: Client;
  sender: Sender;
  /** The request's `_meta`. */
  meta: Fields;
  /** Unknown for a task that this process did not see start. */
  tool: string | undefined;
  /** For a task's notification, which has no caller: the scope that started the task. */
  owner?: string | undefined;
}

const MAX_KIND_BYTES = 128;

/** One request in flight that can end in a tool result. */
export class Call {
  readonly settings: Settings;
  readonly client: Client;
  readonly tool: string | undefined;
  readonly #facts: CallFacts;

  constructor(facts: CallFacts) {
    this.settings = facts.settings;
    this.client = facts.client;
    this.tool = facts.tool;
    this.#facts = facts;
  }

  /** Throws `STORE_UNAVAILABLE` if the `scope` option does. */
  get scope(): string {
    const { owner, sender } = this.#facts;
    return owner ?? guard('scope', () => this.settings.scope(sender.caller()));
  }

  /** The tool's name for receipts and events. A client can send any name, so it is clipped. */
  get kind(): string {
    return clipText(this.tool ?? 'task', MAX_KIND_BYTES);
  }

  /** As far as they are known: see {@link learnTraits}. */
  get traits(): ToolTraits {
    return this.#facts.catalog.get(this.tool) ?? NO_TRAITS;
  }

  /** The characters that the host lets through because the tool asks for it, or 0. */
  get declaredChars(): number {
    return Math.min(this.traits.declaredChars, this.client.host.maxDeclaredChars);
  }

  get maxBytes(): number {
    return Math.max(this.client.host.maxBytes, this.declaredChars);
  }

  /** The budget of a result that is one block of text. */
  get textBudget(): ReplyBudget & { measure(text: string): number } {
    const frameBytes = jsonBytes(this.textResult('')) - jsonBytes('');
    return {
      maxBytes: this.maxBytes,
      measure: (text) => frameBytes + jsonBytes(text),
      prefix: this.settings.prefix,
    };
  }

  /** The scope's part of the store, which reports what it saves and evicts. */
  get store(): EntryStore {
    const open = (): EntryStore => {
      const { scope } = this;
      return guard('scope', () => this.settings.store.scope(scope));
    };
    return {
      openEntry: (ref) => open().openEntry(ref),
      saveEntry: async (entry) => {
        const saved = await open().saveEntry(entry);
        this.report({ type: 'stored', tool: entry.kind, bytes: entry.byteLength });
        if (saved.evicted > 0) this.report({ type: 'evicted', count: saved.evicted });
        return saved;
      },
    };
  }

  /** The server's own stores for the scope. If they cannot be had, one that says so. */
  get ownStores(): readonly EntryStore[] {
    const { ownStores } = this.settings;
    try {
      const scope = ownStores && this.scope;
      return scope === undefined ? [] : guard('ownStores', () => [...(ownStores?.(scope) ?? [])]);
    } catch (error) {
      const fail = (): Promise<never> => Promise.reject(error);
      return [{ openEntry: fail, saveEntry: fail }];
    }
  }

  /** Finds the tool's definition, if no list has shown it yet. It never throws. */
  async learnTraits(): Promise<void> {
    const { catalog, sender, meta } = this.#facts;
    if (this.tool === undefined || catalog.get(this.tool) || !sender.forward) return;
    await catalog.load(sender.forward, meta).catch((error) => this.reportError(error));
  }

  textResult(text: string): Fields {
    const content = [{ type: 'text', text }];
    return this.client.isModern ? { content, resultType: 'complete' } : { content };
  }

  /** Stores an entry if it may and can be. It never throws: the tool's work is already done. */
  async keep(entry: Entry, isMarkedSecret: boolean): Promise<Custody> {
    let custody: Custody = { ref: null, reason: 'secret' };
    try {
      if (!isMarkedSecret && !this.settings.isSecret(this.tool)) {
        return { ref: (await this.store.saveEntry(entry)).ref };
      }
    } catch (error) {
      const isTooLarge = hasCode(error, 'RESULT_TOO_LARGE');
      if (!isTooLarge) this.reportError(error);
      custody = { ref: null, reason: isTooLarge ? 'too_large' : 'unavailable' };
    }
    this.report({ type: 'not_kept', tool: entry.kind, reason: custody.reason });
    return custody;
  }

  report(event: BudgetEvent): void {
    report(event, this.settings.onEvent);
  }

  reportError(error: unknown): void {
    reportError(error, this.settings.onError);
  }
}

/** To a model, a callback that fails is a store that is unavailable. The operator gets the cause. */
function guard<T>(option: string, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    throw new BudgetError('STORE_UNAVAILABLE', `The ${option} option failed.`, { cause });
  }
}
