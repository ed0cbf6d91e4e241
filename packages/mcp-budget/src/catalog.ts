import { randomUUID } from 'node:crypto';
import { type Fields, fieldsOf, withoutUndefined } from '@x/tool-budget/internal';
import { ENVELOPE, toolNameOf } from './protocol';
import { type ToolTraits, traitsOf } from './traits';

/** Sends a request to the server, as the caller of the request in hand. */
export type Forward = (request: Fields) => void;

const LIST_TIMEOUT_MS = 5000;
/** Only so that a list whose cursors go round in a circle ends. */
const MAX_LIST_PAGES = 100;
/** Begins the id of each request that we send ourselves. */
const OWN_ID = 'mcp-budget:';

/**
 * The traits of one connection's tools. It learns them from the lists that pass by. Over HTTP
 * without sessions, or with a client that has cached the list, none does, and it asks the server.
 */
export class Catalog {
  readonly #traits = new Map<string, ToolTraits>();
  readonly #waiting = new Map<unknown, (response: Fields) => void>();
  #listing: Promise<void> | undefined;

  get(tool: string | undefined): ToolTraits | undefined {
    return tool === undefined ? undefined : this.#traits.get(tool);
  }

  get hasWidgets(): boolean {
    return [...this.#traits.values()].some(({ feedsWidget }) => feedsWidget);
  }

  add(tools: readonly unknown[]): void {
    for (const tool of tools.map(fieldsOf)) this.#traits.set(toolNameOf(tool), traitsOf(tool));
  }

  clear(): void {
    this.#traits.clear();
    this.#listing = undefined;
  }

  /** Reads the server's whole list, once. `meta` is that of the request which needs it. */
  load(forward: Forward, meta: Fields): Promise<void> {
    this.#listing ??= this.#readPages(forward, meta);
    return this.#listing;
  }

  /** Stops waiting for the server, since the connection has ended. */
  close(): void {
    for (const resolve of this.#waiting.values()) resolve({});
  }

  /** Whether the message answers a request of ours, and so must not reach the client. */
  takeResponse(message: Fields): boolean {
    const { id, method } = message;
    if (method !== undefined || typeof id !== 'string' || !id.startsWith(OWN_ID)) return false;
    const resolve = this.#waiting.get(id);
    resolve?.(message);
    return this.#waiting.delete(id);
  }

  async #readPages(forward: Forward, meta: Fields): Promise<void> {
    const envelope = Object.fromEntries(Object.values(ENVELOPE).map((key) => [key, meta[key]]));
    const _meta = meta[ENVELOPE.version] === undefined ? undefined : withoutUndefined(envelope);
    let cursor: unknown;
    for (let page = 0; page < MAX_LIST_PAGES; page++) {
      const { result } = await this.#ask(forward, withoutUndefined({ cursor, _meta }));
      const { tools, nextCursor } = fieldsOf(result);
      if (Array.isArray(tools)) this.add(tools);
      if (typeof nextCursor !== 'string' || nextCursor === cursor) return;
      cursor = nextCursor;
    }
  }

  #ask(forward: Forward, params: Fields): Promise<Fields> {
    const id = OWN_ID + randomUUID();
    let timer: NodeJS.Timeout;
    return new Promise<Fields>((resolve, reject) => {
      // The id stays known after the time is up, so that a late answer is still kept back.
      this.#waiting.set(id, resolve);
      const message = `The server did not list its tools within ${LIST_TIMEOUT_MS} ms.`;
      timer = setTimeout(() => reject(new Error(message)), LIST_TIMEOUT_MS);
      forward({ jsonrpc: '2.0', id, method: 'tools/list', params });
    }).finally(() => clearTimeout(timer));
  }
}
