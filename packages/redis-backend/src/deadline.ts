import type { Command, Send } from './clients/command';

/** Sends a command, and rejects if Redis is silent for too long. */
export interface Request {
  (command: Command): Promise<unknown>;
  /** Whether the client still holds a command that has missed its deadline. */
  hasOverdue(): boolean;
}

interface Waiting {
  /** Commands are numbered in the order in which they were sent. */
  serial: number;
  silentTicks: number;
  giveUp(): void;
}

/** `timeoutMs` is counted in this many ticks of a timer, so it is met to within 5%. */
const TICKS = 20;
/** Node treats a longer delay as 1 ms. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * Rejects a command once Redis has been silent about it for `timeoutMs`. Two kinds of time are not
 * Redis's silence:
 *
 * - Time behind other commands. An answer to an earlier command restarts the count. An answer to a
 *   later one does not, or the healthy nodes of a cluster would hide a frozen one.
 * - Time in which this process could not listen. The count is of timer ticks, and a stalled event
 *   loop gives one tick however long it stalls.
 */
export function withDeadline(send: Send, timeoutMs: number): Request {
  const waiting = new Set<Waiting>();
  let sent = 0;
  let unansweredCount = 0;
  let earliestAnswered = Infinity;
  let ticker: NodeJS.Timeout | undefined;

  const tick = (): void => {
    for (const command of waiting) {
      if (earliestAnswered < command.serial) command.silentTicks = 0;
      // The first tick may come at once, so it does not count.
      if (command.silentTicks++ === TICKS) command.giveUp();
    }
    earliestAnswered = Infinity;
  };

  const forget = (command: Waiting): void => {
    waiting.delete(command);
    if (waiting.size > 0) return;
    clearInterval(ticker);
    ticker = undefined;
  };

  const request = (command: Command): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const controller = new AbortController();
      const answer = send(command, controller.signal);
      const entry: Waiting = {
        serial: sent++,
        silentTicks: 0,
        giveUp() {
          forget(entry);
          reject(new Error(`Redis did not answer within ${timeoutMs} ms.`));
          controller.abort();
        },
      };
      waiting.add(entry);
      unansweredCount++;
      ticker ??= setInterval(tick, Math.min(Math.ceil(timeoutMs / TICKS), MAX_TIMER_MS));
      answer
        .then((reply) => {
          earliestAnswered = Math.min(earliestAnswered, entry.serial);
          resolve(reply);
        }, reject)
        .finally(() => {
          unansweredCount--;
          forget(entry);
        });
    });
  return Object.assign(request, { hasOverdue: () => unansweredCount > waiting.size });
}
