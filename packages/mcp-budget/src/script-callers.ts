// Over stateless HTTP, a legacy client names itself only in a handshake that another server object
// answers. A host that runs scripts is therefore remembered by its credentials and user agent.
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
  // It stays known for as long as it keeps calling.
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
