// Before revision 2026-07-28, a client cancels a call by sending another message. HTTP without
// sessions hands that to a new server object, which knows nothing of the call.
import { processWide } from '@x/budget-core/internal';
import { ANONYMOUS, type Fields } from '@x/tool-budget/internal';
import type { Call } from './call';
import { type CANCELLED, errorResponse, idKey } from './protocol';
import { defaultScope } from './scope';

/** What stops each call of a reading tool that is in progress, by its user and its id. */
const stops = processWide('mcp-budget.stateless-reads', () => new Map<string, Set<() => void>>());

/**
 * Waits for the response to a call of a reading tool, and meanwhile lets the same user stop it from
 * another HTTP request. The server's own tools cannot be stopped so: every client counts its ids
 * from 0, and a mistaken match would lose a result that may be impossible to get again.
 */
export async function awaitUnlessCancelled(
  id: unknown,
  call: Call,
  response: Promise<Fields | typeof CANCELLED>,
): Promise<Fields | typeof CANCELLED> {
  const key = keyOf(id, call);
  if (key === undefined) return response;
  let needsResponse = false;
  const stop = (): void => {
    call.cancel();
    needsResponse = !call.sender.hangUp?.();
  };
  const offered = stops.get(key) ?? new Set();
  stops.set(key, offered.add(stop));
  const made = await response;
  offered.delete(stop);
  if (offered.size === 0) stops.delete(key);
  return needsResponse ? errorResponse(id, 'The call was cancelled.') : made;
}

/** If two clients of the user each have a call with this id, neither is stopped. */
export function cancelElsewhere(id: unknown, canceller: Call): void {
  const [stop, another] = stops.get(keyOf(id, canceller) ?? '') ?? [];
  if (!another) stop?.();
}

/** A whole team can share a scope, so the credentials must match too. Without any, there is no key. */
function keyOf(id: unknown, call: Call): string | undefined {
  if (!call.sender.hangUp) return undefined;
  const user = defaultScope(call.sender.caller());
  const { scopeName } = call.store;
  if (user === ANONYMOUS || scopeName === undefined) return undefined;
  return JSON.stringify([user, scopeName, idKey(id)]);
}
