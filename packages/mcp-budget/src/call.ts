import { jsonBytes } from '@x/budget-core';
import type { ReplyBudget } from '@x/result-reader';
import { type Fields, ToolRun } from '@x/tool-budget/internal';
import type { Catalog, Forward } from './catalog';
import type { Client } from './client';
import type { Settings } from './options';
import type { Caller } from './scope';
import { NO_TRAITS, type ToolTraits } from './traits';

/** Where a request came from, as its transport sees it. */
export interface Sender {
  /** Most calls never need to know, so it is worked out on demand. */
  caller(): Caller;
  /** Absent once the server takes no more requests. */
  forward: Forward | undefined;
  /** Only on stateless HTTP, where each request has a connection of its own. */
  exchange?: Exchange | undefined;
}

export interface Exchange {
  /** Ends the HTTP request without a response. `false` if only a response can end it. */
  hangUp(): boolean;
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

/** One request in flight that can end in a tool result. */
export class Call extends ToolRun<Settings> {
  readonly client: Client;
  readonly #facts: CallFacts;
  /** Most calls pass untouched, and need none. */
  #controller: AbortController | undefined;

  constructor(facts: CallFacts) {
    const { settings, tool, owner, sender } = facts;
    super(settings, tool, () => owner ?? settings.scope(sender.caller()));
    this.client = facts.client;
    this.#facts = facts;
  }

  override get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  get isCancelled(): boolean {
    return this.#controller?.signal.aborted === true;
  }

  cancel(): void {
    this.#controller ??= new AbortController();
    this.#controller.abort();
  }

  /** As far as they are known: see {@link learnTraits}. */
  get traits(): ToolTraits {
    return this.#facts.catalog.get(this.tool) ?? NO_TRAITS;
  }

  /** Whether a widget may read the structured content. A widget's call looks like a model's. */
  get mayFeedWidget(): boolean {
    if (!this.client.mayShowWidgets) return false;
    const { feedsWidget, isOpenToWidgets } = this.traits;
    return feedsWidget || (isOpenToWidgets && this.#facts.catalog.hasWidgets);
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

  /** Finds the tool's definition, if no list has shown it yet. It rejects only if cancelled. */
  async learnTraits(): Promise<void> {
    const { catalog, sender, meta } = this.#facts;
    if (this.tool === undefined || catalog.get(this.tool) || !sender.forward) return;
    await catalog.load(sender.forward, meta).catch((error) => this.reportError(error));
    this.signal.throwIfAborted();
  }

  textResult(text: string): Fields {
    const content = [{ type: 'text', text }];
    return this.client.isModern ? { content, resultType: 'complete' } : { content };
  }
}
