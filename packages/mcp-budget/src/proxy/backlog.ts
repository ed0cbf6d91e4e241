import { shareOfMemory } from '@x/budget-core/internal';
import type { Json } from './batches';
import { MAX_MESSAGE_BYTES } from './parse';
import type { Peer } from './peer';

/** Far more calls than a model makes at once. While we work on this many, we read no more of them. */
const MAX_ANSWERS_IN_HAND = 256;

/** Unread replies that a client may leave: one of the largest default budget for each of those calls. */
const MAX_UNTAKEN_BYTES = MAX_ANSWERS_IN_HAND * 32_000;

/** The server's bytes that we work on at once. Each is in memory three times: escaped, as text, and stored. */
const MAX_BYTES_IN_HAND = shareOfMemory(1 / 16, MAX_MESSAGE_BYTES);

/** The replies that the proxy is making. It stops reading from whoever causes too many of them. */
export class Backlog {
  readonly #client: Peer;
  readonly #server: Peer;
  readonly #sending = new Set<Promise<void>>();
  #answersInHand = 0;
  #bytesInHand = 0;

  constructor(client: Peer, server: Peer) {
    this.#client = client;
    this.#server = server;
  }

  /** Counts a request of the client until our work on it is done. */
  addAnswer(work: Promise<unknown>): void {
    this.#countAnswers(1);
    void work.then(() => this.#countAnswers(-1));
  }

  /** Sends the client a line once it is made. `heldBytes` is the size of the message that it replaces. */
  send(json: Json, heldBytes = 0): void {
    const sending = Promise.resolve(json).then((line) => {
      this.#sending.delete(sending);
      this.#countBytes(-heldBytes);
      if (line) this.#client.write(line, this.#server);
      this.holdClientIfBehind();
    });
    this.#sending.add(sending);
    this.#countBytes(heldBytes);
  }

  /** Stops reading from a client that does not read. Pausing the server would not stop our own replies. */
  holdClientIfBehind(): void {
    if (this.#client.to.writableLength > MAX_UNTAKEN_BYTES) this.#client.makeWait(this.#client);
  }

  /** Resolves once every reply that was being made has been written. */
  async flush(): Promise<void> {
    await Promise.all(this.#sending);
    await new Promise((resolve) => this.#client.to.write('', resolve));
  }

  #countAnswers(change: number): void {
    this.#answersInHand += change;
    this.#client.holdWhile('answering', this.#answersInHand >= MAX_ANSWERS_IN_HAND);
  }

  /** Several results are worked on at once, but the server is paused while they take too much memory. */
  #countBytes(change: number): void {
    this.#bytesInHand += change;
    this.#server.holdWhile(
      'bounding',
      this.#bytesInHand > MAX_BYTES_IN_HAND && this.#sending.size > 1,
    );
  }
}
