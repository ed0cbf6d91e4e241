import type { Pieces } from '@x/tool-budget/internal';
import { idKey } from '../protocol';

/** A message's bytes, or a promise of them, which gives nothing if the request has been cancelled. */
export type Json = Pieces | Promise<Pieces | undefined>;

interface Batch {
  /** By request id. The proxy's own responses come first. */
  responses: Map<unknown, Json>;
  /** The ids that the server has yet to answer. */
  owed: Set<unknown>;
}

/** Batches that are answered partly here and partly by the server. Each still gets one reply. */
export class SplitBatches {
  readonly #byId = new Map<unknown, Batch>();
  readonly #send: (reply: Json) => void;

  constructor(send: (reply: Json) => void) {
    this.#send = send;
  }

  /** Holds our own responses until the server has answered the requests with these ids. */
  open(own: ReadonlyArray<[id: unknown, Json]>, forwardedIds: readonly unknown[]): void {
    const responses = new Map(own.map(([id, json]) => [idKey(id), json]));
    const batch = { responses, owed: new Set(forwardedIds.map(idKey)) };
    for (const key of [...responses.keys(), ...batch.owed]) {
      // An id that is used again leaves its earlier request unanswerable.
      if (this.#byId.get(key) !== batch) this.take(key, undefined);
      this.#byId.set(key, batch);
    }
    this.#sendIfWhole(batch);
  }

  /** Adds the server's response to the batch that waits for it. `false` if none does. */
  take(id: unknown, response: Json | undefined): boolean {
    const key = idKey(id);
    const batch = this.#byId.get(key);
    if (!batch?.owed.delete(key)) return false;
    if (response) batch.responses.set(key, response);
    else this.#byId.delete(key);
    this.#sendIfWhole(batch);
    return true;
  }

  /** Leaves a request out of its batch's reply, even if its response has been made. */
  cancel(id: unknown): void {
    const key = idKey(id);
    if (this.take(key, undefined) || !this.#byId.get(key)?.responses.delete(key)) return;
    this.#byId.delete(key);
  }

  /** Sends what there is, since the server will answer no more. */
  closeAll(): void {
    for (const key of [...this.#byId.keys()]) this.take(key, undefined);
  }

  #sendIfWhole(batch: Batch): void {
    if (batch.owed.size > 0) return;
    const { responses } = batch;
    const reply = Promise.all(responses.values()).then(() => {
      for (const key of responses.keys()) {
        if (this.#byId.get(key) === batch) this.#byId.delete(key);
      }
      return joinBatch([...responses.values()]);
    });
    this.#send(reply);
  }
}

/** JSON-RPC has no empty batch, so one whose members were all cancelled gets no reply. */
export async function joinBatch(members: readonly Json[]): Promise<Pieces | undefined> {
  const made = (await Promise.all(members)).filter((member) => member !== undefined);
  return made.length > 0 ? batchOf(made) : undefined;
}

/** A member may have been a line of its own, and then ends in a line break. */
export function batchOf(members: readonly Pieces[]): Pieces {
  const texts = members.map((member) => Buffer.concat(member).toString().trim());
  return [Buffer.from(`[${texts.join(',')}]\n`)];
}
