// Before revision 2026-07-28, a client cancels with a request of its own. Stateless HTTP hands that
// to a new server object, which knows nothing of the call.
import { processWide } from '@x/budget-core/internal';
import { ANONYMOUS } from '@x/tool-budget/internal';
import type { Call, Sender } from './call';
import { idKey } from './protocol';
import { defaultScope } from './scope';

/** What stops each reading call in progress, by its user and its id. */
const stops = processWide('mcp-budget.stateless-reads', () => new Map<string, Set<() => void>>());

/**
 * Lets the same user stop a reading call from another request, until `done` settles. Other calls are
 * not offered: every client counts its ids from 0, and a mistaken match would lose a tool's result.
 */
export function offerCancel(
  id: unknown,
  call: Call,
  sender: Sender,
  stop: () => void,
  done: Promise<unknown>,
): void {
  const key = keyOf(id, call, sender);
  if (key === undefined) return;
  const offered = stops.get(key) ?? new Set();
  stops.set(key, offered.add(stop));
  void done.then(() => offered.delete(stop) && offered.size === 0 && stops.delete(key));
}

/** If two clients of the user each have a call with this id, neither is stopped. */
export function cancelElsewhere(id: unknown, call: Call, sender: Sender): void {
  const [stop, another] = stops.get(keyOf(id, call, sender) ?? '') ?? [];
  if (!another) stop?.();
}

/** A scope can be a whole team's, so the credentials must be the same too. Without any, nobody is. */
function keyOf(id: unknown, call: Call, sender: Sender): string | undefined {
  const user = defaultScope(sender.caller());
  const { scopeName } = call.store;
  if (user === ANONYMOUS || scopeName === undefined) return undefined;
  return JSON.stringify([user, scopeName, idKey(id)]);
}
