import type { Readable, Writable } from 'node:stream';
import type { Pieces } from '@x/tool-budget/internal';

/** One end of the relay: what it says, and where it listens. */
export class Peer {
  readonly from: Readable;
  readonly to: Writable;
  /** Why we do not read from it now. */
  readonly #holds = new Set<unknown>();
  /** Who is not read from until this peer has taken what was written to it. */
  readonly #waiting = new Set<Peer>();
  readonly #slackBytes: number;
  #isLeaving = false;

  /** It may leave `slackBytes` untaken before a sender has to wait for it. */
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

  /** For a peer that has exited. No more than a pipe holds is left, so it is never held back again. */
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

  /** Writes a line, and stops reading from its sender for as long as this peer falls behind. */
  write(line: Pieces, sender: Peer, onLost?: () => void): void {
    this.to.cork();
    for (const piece of line) this.to.write(piece);
    if (onLost) this.to.write('', (error) => error && onLost());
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
