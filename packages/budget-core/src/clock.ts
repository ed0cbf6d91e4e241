/** A source of time in milliseconds. Only differences between readings matter. */
export interface Clock {
  now(): number;
}

/** A clock that stands still until it is told to move. */
export interface ManualClock extends Clock {
  advance(ms: number): void;
}

/** The default clock. Setting the system's time does not move it. */
export const monotonicClock: Clock = { now: (): number => performance.now() };

/** Makes a clock for testing expiry without sleeping. */
export function createManualClock(startMs = 0): ManualClock {
  let nowMs = startMs;
  return {
    now: (): number => nowMs,
    advance(ms: number): void {
      nowMs += ms;
    },
  };
}
