/** What stops each job that waits on a signal. */
const stopsOf = new WeakMap<EventTarget, Set<() => void>>();

/**
 * Calls `stop` when the signal aborts, until the function that it returns is called. An agent's parallel
 * calls share a signal, and with a listener for each, Node would warn of a leak at the eleventh.
 */
export function onAbort(signal: AbortSignal, stop: () => void): () => void {
  const stops = stopsOf.get(signal) ?? new Set();
  if (stops.size === 0) signal.addEventListener('abort', stopAll);
  stopsOf.set(signal, stops.add(stop));
  return () => {
    stops.delete(stop);
    if (stops.size === 0) signal.removeEventListener('abort', stopAll);
  };
}

function stopAll({ target }: Event): void {
  for (const stop of stopsOf.get(target as EventTarget) ?? []) stop();
}
