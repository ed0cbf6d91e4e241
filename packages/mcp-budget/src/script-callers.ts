// Over HTTP without sessions, a client older than revision 2026-07-28 names itself only in its first
// request, which another server object answers. So a host whose calls come from scripts is
// remembered by its credentials and its user agent.
import { createHash } from 'node:crypto';
import { BoundedStore } from '@x/budget-core';
import { processWide } from '@x/budget-core/internal';
import { type Caller, defaultScope } from './scope';

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_CALLERS = 10_000;

const callers = processWide(
  'mcp-budget.script-callers',
  () => new BoundedStore<true>({ maxEntries: MAX_CALLERS, maxBytes: Infinity, ttlMs: DAY_MS }),
);

export function rememberScriptCaller(caller: Caller): void {
  const key = keyOf(caller);
  if (key) callers.set(key, true, key.length);
}

export function isScriptCaller(findCaller: () => Caller): boolean {
  const key = callers.size > 0 ? keyOf(findCaller()) : undefined;
  if (!key || !callers.get(key)) return false;
  // It stays known for a day after each large result.
  callers.set(key, true, key.length);
  return true;
}

function keyOf(caller: Caller): string | undefined {
  const agent = caller.headers?.['user-agent'];
  if (agent === undefined || caller.sessionId) return undefined;
  return createHash('sha256')
    .update(JSON.stringify([defaultScope(caller), agent]))
    .digest('base64');
}
