import type { Call } from './call';
import { CANCELLED, idKey } from './protocol';

/** A request whose response we may have to rewrite, or make ourselves. */
export interface Pending {
  method: string;
  call: Call;
  /** Only for `tools/list`. */
  isFirstPage?: boolean;
}

/** A cancelled request may be answered late or never, so only the newest are remembered. */
const MAX_CANCELLED = 1000;

/** The requests of one connection whose response has not been sent yet, by id. */
export class PendingRequests {
  readonly #requests = new Map<unknown, Pending>();
  /** The ids of those that were cancelled, from the oldest to the newest. */
  readonly #cancelled = new Set<unknown>();

  add(id: unknown, pending: Pending): void {
    this.#cancelled.delete(idKey(id));
    this.#requests.set(idKey(id), pending);
  }

  get(id: unknown): Pending | undefined {
    return this.#requests.get(idKey(id));
  }

  delete(id: unknown): void {
    this.#cancelled.delete(idKey(id));
    this.#requests.delete(idKey(id));
  }

  /** Keeps a request until its response is made, which is dropped if it is cancelled meanwhile. */
  async finish<T>(id: unknown, call: Call, response: Promise<T>): Promise<T | typeof CANCELLED> {
    const made = await response.finally(() => {
      // A client may have given the id of a cancelled request to a new one.
      if (this.get(id)?.call === call) this.delete(id);
    });
    return call.isCancelled ? CANCELLED : made;
  }

  cancel(id: unknown): void {
    const pending = this.get(id);
    if (!pending) return;
    pending.call.cancel();
    this.#cancelled.add(idKey(id));
    if (this.#cancelled.size > MAX_CANCELLED) this.delete(this.#cancelled.values().next().value);
  }

  cancelAll(): void {
    for (const id of this.#requests.keys()) this.cancel(id);
  }
}
