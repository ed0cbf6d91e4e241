import { jsonBytes } from '@x/budget-core';
import type { ReplyBudget } from '@x/result-reader';
import { type Fields, fieldsOf, ToolRun } from '@x/tool-budget/internal';
import type { Catalog, Forward } from './catalog';
import { type Client, readClient } from './client';
import type { Settings } from './options';
import type { Caller } from './scope';
import { NO_TRAITS, type ToolTraits } from './traits';

/** What all the requests of one connection have in common. */
export interface Connection {
  settings: Settings;
  catalog: Catalog;
  /** The params of its `initialize`, if it had one. */
  handshake: Fields | undefined;
}

/** Where a request came from, as its transport sees it. */
export interface Sender {
  /** Most calls never need to know, so it is worked out on demand. */
  caller(): Caller;
  /** Absent once the server takes no more requests. */
  forward: Forward | undefined;
  /** Only on HTTP without sessions. Ends the request with no response, and says whether it could. */
  hangUp?: (() => boolean) | undefined;
}

/** The call that started a task. */
export interface TaskOrigin {
  /** Unknown where two tasks share an id. The result may then be that of any secret tool. */
  tool: string | undefined;
  isScript: boolean;
  scope: string;
}

/** One request in flight. Most pass untouched, so it works out what it knows only when asked. */
export class Call extends ToolRun<Settings> {
  /** A request about a task learns its tool later, if at all. */
  declare tool: string | undefined;
  readonly sender: Sender;
  readonly #connection: Connection;
  readonly #meta: Fields;
  #client: Client | undefined;
  #taskScope: string | undefined;
  #controller: AbortController | undefined;

  /** `meta` is the request's `_meta`. */
  constructor(connection: Connection, sender: Sender, meta: unknown, tool?: string) {
    const { settings } = connection;
    super(settings, tool, () => settings.scope(sender.caller()));
    this.sender = sender;
    this.#connection = connection;
    this.#meta = fieldsOf(meta);
  }

  get client(): Client {
    const { handshake, settings } = this.#connection;
    this.#client ??= readClient(this.#meta, handshake, this.sender.caller, settings);
    return this.#client;
  }

  override get scope(): string {
    return this.#taskScope ?? super.scope;
  }

  /** Treats a task's result as that of the call which started it. */
  continueTask({ tool, isScript, scope }: TaskOrigin): void {
    this.tool = tool;
    this.client.isScript = isScript;
    this.#taskScope = scope;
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
    return this.#connection.catalog.get(this.tool) ?? NO_TRAITS;
  }

  /** Whether a widget may read the structured content. A widget's call looks like a model's. */
  get mayFeedWidget(): boolean {
    if (!this.client.mayShowWidgets) return false;
    const { feedsWidget, isOpenToWidgets } = this.traits;
    return feedsWidget || (isOpenToWidgets && this.#connection.catalog.hasWidgets);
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
    if (this.tool === undefined || this.#connection.catalog.get(this.tool)) return;
    await this.loadCatalog();
    this.signal.throwIfAborted();
  }

  /** Asks the server for its whole list of tools, unless that has been done. It never rejects. */
  async loadCatalog(): Promise<void> {
    const { forward } = this.sender;
    const listing = forward && this.#connection.catalog.load(forward, this.#meta);
    await listing?.catch((error) => this.reportError(error));
  }

  textResult(text: string): Fields {
    const content = [{ type: 'text', text }];
    return this.client.isModern ? { content, resultType: 'complete' } : { content };
  }
}
