import { clipText, type Entry, type EntryStore, hasCode, jsonBytes } from '@x/budget-core';
import type { Custody, ReplyBudget } from '@x/result-reader';
import { type BudgetEvent, report } from './events';
import type { Host } from './hosts';
import type { Settings } from './options';
import type { Fields } from './protocol';
import type { Caller } from './scope';

const MAX_KIND_BYTES = 128;

/** One request in flight that can end in a tool result. */
export class Call {
  readonly settings: Settings;
  readonly host: Host;
  readonly isModern: boolean;
  readonly #caller: Caller;
  /** Unknown for a task that this process did not see start. */
  tool: string | undefined;

  constructor(settings: Settings, host: Host, isModern: boolean, caller: Caller) {
    this.settings = settings;
    this.host = host;
    this.isModern = isModern;
    this.#caller = caller;
  }

  get scope(): string {
    return this.settings.scope(this.#caller);
  }

  /** The tool's name for receipts and events. A client can send any name, so it is clipped. */
  get kind(): string {
    return clipText(this.tool ?? 'task', MAX_KIND_BYTES);
  }

  /** The budget of a result that is one block of text. */
  get textBudget(): ReplyBudget & { measure(text: string): number } {
    const frameBytes = jsonBytes(this.textResult('')) - jsonBytes('');
    return {
      maxBytes: this.host.maxBytes,
      measure: (text) => frameBytes + jsonBytes(text),
      prefix: this.settings.prefix,
    };
  }

  /** The scope's part of the store, which reports what it saves and evicts. */
  get store(): EntryStore {
    const store = this.settings.store.scope(this.scope);
    return {
      openEntry: (ref) => store.openEntry(ref),
      saveEntry: async (entry) => {
        const saved = await store.saveEntry(entry);
        this.report({ type: 'stored', tool: entry.kind, bytes: entry.byteLength });
        if (saved.evicted > 0) this.report({ type: 'evicted', count: saved.evicted });
        return saved;
      },
    };
  }

  textResult(text: string): Fields {
    const content = [{ type: 'text', text }];
    return this.isModern ? { content, resultType: 'complete' } : { content };
  }

  /** Stores an entry if it may and can be. It never throws: the tool's work is already done. */
  async keep(entry: Entry, isMarkedSecret: boolean): Promise<Custody> {
    let custody: Custody = { ref: null, reason: 'secret' };
    try {
      if (!isMarkedSecret && !this.settings.isSecret(this.tool)) {
        return { ref: (await this.store.saveEntry(entry)).ref };
      }
    } catch (error) {
      custody = {
        ref: null,
        reason: hasCode(error, 'RESULT_TOO_LARGE') ? 'too_large' : 'unavailable',
      };
    }
    this.report({ type: 'not_kept', tool: entry.kind, reason: custody.reason });
    return custody;
  }

  report(event: BudgetEvent): void {
    report(event, this.settings.onEvent);
  }
}
