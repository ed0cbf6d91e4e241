type ScopeQueue = (scope: string, task: () => Promise<number>) => Promise<number>;

/**
 * Runs each scope's tasks one at a time. When one fails, so do those behind it, which would each
 * wait for the same silent Redis.
 */
export function createScopeQueue(): ScopeQueue {
  const lastByScope = new Map<string, Promise<number>>();
  return (scope, task) => {
    const running = lastByScope.get(scope)?.then(task) ?? task();
    lastByScope.set(scope, running);
    return running.finally(() => {
      if (lastByScope.get(scope) === running) lastByScope.delete(scope);
    });
  };
}
