import type { Call } from './call';
import type { Client } from './client';
import { CANCELLED, idKey } from './protocol';

/** A request whose response may need rewriting. */
export type Pending =
  | { method: 'tools/list'; isFirstPage: boolean; client: Client }
  | { method: 'tools/call' | 'tasks/result' | 'tasks/get'; call: Call };

/** A cancelled request may be answered late or never, so only the newest are remembered. */
const MAX_CANCELLED = 1000;

/** The requests of one connection that await their response, from the server or from us, by id. */
export class PendingRequests {
  readonly #requests = new Map<unknown, Pending>();
  readonly #cancelled = new Set<unknown>();
  readonly #inHand = new Map<Call, unknown>();

  add(id: unknown, pending: Pending): void {
    this.#cancelled.delete(idKey(id));
    this.#requests.set(idKey(id), pending);
  }

  get(id: unknown): Pending | undefined {
    return this.#requests.get(idKey(id));
  }

  take(id: unknown): Pending | typeof CANCELLED | undefined {
    const pending = this.#cancelled.has(idKey(id)) ? CANCELLED : this.get(id);
    this.#forget(idKey(id));
    return pending;
  }

  /** Lets `call` be cancelled while its response is made, and then gives none. */
  async whileInHand<T>(id: unknown, call: Call, work: Promise<T>): Promise<T | typeof CANCELLED> {
    this.#inHand.set(call, idKey(id));
    const made = await work.finally(() => this.#inHand.delete(call));
    return call.isCancelled ? CANCELLED : made;
  }

  cancel(id: unknown): void {
    if (id === undefined) return;
    for (const [call, key] of this.#inHand) if (key === idKey(id)) call.cancel();
    const pending = this.get(id);
    if (!pending) return;
    if (pending.method !== 'tools/list') pending.call.cancel();
    this.#cancelled.add(idKey(id));
    if (this.#cancelled.size > MAX_CANCELLED) this.#forget(this.#cancelled.values().next().value);
  }

  cancelAll(): void {
    for (const call of this.#inHand.keys()) call.cancel();
    this.#inHand.clear();
    for (const key of [...this.#requests.keys()]) this.cancel(key);
  }

  #forget(key: unknown): void {
    this.#requests.delete(key);
    this.#cancelled.delete(key);
  }
}
