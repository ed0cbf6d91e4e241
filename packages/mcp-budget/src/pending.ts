import type { Call } from './call';
import type { Client } from './client';
import { idKey } from './protocol';

/** A request whose response may need rewriting. */
export type Pending =
  | { method: 'tools/list'; isFirstPage: boolean; client: Client }
  | { method: 'tools/call' | 'tasks/result' | 'tasks/get'; call: Call };

/** A cancelled request may be answered late or never, so only the newest are remembered. */
const MAX_CANCELLED = 1000;

/** The requests of one connection that await their response, by id. */
export class PendingRequests {
  readonly #requests = new Map<unknown, Pending>();
  readonly #cancelled = new Set<unknown>();

  add(id: unknown, pending: Pending): void {
    this.#cancelled.delete(idKey(id));
    this.#requests.set(idKey(id), pending);
  }

  get(id: unknown): Pending | undefined {
    return this.#requests.get(idKey(id));
  }

  take(id: unknown): Pending | undefined {
    const pending = this.get(id);
    this.#forget(idKey(id));
    return pending;
  }

  isCancelled(id: unknown): boolean {
    return this.#cancelled.has(idKey(id));
  }

  cancel(id: unknown): void {
    if (this.get(id)) this.#cancelled.add(idKey(id));
    if (this.#cancelled.size > MAX_CANCELLED) this.#forget(this.#cancelled.values().next().value);
  }

  #forget(key: unknown): void {
    this.#requests.delete(key);
    this.#cancelled.delete(key);
  }
}
