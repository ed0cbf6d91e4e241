import type { Readable, Writable } from 'node:stream';
import type { Pieces } from '@x/tool-budget/internal';

/** The client or the server: the stream that we read from it, and the one that we write to it. */
export class Peer {
  readonly from: Readable;
  readonly to: Writable;
  /** The reasons for which reading from it is paused. */
  readonly #holds = new Set<unknown>();
  /** The peers that are paused until this one has read what we wrote to it. */
  readonly #waiting = new Set<Peer>();
  readonly #slackBytes: number;
  #isLeaving = false;

  /** The peer may leave `slackBytes` unread before we pause whoever sends to it. */
  constructor(from: Readable, to: Writable, slackBytes = 0) {
    this.#slackBytes = slackBytes;
    this.from = from;
    this.to = to;
    const release = (): void => {
      for (const sender of this.#waiting) sender.holdWhile(this, false);
      this.#waiting.clear();
    };
    to.on('drain', release).on('close', release);
  }

  /** Stops reading from this peer, or goes on once no reason to stop is left. */
  holdWhile(reason: unknown, isHeld: boolean): void {
    if (this.#isLeaving) return;
    if (isHeld) {
      this.#holds.add(reason);
      this.from.pause();
    } else if (this.#holds.delete(reason) && this.#holds.size === 0) this.from.resume();
  }

  /** Reads all that an exited process left, with no more pauses. That is at most a pipe's buffer. */
  readRest(): void {
    this.#isLeaving = true;
    this.from.resume();
  }

  /**
   * While we do not read from a peer, only a failed write can show that it has gone. A space
   * becomes the start of the next line, where JSON ignores it.
   */
  probeIfHeld(): void {
    if (this.#holds.size > 0 && this.to.writableLength === 0) this.to.write(' ');
  }

  /** Writes a line, and pauses its sender while this peer is behind. `onLost` is called if that fails. */
  write(line: Pieces, sender: Peer, onLost?: () => void): void {
    this.to.cork();
    for (const piece of line.slice(0, -1)) this.to.write(piece);
    this.to.write(line.at(-1), onLost && ((error) => error && onLost()));
    this.to.uncork();
    if (this.to.writableLength > this.#slackBytes) this.makeWait(sender);
  }

  /** Stops reading from `peer` until this one has caught up, if it has fallen behind. */
  makeWait(peer: Peer): void {
    if (!this.to.writableNeedDrain) return;
    this.#waiting.add(peer);
    peer.holdWhile(this, true);
  }
}
