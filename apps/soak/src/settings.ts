export const USERS = 50;
/** What a server grants a client whose name it does not know. */
export const BUDGET_BYTES = 8000;
/** Each user's quota. It is small, so that eviction is at work for most of the run. */
export const MAX_ENTRIES = 12;
export const FREEZE_MS = 5000;
export const DOWNTIME_MS = 1000;
/** How long after a fault has ended a call may still fail because of it. */
export const GRACE_MS = 2000;
/** How many times the others' 99th percentile may grow because of the greedy user. */
export const MAX_SLOWDOWN = 2;
export const CALL_TIMEOUT_MS = 30_000;
export const RUN_TIMEOUT_MS: number = 15 * 60 * 1000;
