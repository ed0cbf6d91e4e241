import { GRACE_MS } from './settings';

/** The time of one planned fault. A failure at any other time is a finding. */
export class Outage {
  #startedAt = Infinity;
  #endedAt = Infinity;

  async during(fault: () => Promise<void>): Promise<void> {
    this.#startedAt = performance.now();
    await fault();
    this.#endedAt = performance.now();
  }

  /** Whether a call that was sent at `sentAt`, and has just failed, may have met the fault. */
  explains(sentAt: number): boolean {
    return this.#startedAt <= performance.now() && sentAt <= this.#endedAt + GRACE_MS;
  }

  /** Whether the fault began after `time`. */
  hasStruckSince(time: number): boolean {
    return time < this.#startedAt && this.#startedAt < Infinity;
  }

  get isOver(): boolean {
    return this.#endedAt < Infinity;
  }
}
