import { idKey } from '../protocol';

/** A message as the server spelled it, or as it will be once it has been made. */
export type Json = Buffer | Promise<Buffer | string>;

interface Batch {
  responses: Json[];
  owed: number;
}

/** Batches that are answered partly here and partly by the server. Each still gets one reply. */
export class SplitBatches {
  readonly #byOwedId = new Map<unknown, Batch>();
  readonly #send: (reply: Json) => void;

  constructor(send: (reply: Json) => void) {
    this.#send = send;
  }

  /** Holds our own responses until the server has answered the requests with these ids. */
  open(responses: Json[], forwardedIds: readonly unknown[]): void {
    const keys = new Set(forwardedIds.map(idKey));
    const batch = { responses, owed: keys.size };
    for (const key of keys) {
      // An id that is used again leaves its earlier request unanswerable.
      this.take(key, undefined);
      this.#byOwedId.set(key, batch);
    }
    if (batch.owed === 0) this.#send(joinBatch(responses));
  }

  /** Whether a batch was waiting for this id. A cancelled request has no response. */
  take(id: unknown, response: Json | undefined): boolean {
    const batch = this.#byOwedId.get(idKey(id));
    if (!batch) return false;
    this.#byOwedId.delete(idKey(id));
    if (response) batch.responses.push(response);
    if (--batch.owed === 0) this.#send(joinBatch(batch.responses));
    return true;
  }

  /** Sends what there is, since the server will answer no more. */
  closeAll(): void {
    for (const key of [...this.#byOwedId.keys()]) this.take(key, undefined);
  }
}

export async function joinBatch(members: readonly Json[]): Promise<string> {
  return `[${(await Promise.all(members)).map((member) => String(member).trim()).join(',')}]`;
}
